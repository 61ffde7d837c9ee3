#include "probes/cells/block_members.hpp"

#include <fmt/format.h>

#include <array>

namespace glproof::probes::cells {

std::span<const BlockMember> block_members() {
  static constexpr auto members = std::to_array<BlockMember>({
      {"scalar", 0, 0, 10, "scalar"},
      {"pair.y", 12, 12, 20, "pair", 0, 0, 1},
      {"triple.z", 24, 24, 30, "triple", 0, 0, 2},
      {"whole", 28, 28, 40, "whole", 0, 0, 0, true},
      {"(flag ? 255 : 0)", 32, 32, 255, "flag", 0, 0, 0, true},
      {"scalars[0]", 48, 36, 50, "scalars[0]"},
      {"scalars[2]", 80, 44, 60, "scalars[0]", 2},
      {"pairs[1].x", 112, 56, 70, "pairs[0]", 1},
      {"triples[1].y", 148, 84, 80, "triples[0]", 1, 0, 1},
      {"small[1][0]", 176, 104, 90, "small", 0, 1, 0},
      {"medium[2][1]", 228, 148, 100, "medium", 0, 2, 1},
      {"by_rows[2][1]", 264, 184, 110, "by_rows", 0, 1, 2},
      {"large[1][3][2]", 392, 312, 120, "large[0]", 1, 3, 2},
      {"items[0].weight", 408, 328, 130, "items[0].weight"},
      {"items[1].place.y", 420, 340, 140, "items[1].place", 0, 0, 1},
      {"last", 432, 352, 150, "last", 0, 0, 0, true},
  });
  return members;
}

std::string block_with_members(std::string_view qualifiers) {
  std::string text = fmt::format(R"(
struct Item {{ vec2 place; float weight; }};
{} Members {{
  float scalar; vec2 pair; vec3 triple; int whole; bool flag;
  float scalars[3]; vec2 pairs[2]; vec3 triples[2];
  mat2 small; mat3 medium; layout(row_major) mat3x2 by_rows; mat4 large[2];
  Item items[2]; uint last;
}};
float member(int row) {{
)",
                                 qualifiers);
  int row = 0;
  for (const BlockMember& member : block_members())
    text += fmt::format("  if (row == {}) return float({});\n", row++, member.expression);
  return text + "  return 0.0;\n}\n";
}

Bytes bytes_of_members(const std::function<int(const BlockMember&)>& offset_of) {
  Bytes bytes;
  for (const BlockMember& member : block_members()) {
    member.is_whole ? put(bytes, offset_of(member), member.value)
                    : put(bytes, offset_of(member), static_cast<float>(member.value));
  }
  return bytes;
}

}  // namespace glproof::probes::cells
