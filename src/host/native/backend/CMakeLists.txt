# EGL and GLFW are opened at run time, so only their headers are needed.
find_path(EGL_INCLUDE_DIR EGL/egl.h REQUIRED)
find_path(GLFW_INCLUDE_DIR GLFW/glfw3.h REQUIRED)

glproof_library(backend glproof::gl glproof::protocol)
target_include_directories(glproof_backend SYSTEM PUBLIC ${EGL_INCLUDE_DIR} ${GLFW_INCLUDE_DIR})
