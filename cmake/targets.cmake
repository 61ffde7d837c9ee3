# One folder is one target, built from every .cpp file in it.

function(glproof_add_folder_sources target)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  target_sources(${target} PRIVATE ${sources})
  # Designated initialisers leave fields to their defaults on purpose.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
                                           $<$<BOOL:${GLPROOF_WERROR}>:-Werror>)
endfunction()

# glproof_library(NAME DEPENDENCY...) makes glproof::NAME.
function(glproof_library name)
  add_library(glproof_${name} STATIC)
  add_library(glproof::${name} ALIAS glproof_${name})
  glproof_add_folder_sources(glproof_${name})
  target_include_directories(glproof_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR})
  target_link_libraries(glproof_${name} PUBLIC ${ARGN})
endfunction()

# glproof_executable(NAME DEPENDENCY...) makes bin/NAME.
function(glproof_executable name)
  add_executable(${name})
  glproof_add_folder_sources(${name})
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

# glproof_embed(TARGET FILE...) compiles text files into TARGET. For shaders/life.glsl, the sources include
# "embedded/life_glsl.hpp" and read the std::string_view glproof::embedded::life_glsl.
function(glproof_embed target)
  foreach(file ${ARGN})
    cmake_path(ABSOLUTE_PATH file)
    cmake_path(GET file FILENAME name)
    string(MAKE_C_IDENTIFIER ${name} name)
    set(header ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.hpp)
    add_custom_command(
      OUTPUT ${header}
      COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DOUTPUT=${header} -DNAME=${name} -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
      DEPENDS ${file} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
      VERBATIM)
    target_sources(${target} PRIVATE ${header})
  endforeach()
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

# glproof_bundle(TARGET ENTRY) joins the ES module ENTRY and all that it imports into one script, since browsers refuse
# modules on a page opened from disk. For web/app.js, it makes app.js in the current binary folder.
function(glproof_bundle target entry)
  find_program(GLPROOF_ESBUILD esbuild NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  cmake_path(ABSOLUTE_PATH entry)
  cmake_path(GET entry FILENAME name)
  cmake_path(GET entry PARENT_PATH folder)
  file(GLOB_RECURSE modules CONFIGURE_DEPENDS ${folder}/*.js)
  add_custom_command(
    OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${name}
    COMMAND ${GLPROOF_ESBUILD} ${entry} --bundle --target=es2020 --log-level=warning --outfile=${CMAKE_CURRENT_BINARY_DIR}/${name}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    DEPENDS ${modules}
    VERBATIM)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name})
endfunction()
