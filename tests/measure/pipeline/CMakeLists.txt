glproof_executable(pipeline-baseline glproof::session glproof::pipeline glproof::shader_files)
