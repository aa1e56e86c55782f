cmake_minimum_required(VERSION 3.18)

file(STRINGS include/swizzle.h version_lines REGEX "^#define SWZ_VERSION_")
string(REGEX MATCHALL "[0-9]+" version_parts "${version_lines}")
list(JOIN version_parts . version)
project(swizzle VERSION ${version} LANGUAGES C)

option(SWIZZLE_RENDER "Build 'swizzle render', if Vulkan's and libpng's headers are there" ON)
option(SWIZZLE_TESTS "Build the tests' programs (needs cmocka and Vulkan's headers)" OFF)
option(SWIZZLE_BENCH "Build the benchmark" OFF)
option(SWIZZLE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SWIZZLE_UNITY "Compile the library as one unit: faster code, slower rebuilds" ON)

if(NOT CMAKE_BUILD_TYPE AND CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
find_package(Threads REQUIRED)
include(CheckCCompilerFlag)

if(NOT MSVC)
  # Fused arithmetic would make folded constants depend on the processor.
  add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -ffp-contract=off)
  set(math_library m)
endif()
if(SWIZZLE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
add_library(swizzle_objects OBJECT ${library_sources})
target_include_directories(swizzle_objects PUBLIC include src)
target_link_libraries(swizzle_objects PUBLIC ${math_library})
set_target_properties(swizzle_objects PROPERTIES
  C_VISIBILITY_PRESET hidden
  POSITION_INDEPENDENT_CODE ON
  UNITY_BUILD ${SWIZZLE_UNITY}
  UNITY_BUILD_BATCH_SIZE 0)

# The loops are too short for vectors to pay, and the hot functions are many and small.
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
  target_compile_options(swizzle_objects PRIVATE
    -fno-tree-vectorize --param=max-inline-insns-auto=50 --param=inline-unit-growth=80)
endif()
# Many Intel processors decode a jump slowly if it crosses a 32-byte boundary.
check_c_compiler_flag(-Wa,-mbranches-within-32B-boundaries can_align_jumps)
if(can_align_jumps)
  target_compile_options(swizzle_objects PRIVATE -Wa,-mbranches-within-32B-boundaries)
endif()

add_library(swizzle_static STATIC $<TARGET_OBJECTS:swizzle_objects>)
add_library(swizzle_shared SHARED $<TARGET_OBJECTS:swizzle_objects>)
foreach(library swizzle_static swizzle_shared)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME swizzle)
  target_include_directories(${library} PUBLIC include)
  target_link_libraries(${library} PRIVATE ${math_library})
endforeach()
set_target_properties(swizzle_shared PROPERTIES SOVERSION ${PROJECT_VERSION_MAJOR})
add_library(swizzle::swizzle ALIAS swizzle_static)

# As one object, the archive can keep its inner names from clashing with a program's.
if(SWIZZLE_UNITY AND CMAKE_OBJCOPY AND CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
  add_custom_command(TARGET swizzle_static POST_BUILD
    COMMAND ${CMAKE_OBJCOPY} --localize-hidden $<TARGET_FILE:swizzle_static>)
endif()

file(GLOB command_sources CONFIGURE_DEPENDS cli/*.c)
add_executable(swizzle ${command_sources})
target_compile_definitions(swizzle PRIVATE _XOPEN_SOURCE=700)
target_link_libraries(swizzle PRIVATE swizzle_static Threads::Threads)

# 'render' loads Vulkan and libpng when it runs, so building it takes only their headers.
find_path(VULKAN_HEADERS vulkan/vulkan.h HINTS ENV VULKAN_SDK PATH_SUFFIXES include)
find_path(PNG_HEADERS png.h)
if(SWIZZLE_RENDER AND VULKAN_HEADERS AND PNG_HEADERS)
  file(GLOB render_sources CONFIGURE_DEPENDS cli/render/*.c)
  target_sources(swizzle PRIVATE ${render_sources})
  target_compile_definitions(swizzle PRIVATE SWZ_HAS_RENDER)
  target_include_directories(swizzle SYSTEM PRIVATE ${VULKAN_HEADERS} ${PNG_HEADERS})
  target_link_libraries(swizzle PRIVATE ${CMAKE_DL_LIBS} ${math_library})
else()
  target_sources(swizzle PRIVATE cli/render/absent.c)
endif()

if(SWIZZLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(SWIZZLE_BENCH)
  add_subdirectory(bench)
endif()
