glproof_executable(glproof-viewer glproof::scenes glproof::session)
target_compile_options(glproof-viewer PRIVATE $<$<CONFIG:Release>:-O1>)
