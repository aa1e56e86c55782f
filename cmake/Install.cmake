# What 'cmake --install' and CPack take. An installed tree refers to itself by relative paths alone,
# so it can be moved.

include(CMakePackageConfigHelpers)

install(TARGETS swizzle_static swizzle_shared EXPORT swizzle)
install(FILES include/swizzle.h TYPE INCLUDE)
install(FILES LICENSE README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

if(SWIZZLE_COMMAND)
  install(TARGETS swizzle EXPORT swizzle)
  set(pages packaging/generated)
  set(data ${CMAKE_INSTALL_DATADIR})
  install(FILES ${pages}/swizzle.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${pages}/swizzle.bash DESTINATION ${data}/bash-completion/completions RENAME swizzle)
  install(FILES ${pages}/swizzle.zsh DESTINATION ${data}/zsh/site-functions RENAME _swizzle)
  install(FILES ${pages}/swizzle.fish DESTINATION ${data}/fish/vendor_completions.d)
endif()

# The CMake package. swizzle.h only grows, so any later version serves.

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/swizzle)
set(version_file ${PROJECT_BINARY_DIR}/packaging/swizzle-config-version.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY AnyNewerVersion)
install(EXPORT swizzle NAMESPACE swizzle:: FILE swizzle-targets.cmake DESTINATION ${package_folder})
install(FILES packaging/swizzle-config.cmake ${version_file} cmake/swizzle-shaders.cmake
  DESTINATION ${package_folder})

# pkg-config

file(RELATIVE_PATH up ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" pc_prefix "\${pcfiledir}/${up}")
foreach(folder libdir includedir)
  string(TOUPPER CMAKE_INSTALL_${folder} variable)
  set(pc_${folder} "${${variable}}")
  if(NOT IS_ABSOLUTE "${pc_${folder}}")
    string(PREPEND pc_${folder} "\${prefix}/")
  endif()
endforeach()
configure_file(packaging/swizzle.pc.in packaging/swizzle.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/packaging/swizzle.pc
  DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# CPack

if(is_top_level)
  set(CPACK_GENERATOR TGZ)
  if(EXISTS /etc/debian_version AND NOT CMAKE_CROSSCOMPILING)
    set(CPACK_GENERATOR DEB)
  endif()
  set(CPACK_PACKAGE_VENDOR "The swizzle project")
  set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}" CACHE STRING "Who maintains the package")
  set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_VERBATIM_VARIABLES ON)
  set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/debian/arrange.cmake)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "The command, the C library with its header, and files for CMake and pkg-config.")
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libvulkan1, libpng16-16") # which 'render' loads
  set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/packaging/debian/triggers)
  include(CPack)
endif()
