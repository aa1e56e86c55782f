# A script that joins SOURCES into UNIT, and marks the functions of hot_functions.txt for speed.
# GCC takes that mark only on a definition, and the sources are better without it.
cmake_minimum_required(VERSION 3.18)

file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/hot_functions.txt rows REGEX "^[^#]")
foreach(row IN LISTS rows)
  string(REGEX MATCHALL "[^: ]+" names "${row}")
  list(POP_FRONT names source)
  list(APPEND hot_in_${source} ${names})
endforeach()

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../src" ABSOLUTE)
set(headers "")
set(code "")
foreach(source IN LISTS SOURCES)
  file(READ "${root}/${source}" text)
  string(REGEX MATCHALL "\n#include \"[^\"]+\\.h\"" includes "\n${text}")
  list(APPEND headers ${includes})
  list(JOIN hot_in_${source} | names)
  string(REGEX REPLACE "\n(([A-Za-z_][^\n]*[ *])?(${names})\\()" "\nFOR_SPEED \\1" text "${text}")
  string(APPEND code "#line 1 \"${root}/${source}\"\n${text}")
endforeach()

# The headers come before the pragma, so that their inline functions are for speed too.
list(REMOVE_DUPLICATES headers)
list(JOIN headers "" headers)
file(WRITE "${UNIT}" "${headers}
#pragma GCC optimize(\"Oz\")
#define FOR_SPEED __attribute__((optimize(\"O2\")))
${code}")
