# Every build compiles the entry point, so that it cannot rot. Only the sanitize preset links it to libFuzzer.
set(readers glproof::collect glproof::import glproof::shader_files)
glproof_library(fuzz_entry ${readers})
if(GLPROOF_FUZZ)
  add_executable(fuzzer entry.cpp)
  target_link_libraries(fuzzer PRIVATE ${readers} -fsanitize=fuzzer)
endif()
add_subdirectory(shaders)
