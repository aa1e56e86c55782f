# Gives swizzle_objects its sources as two units, which compile side by side: the files that have
# hot functions, and the rest. A release build optimizes only what is hot for speed, and all else for
# size. With GCC that goes by function, and with other compilers by unit.

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS cmake/hot_functions.txt)
file(STRINGS cmake/hot_functions.txt listed_sources REGEX "^[^#]")
list(TRANSFORM listed_sources REPLACE ":.*" "")
set(cold_sources ${library_sources})
list(REMOVE_ITEM cold_sources ${listed_sources})
set(hot_sources ${library_sources})
list(REMOVE_ITEM hot_sources ${cold_sources})
set(hot_unit ${PROJECT_BINARY_DIR}/units/hot.c)
set(cold_unit ${PROJECT_BINARY_DIR}/units/cold.c)

function(write_unit unit)
  list(TRANSFORM ARGN REPLACE ".+" "#include \"\\0\"\n" OUTPUT_VARIABLE lines)
  list(JOIN lines "" text)
  file(CONFIGURE OUTPUT ${unit} CONTENT "${text}")
endfunction()

# Appends to a list those of the flags that the compiler takes.
function(append_known_flags list)
  foreach(flag IN LISTS ARGN)
    string(MAKE_C_IDENTIFIER "SWIZZLE_HAS${flag}" is_known)
    check_c_compiler_flag(${flag} ${is_known})
    if(${is_known})
      list(APPEND ${list} ${flag})
    endif()
  endforeach()
  set(${list} ${${list}} PARENT_SCOPE)
endfunction()

write_unit(${cold_unit} ${cold_sources})
set(hot_flags "")
set(cold_flags "")
if(NOT MSVC)
  set(hot_flags -O2)
  set(cold_flags -Os)
endif()
# Before version 12, a mark on a function would drop the other flags.
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 12
    AND CMAKE_BUILD_TYPE STREQUAL Release)
  set(hot_unit ${PROJECT_BINARY_DIR}/units/marked.c)
  list(TRANSFORM hot_sources PREPEND src/ OUTPUT_VARIABLE hot_paths)
  add_custom_command(OUTPUT ${hot_unit}
    COMMAND ${CMAKE_COMMAND} -DUNIT=${hot_unit} "-DSOURCES=${hot_sources}"
      -P ${PROJECT_SOURCE_DIR}/cmake/write_hot_unit.cmake
    DEPENDS ${hot_paths} cmake/hot_functions.txt cmake/write_hot_unit.cmake
    VERBATIM)
  # The loops are too short for vectors or for alignment to pay, and hot functions are small.
  list(APPEND hot_flags -fno-tree-vectorize -fno-align-functions -fno-align-jumps -fno-align-loops
    -fno-align-labels --param=max-inline-insns-auto=40)
  set(cold_flags -Oz)
  # Many Intel processors decode a jump slowly if it crosses a 32-byte boundary.
  append_known_flags(hot_flags -Wa,-mbranches-within-32B-boundaries)
  foreach(heat hot cold) # x86's string instructions are slow to start
    append_known_flags(${heat}_flags -mstringop-strategy=libcall -malign-data=abi)
  endforeach()
else()
  write_unit(${hot_unit} ${hot_sources})
endif()

foreach(heat hot cold)
  target_sources(swizzle_objects PRIVATE ${${heat}_unit})
  list(TRANSFORM ${heat}_flags REPLACE ".+" "$<$<CONFIG:Release>:\\0>")
  set_source_files_properties(${${heat}_unit} PROPERTIES COMPILE_OPTIONS "${${heat}_flags}")
endforeach()
