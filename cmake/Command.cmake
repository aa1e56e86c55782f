# The command, as the target swizzle.

find_package(Threads REQUIRED)

file(GLOB command_sources CONFIGURE_DEPENDS cli/*.c)
add_executable(swizzle ${command_sources})
add_executable(swizzle::command ALIAS swizzle)
set_target_properties(swizzle PROPERTIES EXPORT_NAME command)
target_compile_definitions(swizzle PRIVATE _XOPEN_SOURCE=700)
target_link_libraries(swizzle PRIVATE swizzle_static Threads::Threads)
target_link_options(swizzle PRIVATE ${shrinking_link_options})
if(MINGW)
  enable_language(RC)
  target_sources(swizzle PRIVATE packaging/swizzle.rc)
  target_link_options(swizzle PRIVATE -static) # so that it needs no DLL for threads
endif()

# 'render' loads Vulkan and libpng when it runs, so building it takes only their headers.
find_path(VULKAN_HEADERS vulkan/vulkan.h HINTS ENV VULKAN_SDK PATH_SUFFIXES include)
find_path(PNG_HEADERS png.h)
if(SWIZZLE_RENDER AND VULKAN_HEADERS AND PNG_HEADERS AND NOT WIN32)
  file(GLOB render_sources CONFIGURE_DEPENDS cli/render/*.c)
  target_sources(swizzle PRIVATE ${render_sources})
  target_compile_definitions(swizzle PRIVATE SWZ_HAS_RENDER)
  target_include_directories(swizzle SYSTEM PRIVATE ${VULKAN_HEADERS} ${PNG_HEADERS})
  target_link_libraries(swizzle PRIVATE ${CMAKE_DL_LIBS} ${math_library})
else()
  target_sources(swizzle PRIVATE cli/render/absent.c)
endif()
