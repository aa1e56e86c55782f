# The library: swizzle_objects, and swizzle_static and swizzle_shared, which are made of them.

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src src/*.c)

# Languages and targets. tools/amalgamate.py tells their sources by the same rule.

set(left_out "")
foreach(language glsl wgsl kage)
  string(TOUPPER SWIZZLE_FROM_${language} part)
  option(${part} "Read ${language}" ON)
  if(NOT ${part})
    list(FILTER library_sources EXCLUDE REGEX "^(front/|api/read_)${language}[/._]")
    list(APPEND left_out ${part}=0)
  endif()
endforeach()
foreach(target spirv glsl wgsl hlsl msl)
  string(TOUPPER SWIZZLE_TO_${target} part)
  option(${part} "Write ${target}" ON)
  if(NOT ${part})
    list(FILTER library_sources EXCLUDE REGEX "^back/${target}/")
    list(APPEND left_out ${part}=0)
  endif()
endforeach()

# The objects. As two units, the files that have hot functions are one, and the rest the other.

add_library(swizzle_objects OBJECT)
if(SWIZZLE_UNITY)
  include(cmake/Units.cmake)
else()
  list(TRANSFORM library_sources PREPEND src/)
  target_sources(swizzle_objects PRIVATE ${library_sources})
endif()
target_include_directories(swizzle_objects PUBLIC include src)
target_compile_definitions(swizzle_objects PUBLIC ${left_out})
target_link_libraries(swizzle_objects PUBLIC ${math_library})
set_target_properties(swizzle_objects PROPERTIES
  C_VISIBILITY_PRESET hidden
  POSITION_INDEPENDENT_CODE ON
  INTERPROCEDURAL_OPTIMIZATION OFF
  UNITY_BUILD OFF)

set(is_elf OFF)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
  set(is_elf ON)
  # Errors leave by longjmp, so nothing unwinds the library's frames. Debuggers get tables from -g.
  target_compile_options(swizzle_objects PRIVATE
    "$<$<CONFIG:Release,MinSizeRel>:-fno-asynchronous-unwind-tables;-fno-unwind-tables>"
    "$<$<CONFIG:Release,MinSizeRel>:-ffunction-sections;-fdata-sections>")
endif()

# The two libraries

set(is_mingw_gcc OFF)
if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL GNU)
  set(is_mingw_gcc ON)
endif()

# As one object, the archive can keep its inner names from clashing with a program's.
set(archived $<TARGET_OBJECTS:swizzle_objects>)
# 32-bit x86 has hidden names that must stay shared.
if(SWIZZLE_UNITY AND (is_elf OR is_mingw_gcc) AND CMAKE_SIZEOF_VOID_P EQUAL 8
    AND CMAKE_OBJCOPY AND CMAKE_LINKER)
  target_compile_options(swizzle_objects PRIVATE -fno-lto)
  set(hiding --localize-hidden)
  if(is_mingw_gcc)
    # In the default model, data is reached through pointers that the linker merges by name.
    target_compile_options(swizzle_objects PRIVATE -mcmodel=small)
    set(hiding --wildcard --keep-global-symbol=swz_*)
  endif()
  set(archived ${PROJECT_BINARY_DIR}/units/${CMAKE_CFG_INTDIR}/swizzle.o)
  add_custom_command(OUTPUT ${archived}
    COMMAND ${CMAKE_LINKER} -r -o ${archived} $<TARGET_OBJECTS:swizzle_objects>
    COMMAND ${CMAKE_OBJCOPY} ${hiding} ${archived}
    DEPENDS swizzle_objects $<TARGET_OBJECTS:swizzle_objects>
    COMMAND_EXPAND_LISTS VERBATIM)
endif()

set(shrinking_link_options "")
if(is_elf)
  set(shrinking_link_options LINKER:--gc-sections)
endif()
# Packed relocations are a thirtieth of the size. The loader must know them, as glibc 2.36's does.
if(is_elf AND NOT CMAKE_CROSSCOMPILING)
  include(CheckCSourceRuns)
  set(CMAKE_REQUIRED_LINK_OPTIONS -fPIE -pie LINKER:-z,pack-relative-relocs,--fatal-warnings)
  check_c_source_runs("int one, *volatile p = &one; int main(void) { return p != &one; }"
    SWIZZLE_HAS_PACKED_RELOCATIONS)
  unset(CMAKE_REQUIRED_LINK_OPTIONS)
  if(SWIZZLE_HAS_PACKED_RELOCATIONS)
    list(APPEND shrinking_link_options LINKER:-z,pack-relative-relocs)
  endif()
endif()

add_library(swizzle_static STATIC ${archived})
add_library(swizzle_shared SHARED $<TARGET_OBJECTS:swizzle_objects>)
add_library(swizzle::swizzle ALIAS swizzle_static)
add_library(swizzle::shared ALIAS swizzle_shared)
foreach(library swizzle_static swizzle_shared)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME swizzle LINKER_LANGUAGE C)
  target_include_directories(${library} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(${library} PRIVATE ${math_library})
endforeach()
set_target_properties(swizzle_static PROPERTIES EXPORT_NAME swizzle)
set_target_properties(swizzle_shared PROPERTIES
  EXPORT_NAME shared
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR})
target_link_options(swizzle_shared PRIVATE ${shrinking_link_options})

if(WIN32)
  # The DLL's exports are listed, since marking them would mark those of the archive too.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/swizzle.h)
  file(READ include/swizzle.h header)
  string(REGEX MATCHALL "\nSWZ_API [^(]+" exports "${header}")
  list(TRANSFORM exports REPLACE ".*[ *]" "\n  ")
  list(JOIN exports "" exports)
  file(CONFIGURE OUTPUT units/swizzle.def CONTENT "EXPORTS${exports}\n")
  target_sources(swizzle_shared PRIVATE ${PROJECT_BINARY_DIR}/units/swizzle.def)
endif()
if(MSVC) # where the DLL has a swizzle.lib too
  set_target_properties(swizzle_static PROPERTIES OUTPUT_NAME swizzle_static)
endif()
