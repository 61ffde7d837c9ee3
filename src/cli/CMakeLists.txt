glproof_executable(glproof glproof::runner glproof::advice glproof::gate glproof::history glproof::import glproof::fleet glproof::site_folder
                   glproof::collect glproof::shader_files glproof::shader_audit glproof::cpu)
# Nothing here is hot, and CLI11 takes twice as long to compile at -O2.
target_compile_options(glproof PRIVATE $<$<CONFIG:Release>:-O1>)
