glproof_library(web_page glproof::runner glproof::order glproof::cpu)

# The `wasm` preset builds the runner. Through this link, a build finds it where an installed glproof does.
set(GLPROOF_RUNNER ${PROJECT_SOURCE_DIR}/build-wasm/runner.html CACHE INTERNAL "")
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/glproof)
file(CREATE_LINK ${GLPROOF_RUNNER} ${PROJECT_BINARY_DIR}/share/glproof/runner.html SYMBOLIC)
