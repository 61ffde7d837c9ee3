add_subdirectory(shader)
add_custom_target(glproof_probes)
add_dependencies(glproof_probes glproof-shader)

foreach(probe ${GLPROOF_PROBES})
  glproof_executable(glproof-${probe} glproof::session glproof::${probe}_checks)
  target_compile_definitions(glproof-${probe} PRIVATE GLPROOF_PROBE=${probe}_probe)
  add_dependencies(glproof_probes glproof-${probe})
endforeach()
