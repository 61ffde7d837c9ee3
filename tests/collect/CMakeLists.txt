# Real processes and sockets, on loopback. Debian's python3-selenium is installed for Debian's own Python.
foreach(part submit server)
  add_test(NAME collect.${part} COMMAND /usr/bin/python3 -B -m unittest --verbose ${part}_test
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(collect.${part} PROPERTIES TIMEOUT 300
                       ENVIRONMENT "GLPROOF=$<TARGET_FILE:glproof>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/browser")
endforeach()
