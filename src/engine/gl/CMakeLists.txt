# EGL and GLFW are opened at run time, so only their headers are needed.
find_path(EGL_INCLUDE_DIR EGL/egl.h REQUIRED)
find_path(GLFW_INCLUDE_DIR GLFW/glfw3.h REQUIRED)

glproof_library(gl glproof::reference glproof::protocol glad::glad )
target_include_directories(glproof_gl SYSTEM PUBLIC ${EGL_INCLUDE_DIR} ${GLFW_INCLUDE_DIR})
glproof_embed(glproof_gl shaders/dialect.glsl shaders/quad.glsl shaders/paint.glsl shaders/digits.glsl shaders/blit.glsl
              shaders/plain.glsl)
