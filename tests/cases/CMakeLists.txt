find_program(SHADER_RUNNER shader_runner PATHS /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/piglit/bin)

glproof_tests(cases glproof::lang_checks glproof::builtin_checks glproof::session)
target_compile_definitions(cases_tests PRIVATE GLPROOF_SHADER_RUNNER="${SHADER_RUNNER}")
