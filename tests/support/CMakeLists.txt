glproof_library(test_support glproof::store)
target_include_directories(glproof_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(glproof_test_support PRIVATE GLPROOF_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                        GLPROOF_BUILD_DIR="${PROJECT_BINARY_DIR}")
