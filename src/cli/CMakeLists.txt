glproof_executable(glproof glproof::protocol CLI11::CLI11)
foreach(library spec runner advice stats gate import query matrix)
  if(TARGET glproof::${library})
    target_link_libraries(glproof PRIVATE glproof::${library})
  endif()
endforeach()
# Nothing here is hot, and CLI11 takes twice as long to compile at -O2.
target_compile_options(glproof PRIVATE $<$<CONFIG:Release>:-O1>)
