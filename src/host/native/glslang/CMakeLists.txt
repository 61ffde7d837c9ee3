# Debian has no glslang for Windows, so the zip goes without.
if(WIN32)
  return()
endif()

find_package(SPIRV-Tools-opt REQUIRED)
find_package(glslang REQUIRED)
glproof_executable(glproof-glslang glproof::system nlohmann_json::nlohmann_json glslang::SPIRV glslang::glslang
                   glslang::glslang-default-resource-limits)
target_compile_options(glproof-glslang PRIVATE $<$<CONFIG:Release>:-O1>)
install(TARGETS glproof-glslang)
