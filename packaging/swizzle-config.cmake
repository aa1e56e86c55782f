# What find_package(swizzle) reads. It gives swizzle::swizzle (the static library), swizzle::shared,
# swizzle::command and swizzle_add_shaders().
include("${CMAKE_CURRENT_LIST_DIR}/swizzle-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/swizzle-shaders.cmake")
