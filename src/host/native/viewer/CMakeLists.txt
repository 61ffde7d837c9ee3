glproof_executable(glproof-viewer glproof::pipeline glproof::shader_files glproof::session)
target_compile_options(glproof-viewer PRIVATE $<$<CONFIG:Release>:-O1>)
