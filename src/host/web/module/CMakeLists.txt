# The engine and the checks as one WebAssembly module, with Emscripten's script that loads it.
glproof_executable(glproof-module glproof::ledger glproof::order glproof::catalog glproof::shader_checks glproof::case_checks glproof::suite glproof::site)
set(library ${CMAKE_CURRENT_SOURCE_DIR}/library.js)
set_target_properties(glproof-module PROPERTIES LINK_DEPENDS ${library})
target_link_options(glproof-module PRIVATE
  --bind --no-entry --js-library=${library}
  -sMODULARIZE -sEXPORT_NAME=createModule -sENVIRONMENT=web,worker -sEXPORTED_RUNTIME_METHODS=GL
  -sMIN_WEBGL_VERSION=1 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sTOTAL_STACK=5MB)
