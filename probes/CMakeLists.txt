# Checks spend their time in the driver, so optimising them would only slow the build.
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG")

add_custom_target(glproof_probes)
foreach(probe context glsl fbo formats compressed raster scenes shader timer)
  add_subdirectory(${probe})
  add_dependencies(glproof_probes glproof-${probe})
endforeach()
