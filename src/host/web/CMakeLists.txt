# runner.html: the module, its scripts and the page, in one file.
add_subdirectory(ledger)
add_subdirectory(order)
add_subdirectory(module)

set(page ${CMAKE_CURRENT_SOURCE_DIR}/page)
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/runner.html
  COMMAND ${CMAKE_COMMAND} -DPAGE=${page} -DSCRIPTS=${CMAKE_CURRENT_BINARY_DIR} -DVERSION=${PROJECT_VERSION}
          -DMODULE=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/glproof-module -DOUTPUT=${PROJECT_BINARY_DIR}/runner.html
          -P ${CMAKE_CURRENT_SOURCE_DIR}/assemble.cmake
  DEPENDS glproof-module assemble.cmake ${page}/runner.html ${page}/runner.css
          ${CMAKE_CURRENT_BINARY_DIR}/main.js ${CMAKE_CURRENT_BINARY_DIR}/worker.js
  VERBATIM)
add_custom_target(runner ALL DEPENDS ${PROJECT_BINARY_DIR}/runner.html)
glproof_bundle(runner page/main.js)
glproof_bundle(runner page/worker.js)
