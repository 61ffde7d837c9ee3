# All of the portable code, linked with nothing else. ci/test-wasm runs it under Emscripten, and natively to compare.
glproof_executable(portable-names glproof::catalog glproof::case_checks glproof::shader_checks glproof::shader_readers)
if(EMSCRIPTEN)
  target_link_options(portable-names PRIVATE -O0 -sSINGLE_FILE -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME)
endif()
