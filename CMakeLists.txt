cmake_minimum_required(VERSION 3.25)
project(glproof VERSION 0.3.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

set(GLPROOF_BUNDLE "" CACHE PATH "The prefix from ci/package-libraries, for a self-contained archive")
if(GLPROOF_BUNDLE)
  include(cmake/bundle.cmake)
endif()

if(EMSCRIPTEN)
  include(cmake/emscripten.cmake)
else()
  find_package(fmt REQUIRED)
  find_package(nlohmann_json 3.11 REQUIRED)
  find_package(glm REQUIRED)
  find_package(Boost 1.74 REQUIRED)
  find_package(GTest)
endif()

option(GLPROOF_WERROR "Treat compiler warnings as errors" OFF)
option(GLPROOF_TESTS "Build the tests" ${GTest_FOUND})

include(cmake/targets.cmake)
include(cmake/glad.cmake)

# What runs on any host. It makes no system call, and needs only the libraries above.
foreach(folder src/core/base src/core/report src/core/spec src/core/reference
               src/engine/gl src/engine/check src/engine/timing src/engine/run
               src/cases/format src/cases/run src/cases/sweep
               src/shader src/shader/model src/shader/read src/shader/machine src/shader/spirv src/shader/execute src/shader/audit
               probes bench/workloads bench/scenes bench/pipeline bench/suite
               src/analysis/identity src/analysis/query src/analysis/advice src/analysis/diagnosis src/site)
  add_subdirectory(${folder})
endforeach()
if(EMSCRIPTEN)
  add_subdirectory(src/host/web)
  add_subdirectory(tests/portable)
  return()
endif()

find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
foreach(folder host/native/system host/native/child host/native/glslang host/native/cpu
               host/native/protocol host/native/backend host/native/session
               host/native/image host/native/shader_files host/native/probes host/native/runner host/native/viewer
               host/native/http host/native/web_page host/native/browser host/web/ledger host/web/order
               analysis/store analysis/import analysis/fleet analysis/stats analysis/history analysis/gate
               site/folder collect cli)
  add_subdirectory(src/${folder})
endforeach()
add_subdirectory(bench)

# Everything but the tests.
add_custom_target(product)
add_dependencies(product glproof glproof-bench glproof-viewer glproof-browser glproof_probes)

include(cmake/install.cmake)

if(GLPROOF_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
