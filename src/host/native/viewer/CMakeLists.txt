glproof_executable(glproof-viewer glproof::scenes glproof::backend)
target_compile_options(glproof-viewer PRIVATE $<$<CONFIG:Release>:-O1>)
