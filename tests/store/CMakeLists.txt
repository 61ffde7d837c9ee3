glproof_tests(store)
add_dependencies(store_tests product faulty_driver)
