# Every build compiles the entry point, so that it cannot rot. Only the sanitize preset links it to libFuzzer.
glproof_library(fuzz_entry glproof::collect glproof::import)
if(GLPROOF_FUZZ)
  add_executable(fuzzer)
  target_sources(fuzzer PRIVATE entry.cpp)
  target_link_libraries(fuzzer PRIVATE glproof::collect glproof::import -fsanitize=fuzzer)
endif()
