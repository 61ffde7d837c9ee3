# Fills in the page's template. Run by CMakeLists.txt.
file(READ ${PAGE}/runner.html template)
file(READ ${PAGE}/runner.css STYLE)
file(READ ${MODULE}.js LOADER)
file(READ ${SCRIPTS}/main.js MAIN)
file(READ ${SCRIPTS}/worker.js WORKER)
execute_process(COMMAND base64 --wrap=0 ${MODULE}.wasm OUTPUT_VARIABLE WASM COMMAND_ERROR_IS_FATAL ANY)
string(CONFIGURE "${template}" page @ONLY)
file(WRITE ${OUTPUT} "${page}")
