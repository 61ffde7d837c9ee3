find_package(benchmark REQUIRED)
glproof_executable(glproof-bench glproof::harness glproof::workloads glproof::stats benchmark::benchmark)
