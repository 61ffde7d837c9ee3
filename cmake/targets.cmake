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
