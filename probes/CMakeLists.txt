# Checks spend their time in the driver, so optimising them would only slow the build.
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG")

add_custom_target(glproof_probes)
foreach(probe context glsl fbo formats compressed raster scenes timer)
  add_subdirectory(${probe})
  list(APPEND all_checks glproof::${probe}_checks)
  glproof_executable(glproof-${probe} glproof::harness glproof::${probe}_checks)
  target_compile_definitions(glproof-${probe} PRIVATE GLPROOF_PROBE=${probe}_probe)
  add_dependencies(glproof_probes glproof-${probe})
endforeach()
add_subdirectory(catalog)

add_subdirectory(shader)
add_dependencies(glproof_probes glproof-shader)
