glproof_library(lang_checks glproof::case_sweep)
glproof_embed(glproof_lang_checks constructs.glsl)

# Each file in a folder here is the check FOLDER/STEM.
file(GLOB files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS */*.shader_test)
set(header ${CMAKE_CURRENT_BINARY_DIR}/embedded/case_files.hpp)
add_custom_command(
  OUTPUT ${header}
  COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DOUTPUT=${header} -P embed_cases.cmake
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  DEPENDS ${files} embed_cases.cmake
  VERBATIM)
target_sources(glproof_lang_checks PRIVATE ${header})
