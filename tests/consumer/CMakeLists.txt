# A project that uses swizzle. tests/test_install.py builds copies of it outside the checkout.
cmake_minimum_required(VERSION 3.21)
project(consumer C)

if(SWIZZLE_URL)
  include(FetchContent)
  FetchContent_Declare(swizzle GIT_REPOSITORY ${SWIZZLE_URL} GIT_TAG main)
  FetchContent_MakeAvailable(swizzle)
else()
  find_package(swizzle 0.1 REQUIRED)
  add_executable(consumer_shared main.c)
  target_link_libraries(consumer_shared PRIVATE swizzle::shared)
endif()

add_executable(consumer main.c)
target_link_libraries(consumer PRIVATE swizzle::swizzle)

set(tinted SOURCES shaders/tinted.frag INCLUDE_DIRECTORIES shaders/include)
add_executable(embedded embedded.c)
swizzle_add_shaders(embedded ${tinted} TO header DEFINITIONS BRIGHTNESS=2.0)
swizzle_add_shaders(binaries ${tinted} DEFINITIONS BRIGHTNESS=2.0 OPTIONS --env vulkan1.2
  OUTPUT_DIRECTORY "compiled here" OUTPUTS binaries)
file(WRITE ${PROJECT_BINARY_DIR}/outputs.txt "${binaries}")
