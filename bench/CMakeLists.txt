add_executable(swizzle-bench bench.c cases.c libshaderc.c peer.c spirv_cross.c)
target_compile_definitions(swizzle-bench PRIVATE _XOPEN_SOURCE=700)
target_link_libraries(swizzle-bench PRIVATE swizzle_static spirv-cross-c-shared ${CMAKE_DL_LIBS} m)

add_executable(swizzle-bench-scanner floor/scanner.c)
target_compile_definitions(swizzle-bench-scanner PRIVATE _XOPEN_SOURCE=700)
target_link_libraries(swizzle-bench-scanner PRIVATE swizzle_objects)

add_executable(swizzle-bench-empty floor/empty.c)

set_target_properties(swizzle-bench swizzle-bench-scanner swizzle-bench-empty PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
