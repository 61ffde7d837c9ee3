# Debian's python3-selenium is installed for Debian's own Python. One test, since starting the browser is the slow part.
add_test(NAME browser.site COMMAND /usr/bin/python3 -B -m unittest --verbose site_test questions_test
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(browser.site PROPERTIES TIMEOUT 300
                     ENVIRONMENT "GLPROOF=$<TARGET_FILE:glproof>;FAULTY_DRIVER=$<TARGET_FILE:faulty_driver>")
