# Checks spend their time in the driver, so optimising them would only slow the build.
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG")

# Each is a library of checks here, and an executable in src/host/native/probes.
set(GLPROOF_PROBES context glsl lang builtin fbo formats compressed textures raster scenes timer fragment buffer draw compute CACHE INTERNAL "")
foreach(folder ${GLPROOF_PROBES} cells shader case catalog)
  add_subdirectory(${folder})
endforeach()
