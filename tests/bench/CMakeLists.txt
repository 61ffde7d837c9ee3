glproof_tests(bench glproof::reference glproof::stats)
target_include_directories(bench_tests PRIVATE ${PROJECT_SOURCE_DIR}/bench)
add_dependencies(bench_tests glproof glproof-bench faulty_driver)
add_subdirectory(../measure/life life)
