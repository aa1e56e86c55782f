# The unit tests, which ctest runs, and the programs that the Python tests use.

find_library(CMOCKA_LIBRARY cmocka REQUIRED)

add_library(unit_support OBJECT unit/patterns.c unit/support.c)
target_compile_definitions(unit_support PUBLIC _XOPEN_SOURCE=700)
target_link_libraries(unit_support PUBLIC swizzle_objects ${CMOCKA_LIBRARY} Threads::Threads)

file(GLOB unit_tests CONFIGURE_DEPENDS unit/test_*.c)
foreach(source ${unit_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE unit_support swizzle_objects)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 120)
endforeach()

add_library(gpu OBJECT ../cli/support.c ../cli/render/gpu.c ../cli/render/library.c)
target_compile_definitions(gpu PUBLIC _XOPEN_SOURCE=700)
target_include_directories(gpu PUBLIC ../cli ../include)
target_include_directories(gpu SYSTEM PUBLIC ${VULKAN_HEADERS})
target_link_libraries(gpu PUBLIC ${CMAKE_DL_LIBS})
# The command lists these files too, and clang-tidy goes wrong on one that is listed twice.
set_target_properties(gpu PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_executable(runner execute/runner.c)
target_link_libraries(runner PRIVATE gpu)

add_executable(lowered execute/lowered.c)
target_link_libraries(lowered PRIVATE swizzle_objects)

# It is compiled against shaderc's own header, as the programs that load the library were.
add_executable(test_libshaderc shaderc/test_libshaderc.c)
target_link_libraries(test_libshaderc PRIVATE swizzle_shaderc ${CMOCKA_LIBRARY} Threads::Threads)
add_test(NAME test_libshaderc COMMAND test_libshaderc)

# test_install.py builds these elsewhere. Here they only get the flags that clang-tidy needs.
add_library(consumers OBJECT EXCLUDE_FROM_ALL consumer/main.c consumer/embedded.c)
target_include_directories(consumers PRIVATE ../include)
