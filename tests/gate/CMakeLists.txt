glproof_tests(gate glproof::gate)
add_dependencies(gate_tests glproof glproof-bench glproof-context glproof-compressed faulty_driver)
