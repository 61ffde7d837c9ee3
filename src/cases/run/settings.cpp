#include "cases/run/settings.hpp"

#include <algorithm>
#include <array>
#include <glm/common.hpp>
#include <glm/gtc/type_precision.hpp>

#include "core/reference/image.hpp"
#include "core/spec/rules.hpp"
#include "engine/gl/texture.hpp"

namespace glproof::cases {
namespace {

using reference::Color;

const std::array<Color, 4> red_green_blue_white{{{1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 1, 1}, {1, 1, 1, 1}}};

/// Tiles a level with four colours, from the bottom left on, each half as long as the level.
void upload_quarters(int level, Size size, const std::array<Color, 4>& colors, bool repeats) {
  const auto half = [&](int at, int side) { return repeats ? at / std::max(side / 2, 1) % 2 : int{at >= side / 2}; };
  const auto image = reference::generate(size, [&](int x, int y) {
    const Color color = colors.at(2 * half(y, size.height) + half(x, size.width));
    return glm::u8vec4(glm::round(glm::clamp(color, 0.0, 1.0) * 255.0));
  });
  glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               image.texels.data());
}

void reset_projection() {
  glMatrixMode(GL_PROJECTION);
  glLoadIdentity();
  glMatrixMode(GL_MODELVIEW);
}

void set_projection(double left, double right, double bottom, double top) {
  reset_projection();
  glMatrixMode(GL_PROJECTION);
  glOrtho(left, right, bottom, top, -1, 1);
  glMatrixMode(GL_MODELVIEW);
}

}  // namespace

Settings::Settings(const gl::Driver& driver, Size target) : driver_(driver), target_(target) {
  // A case counts on GL's own defaults, which the known state departs from.
  if (!has_fixed_function(driver.api()) || !driver.has(spec::rules::clamp_switch)) return;
  glClampColor(GL_CLAMP_VERTEX_COLOR, GL_TRUE);
  glClampColor(GL_CLAMP_FRAGMENT_COLOR, GL_FIXED_ONLY);
}

Settings::~Settings() {
  std::for_each(undo_.rbegin(), undo_.rend(), [](const auto& undo) { undo(); });
  glActiveTexture(GL_TEXTURE0);
}

void Settings::apply(const Command& command) {
  const std::vector<double>& n = command.numbers;
  const auto first = static_cast<GLenum>(command.verb == Verb::ortho || command.verb == Verb::color ? 0 : GLint(n[0]));
  switch (command.verb) {
    case Verb::texture_rgbw:
    case Verb::texture_checkerboard:
    case Verb::texture_miptree:
      return add_texture(command);
    case Verb::texture_parameter:
      if (!textures_.empty()) glTexParameteri(GL_TEXTURE_2D, first, static_cast<GLint>(n[1]));
      return;
    case Verb::enable:
      return enable(first);
    case Verb::disable:
      return glDisable(first);
    case Verb::patch_vertices:
      undo_.emplace_back([] { glPatchParameteri(GL_PATCH_VERTICES, 3); });
      return glPatchParameteri(GL_PATCH_VERTICES, static_cast<GLint>(first));
    case Verb::provoking_vertex:
      undo_.emplace_back([] { glProvokingVertex(GL_LAST_VERTEX_CONVENTION); });
      return glProvokingVertex(first);
    case Verb::shade_model:
      undo_.emplace_back([] { glShadeModel(GL_SMOOTH); });
      return glShadeModel(first);
    case Verb::ortho:
      undo_.emplace_back(reset_projection);
      return n.size() == 4 ? set_projection(n[0], n[1], n[2], n[3])
                           : set_projection(0, target_.width, 0, target_.height);
    case Verb::color:
      undo_.emplace_back([] { glColor4f(1, 1, 1, 1); });
      return glColor4dv(n.data());
    case Verb::texcoord:
      undo_.emplace_back([first] { glMultiTexCoord4f(GL_TEXTURE0 + first, 0, 0, 0, 1); });
      return glMultiTexCoord4dv(GL_TEXTURE0 + first, &n[1]);
    case Verb::clip_plane:
      undo_.emplace_back([first] { glClipPlane(GL_CLIP_PLANE0 + first, std::array<double, 4>{}.data()); });
      return glClipPlane(GL_CLIP_PLANE0 + first, &n[1]);
    default:
      return;
  }
}

void Settings::enable(GLenum capability) {
  undo_.emplace_back([capability] { glDisable(capability); });
  glEnable(capability);
}

void Settings::add_texture(const Command& command) {
  const std::vector<double>& n = command.numbers;
  const auto size_at = [&](int at) { return Size{static_cast<int>(n[at]), static_cast<int>(n[at + 1])}; };
  const GLenum unit = GL_TEXTURE0 + static_cast<GLenum>(n[0]);
  glActiveTexture(unit);
  textures_.push_back(gl::empty_texture());
  if (has_fixed_function(driver_.api())) {
    enable(GL_TEXTURE_2D);
    undo_.emplace_back([unit] { glActiveTexture(unit); });
  }
  if (command.verb == Verb::texture_rgbw) return upload_quarters(0, size_at(1), red_green_blue_white, false);
  if (command.verb == Verb::texture_miptree) {
    gl::set_filters(textures_.back(), GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
    for (int level = 0; level < 4; ++level) {
      const Color color = red_green_blue_white.at(level);
      upload_quarters(level, {8 >> level, 8 >> level}, {color, color, color, color}, false);
    }
    return;
  }
  const Color one(n[4], n[5], n[6], n[7]), other(n[8], n[9], n[10], n[11]);
  upload_quarters(static_cast<int>(n[1]), size_at(2), {one, other, other, one}, true);
  if (is_es(driver_.api())) return;
  gl::set_wrap(textures_.back(), GL_CLAMP_TO_BORDER);
  glTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_BORDER_COLOR, std::array{1.0F, 0.0F, 0.0F, 1.0F}.data());
}

}  // namespace glproof::cases
