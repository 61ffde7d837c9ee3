glproof_tests(executor glproof::shader_audit glproof::cpu glproof::shader_files glproof::case_format)
