glproof_tests(bench glproof::timing)
add_dependencies(bench_tests glproof glproof-bench faulty_driver)
add_subdirectory(../measure/life life)
