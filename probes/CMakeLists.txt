# Checks spend their time in the driver, so optimising them would only slow the build.
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG")

foreach(probe context glsl fbo formats compressed raster timer)
  add_subdirectory(${probe})
endforeach()
