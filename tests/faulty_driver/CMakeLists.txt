find_library(EGL_LIBRARY EGL REQUIRED)

add_library(faulty_driver MODULE)
glproof_add_folder_sources(faulty_driver)
# It defines eglGetProcAddress and little else. The loader finds the rest of EGL in the library that it depends on.
target_link_libraries(faulty_driver PRIVATE glad::names -Wl,--no-as-needed ${EGL_LIBRARY} ${CMAKE_DL_LIBS})
set_target_properties(faulty_driver PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
