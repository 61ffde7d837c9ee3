# The libraries of the portable code, under Emscripten. All are used as headers alone. They are reached through links
# in a folder of their own, since /usr/include also holds glibc's headers.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(folder fmt nlohmann glm boost range concepts meta std stb spirv)
  file(CREATE_LINK /usr/include/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()
# As a last resort, since one of those folders is named like the standard header <concepts>.
add_compile_options(-idirafter${headers})
add_compile_definitions(FMT_HEADER_ONLY)
foreach(library fmt::fmt nlohmann_json::nlohmann_json glm::glm Boost::headers)
  add_library(${library} INTERFACE IMPORTED)
endforeach()

add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-include${CMAKE_CURRENT_LIST_DIR}/libcxx13.hpp>)
add_compile_options(-fwasm-exceptions)
add_link_options(-fwasm-exceptions)

# Phones download the module, and it spends its time in the driver.
add_compile_options(-Os)
add_link_options(-Os)
# Only Debian's own build of Node.js looks for Debian's modules by itself, and the optimiser of the script needs one.
set(CMAKE_CXX_LINKER_LAUNCHER ${CMAKE_COMMAND} -E env NODE_PATH=/usr/share/nodejs)
