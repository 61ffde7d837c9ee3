# The modules of src/site/web/model, under Node.js.
add_test(NAME site.model COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/model_test.mjs)
set_tests_properties(site.model PROPERTIES TIMEOUT 300 ENVIRONMENT "GLPROOF=$<TARGET_FILE:glproof>")
