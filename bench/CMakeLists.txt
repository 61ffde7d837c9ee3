find_package(benchmark REQUIRED)
glproof_executable(glproof-bench glproof::session glproof::suite benchmark::benchmark)
