# Any build of the tests compiles the fuzzers' code, so that it stays sound. Linking it takes Clang.
add_library(fuzzer_objects OBJECT families.c fuzzer.c input.c mutate.c suspects.c)
target_compile_definitions(fuzzer_objects PRIVATE _XOPEN_SOURCE=700)
target_link_libraries(fuzzer_objects PUBLIC swizzle_objects ${CMAKE_DL_LIBS})

if(SWIZZLE_FUZZ)
  # Words are found by their hashes, so tracing comparisons would cost much and teach little.
  target_compile_options(swizzle_objects PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzzer_objects swizzle_objects)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  foreach(name preprocessor glsl wgsl kage)
    add_custom_command(TARGET fuzzer POST_BUILD
      COMMAND ${CMAKE_COMMAND} -E create_symlink fuzzer fuzz_${name})
  endforeach()
endif()
