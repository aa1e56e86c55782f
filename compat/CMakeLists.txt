# The drop-ins: glslc and glslangValidator, which are the command by other names, and libshaderc.

file(GLOB core_sources CONFIGURE_DEPENDS core/*.c)
add_library(swizzle_drop_in_core OBJECT ${core_sources})
target_include_directories(swizzle_drop_in_core PUBLIC ../include)

file(GLOB command_sources CONFIGURE_DEPENDS commands/*.c)
target_sources(swizzle PRIVATE ${command_sources} $<TARGET_OBJECTS:swizzle_drop_in_core>)

# It has the whole library in it, so that it can be preloaded or copied by itself.
file(GLOB shaderc_sources CONFIGURE_DEPENDS shaderc/*.c)
add_library(swizzle_shaderc SHARED ${shaderc_sources})
target_link_libraries(swizzle_shaderc PRIVATE swizzle_drop_in_core swizzle_static)
target_link_options(swizzle_shaderc PRIVATE ${shrinking_link_options})
set_target_properties(swizzle_drop_in_core swizzle_shaderc PROPERTIES
  C_VISIBILITY_PRESET hidden
  POSITION_INDEPENDENT_CODE ON)
set_target_properties(swizzle_shaderc PROPERTIES
  OUTPUT_NAME shaderc
  SOVERSION 1
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(is_elf)
  target_link_options(swizzle_shaderc PRIVATE LINKER:--exclude-libs,ALL)
elseif(WIN32)
  set_target_properties(swizzle_shaderc PROPERTIES OUTPUT_NAME shaderc_shared PREFIX "")
endif()

# The names are links, or on Windows, where making a link takes a privilege, copies.
set(names glslc glslang glslangValidator)
list(TRANSFORM names APPEND "${CMAKE_EXECUTABLE_SUFFIX}")
set(folder ${PROJECT_BINARY_DIR}/drop-in)
set(making create_symlink)
if(WIN32)
  set(making copy_if_different)
endif()
set(commands COMMAND ${CMAKE_COMMAND} -E make_directory ${folder})
foreach(name IN LISTS names)
  list(APPEND commands COMMAND ${CMAKE_COMMAND} -E ${making} $<TARGET_FILE:swizzle> ${folder}/${name})
endforeach()
add_custom_target(swizzle_drop_in ALL ${commands} VERBATIM)
add_dependencies(swizzle_drop_in swizzle)

if(NOT SWIZZLE_INSTALL)
  if(NOT is_top_level)
    set_target_properties(swizzle_drop_in swizzle_drop_in_core swizzle_shaderc PROPERTIES
      EXCLUDE_FROM_ALL ON)
  endif()
  return()
endif()

# Nothing searches this folder unasked.
set(home ${CMAKE_INSTALL_LIBDIR}/swizzle/drop-in)
install(TARGETS swizzle_shaderc
  LIBRARY DESTINATION ${home}/lib
  ARCHIVE DESTINATION ${home}/lib
  RUNTIME DESTINATION ${home}/bin)
file(RELATIVE_PATH program
  ${CMAKE_INSTALL_FULL_LIBDIR}/swizzle/drop-in/bin ${CMAKE_INSTALL_FULL_BINDIR}/swizzle)
foreach(name IN LISTS names)
  if(WIN32)
    install(PROGRAMS ${folder}/${name} DESTINATION ${home}/bin)
  else() # a relative link, so that the installed tree can be moved
    file(CREATE_LINK ${program} ${CMAKE_CURRENT_BINARY_DIR}/${name} SYMBOLIC)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${home}/bin)
  endif()
endforeach()
