# swizzle_add_shaders(<target> SOURCES <file>... [TO spirv|header|glsl|wgsl|hlsl|msl]
#   [OUTPUT_DIRECTORY <folder>] [INCLUDE_DIRECTORIES <folder>...] [DEFINITIONS <name[=value]>...]
#   [OPTIONS <argument>...] [DEPENDS <file or target>...] [OUTPUTS <variable>])
#
# Compiles shaders before <target> is built, and again when they or their includes change. If there
# is no such target, it makes one. docs/install.md has the details.

cmake_policy(PUSH)
cmake_policy(VERSION 3.18...3.21) # whatever the caller's project says

function(_swizzle_find_command result)
  if(NOT SWIZZLE_EXECUTABLE AND TARGET swizzle::command
      AND (CMAKE_CROSSCOMPILING_EMULATOR OR NOT CMAKE_CROSSCOMPILING))
    set(${result} swizzle::command PARENT_SCOPE)
    return()
  endif()
  find_program(SWIZZLE_EXECUTABLE swizzle NO_CMAKE_FIND_ROOT_PATH)
  if(NOT SWIZZLE_EXECUTABLE)
    message(FATAL_ERROR "swizzle_add_shaders needs a swizzle command that runs on this machine: "
      "install one, or set SWIZZLE_EXECUTABLE")
  endif()
  set(${result} "${SWIZZLE_EXECUTABLE}" PARENT_SCOPE)
endfunction()

# A source keeps its path below the current folder. One from elsewhere keeps only its name.
function(_swizzle_output_name result source)
  foreach(base "${CMAKE_CURRENT_BINARY_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
    cmake_path(IS_PREFIX base "${source}" is_below)
    if(is_below)
      file(RELATIVE_PATH name "${base}" "${source}")
      set(${result} "${name}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  cmake_path(GET source FILENAME name)
  set(${result} "${name}" PARENT_SCOPE)
endfunction()

function(swizzle_add_shaders target)
  if(CMAKE_VERSION VERSION_LESS 3.21)
    message(FATAL_ERROR "swizzle_add_shaders needs CMake 3.21, for its depfiles")
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TO;OUTPUT_DIRECTORY;OUTPUTS"
    "SOURCES;INCLUDE_DIRECTORIES;DEFINITIONS;OPTIONS;DEPENDS")
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "swizzle_add_shaders does not know '${arg_UNPARSED_ARGUMENTS}'")
  elseif(NOT DEFINED arg_SOURCES)
    message(FATAL_ERROR "swizzle_add_shaders needs SOURCES")
  endif()

  if(NOT DEFINED arg_TO)
    set(arg_TO spirv)
  endif()
  set(forms spirv header glsl wgsl hlsl msl)
  set(extensions spv h glsl wgsl hlsl metal)
  list(FIND forms "${arg_TO}" form)
  if(form EQUAL -1)
    list(JOIN forms " " forms)
    message(FATAL_ERROR "swizzle_add_shaders: TO takes one of: ${forms}; not '${arg_TO}'")
  endif()
  list(GET extensions ${form} extension) # by which the command knows what to write

  set(arguments "")
  foreach(folder IN LISTS arg_INCLUDE_DIRECTORIES)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    list(APPEND arguments "-I${folder}")
  endforeach()
  list(TRANSFORM arg_DEFINITIONS PREPEND -D)
  set(root "${arg_OUTPUT_DIRECTORY}/")
  if(NOT DEFINED arg_OUTPUT_DIRECTORY)
    set(root "./")
  endif()
  cmake_path(ABSOLUTE_PATH root BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
  _swizzle_find_command(command)

  set(outputs "")
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    _swizzle_output_name(name "${source}")
    set(output "${root}${name}.${extension}")
    get_property(earlier GLOBAL PROPERTY "swizzle source of ${output}")
    if(earlier)
      message(FATAL_ERROR "swizzle_add_shaders: '${earlier}' and '${source}' would both be written "
        "to '${output}'; give one another OUTPUT_DIRECTORY")
    endif()
    set_property(GLOBAL PROPERTY "swizzle source of ${output}" "${source}")
    cmake_path(GET output PARENT_PATH folder)
    string(MD5 key "${output}")
    set(depfile "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/swizzle-${key}.d")
    add_custom_command(OUTPUT "${output}"
      COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
      COMMAND "${command}" compile ${arguments} ${arg_DEFINITIONS} ${arg_OPTIONS} "${source}"
        -o "${output}" --depfile "${depfile}"
      DEPENDS "${source}" "${command}" ${arg_DEPENDS}
      DEPFILE "${depfile}"
      COMMENT "Compiling shader ${name}"
      COMMAND_EXPAND_LISTS VERBATIM)
    list(APPEND outputs "${output}")
  endforeach()

  if(TARGET ${target})
    # A target of their own lets any folder add shaders, and any number of times.
    set(number 1)
    while(TARGET ${target}_shaders_${number})
      math(EXPR number "${number} + 1")
    endwhile()
    add_custom_target(${target}_shaders_${number} DEPENDS ${outputs})
    add_dependencies(${target} ${target}_shaders_${number})
    get_target_property(type ${target} TYPE)
    if(arg_TO STREQUAL "header" AND type STREQUAL "INTERFACE_LIBRARY")
      target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${root}>")
    elseif(arg_TO STREQUAL "header" AND NOT type STREQUAL "UTILITY")
      target_include_directories(${target} PRIVATE "${root}")
    endif()
  else()
    add_custom_target(${target} ALL DEPENDS ${outputs})
  endif()
  if(DEFINED arg_OUTPUTS)
    set(${arg_OUTPUTS} "${outputs}" PARENT_SCOPE)
  endif()
endfunction()

cmake_policy(POP)
