# Writes the text of INPUT to the header OUTPUT as the constant NAME. Run by glproof_embed.
file(READ ${INPUT} text)
file(WRITE ${OUTPUT} "#pragma once
#include <string_view>
namespace glproof::embedded {
using namespace std::string_view_literals;
inline constexpr std::string_view ${NAME} = R\"embedded(${text})embedded\"sv;
}
")
