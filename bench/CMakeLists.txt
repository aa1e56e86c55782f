add_executable(swizzle-bench bench.c cases.c libshaderc.c peer.c spirv_cross.c)
target_compile_definitions(swizzle-bench PRIVATE _XOPEN_SOURCE=700)
target_link_libraries(swizzle-bench PRIVATE swizzle_static spirv-cross-c-shared ${CMAKE_DL_LIBS} m)
set_target_properties(swizzle-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
