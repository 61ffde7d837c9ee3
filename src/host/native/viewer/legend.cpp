#include "legend.hpp"

#include <stb/stb_easy_font.h>

#include <algorithm>
#include <vector>

namespace glproof::viewer {

void draw_legend(const gl::Driver& driver, gl::Painter& painter, Size size, std::string text) {
  constexpr int border = 3, most_corners_a_letter = 64;
  std::ranges::replace_if(
      text, [](char letter) { return letter != '\n' && (letter < ' ' || letter > '~'); }, '?');
  struct Corner {
    float x, y, z;
    std::uint32_t color;
  };
  std::vector<Corner> corners(most_corners_a_letter * text.size());
  const int quads = stb_easy_font_print(border, border, text.data(), nullptr, corners.data(),
                                        static_cast<int>(corners.size() * sizeof(Corner)));
  const int scale = std::clamp(size.width / 480, 1, 4);
  const Size strip{size.width, scale * (stb_easy_font_height(text.data()) + border)};
  std::vector<glm::vec3> triangles;
  for (int quad = 0; quad < quads; ++quad) {
    for (const int index : {0, 1, 2, 0, 2, 3}) {
      const Corner& corner = corners[4 * quad + index];
      triangles.emplace_back(2 * corner.x * scale / strip.width - 1, 1 - 2 * corner.y * scale / strip.height, 0);
    }
  }
  glViewport(0, 0, strip.width, strip.height);
  glEnable(GL_BLEND);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  painter.paint_plainly(painter.quad(), {0, 0, 0, 0.7});
  glDisable(GL_BLEND);
  painter.paint_plainly(gl::Mesh(driver, GL_TRIANGLES, std::move(triangles)), {1, 1, 1, 1});
}

}  // namespace glproof::viewer
