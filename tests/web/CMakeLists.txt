glproof_tests(web glproof::ledger glproof::query)

# Real browsers, on the runner that the `wasm` preset built. They take longest, so they start first.
foreach(part standalone driven)
  add_test(NAME web.${part} COMMAND /usr/bin/python3 -B -m unittest --verbose ${part}_test
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(web.${part} PROPERTIES TIMEOUT 900 COST 1000 ENVIRONMENT
    "GLPROOF=$<TARGET_FILE:glproof>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/browser:${PROJECT_SOURCE_DIR}/tests/collect")
endforeach()
