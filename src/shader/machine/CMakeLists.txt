glproof_library(shader_machine glproof::shader_model)
# The loops over lanes must vectorise, and give the same bits on every processor.
target_compile_options(glproof_shader_machine PRIVATE $<$<CONFIG:Release>:-O3> -fno-math-errno -fno-trapping-math -ffp-contract=off)
