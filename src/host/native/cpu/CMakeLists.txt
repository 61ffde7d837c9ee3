glproof_library(cpu glproof::shader_execute glproof::child)
if(TARGET glproof-glslang)
  add_dependencies(glproof_cpu glproof-glslang)
endif()
