find_package(benchmark REQUIRED)
glproof_executable(glproof-bench glproof::session glproof::shader_files glproof::suite benchmark::benchmark)
