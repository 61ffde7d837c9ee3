find_package(GTest REQUIRED)
include(GoogleTest)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/bin)
# Optimising test code would double the time to build it.
set(CMAKE_CXX_FLAGS_RELEASE "-O0")

# glproof_tests(NAME DEPENDENCY...) makes NAME_tests from the folder, and gives each of its cases to ctest.
function(glproof_tests name)
  glproof_executable(${name}_tests glproof::test_support GTest::gmock_main ${ARGN})
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder ${folders})
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
