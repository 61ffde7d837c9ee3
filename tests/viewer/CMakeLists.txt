add_test(NAME viewer.keys COMMAND /usr/bin/python3 -B -m unittest --verbose viewer_test
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(viewer.keys PROPERTIES ENVIRONMENT GLPROOF=$<TARGET_FILE:glproof> TIMEOUT 300)
