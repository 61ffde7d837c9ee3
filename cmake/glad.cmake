# glad's loader for all four APIs, generated from the Khronos registry that its package carries.
#   glad::names  the header alone, for code that names enums and never calls GL
#   glad::glad   the loader
find_program(GLAD_EXECUTABLE glad REQUIRED)
find_file(GLPROOF_GL_XML gl.xml PATHS /usr/share/khronos-api /usr/lib/python3/dist-packages/glad/files NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(glad_dir ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_dir}/include/glad/gl.h ${glad_dir}/src/gl.c
  COMMAND ${GLAD_EXECUTABLE} --quiet --reproducible --merge --api gl:compatibility=4.6,gles1=1.0,gles2=3.2
          --out-path ${glad_dir} c
  VERBATIM)
add_custom_target(glad_sources DEPENDS ${glad_dir}/src/gl.c)

add_library(glad_names INTERFACE)
add_library(glad::names ALIAS glad_names)
add_dependencies(glad_names glad_sources)
target_include_directories(glad_names SYSTEM INTERFACE ${glad_dir}/include)

add_library(glad STATIC ${glad_dir}/src/gl.c)
add_library(glad::glad ALIAS glad)
target_link_libraries(glad PUBLIC glad::names)
if(NOT EMSCRIPTEN)
  target_compile_options(glad PRIVATE -O0)  # Thousands of assignments that run once.
endif()
