# Writes the folder, stem and text of each of FILES to the header OUTPUT.
foreach(file ${FILES})
  file(READ ${file} text)
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(GET file STEM stem)
  string(APPEND rows "{\"${folder}\", \"${stem}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#pragma once
#include <string_view>
namespace glproof::embedded {
struct CaseFile { std::string_view folder, stem, text; };
inline constexpr CaseFile case_files[] = {
${rows}};
}
")
