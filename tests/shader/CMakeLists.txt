glproof_tests(shader glproof::shader glproof::shader_files)
add_subdirectory(../measure/pipeline pipeline)
