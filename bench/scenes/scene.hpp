#pragma once

#include <functional>
#include <glm/vec2.hpp>
#include <memory>
#include <string_view>

#include "bench/scenes/options.hpp"
#include "bench/workloads/resources.hpp"
#include "core/reference/bitmap.hpp"
#include "core/reference/precision.hpp"
#include "engine/gl/canvas.hpp"

namespace glproof::scenes {

using workloads::Resources;

/// All that a picture depends on.
struct Frame {
  Size size;
  double time = 0;                 ///< In seconds.
  glm::dvec2 pointer{0.62, 0.58};  ///< From 0 to 1 across the picture.
  bool is_pressed = false;
};

/// What a picture should be.
struct ExpectedPicture {
  /// The right colours at a place in pixels. It is called from several threads, and a little outside the picture.
  std::function<reference::Range(glm::dvec2 pixel)> at;
  /// How far an edge or a sample may be from its exact place, in pixels. GL snaps vertices to a sixteenth at worst.
  double slack = 0.125;
  /// How far a channel may be outside those colours: a store rounds either way, and arithmetic is inexact.
  double margin = 1.5 / 255;
};

/// What a filtered texture adds to `ExpectedPicture::margin`.
inline constexpr double filtered_margin = 3.5 / 255;

inline reference::Range exactly(const glm::dvec3& color) { return reference::around({color, 1}); }

/// Anything that can be shown. Members may throw the exceptions of engine/gl/errors.hpp.
class Drawing {
 public:
  virtual ~Drawing() = default;

  /// Does the work that goes to FBOs of its own.
  virtual void prepare(const Frame& /*frame*/) {}

  /// Draws to the bound target, which is cleared. May leave the viewport changed.
  virtual void draw(const Frame& frame) = 0;

  /// Both, and leaves the canvas bound.
  void draw_on(const gl::Canvas& canvas, const Frame& frame) {
    prepare(frame);
    canvas.begin();
    draw(frame);
  }
};

/// A drawing that the CPU can do too.
class Scene : public Drawing {
 public:
  virtual ExpectedPicture answer(const Frame& frame) = 0;
};

using Maker = std::unique_ptr<Scene>(Resources&, const SceneOptions&);

/// One of glproof's own scenes. Each has the check scene/NAME and a benchmark.
struct Builtin {
  std::string name;
  Maker* make;
  std::string what;
  spec::Rule promised, optional;
};

const std::vector<Builtin>& builtins();
std::vector<std::string> scene_names();

/// The built-in scene of that name. Throws gl::Unsupported if the context does not offer what it needs.
std::unique_ptr<Scene> make_scene(std::string_view name, Resources& resources, const SceneOptions& options = {});

/// The user's image, or else the test card.
reference::Bitmap image_of(const Resources& resources, const SceneOptions& options);

/// Throws gl::Wrong, with images, if a pixel is wrong. `observed` holds the picture's rows from `first_row` up.
void expect_picture(const Resources& resources, const reference::Bitmap& observed, const ExpectedPicture& answer,
                    std::string_view what, int first_row = 0);

/// Throws gl::Unavailable if the context's shaders are too coarse for any answer to hold.
void require_precise_shaders(const gl::Driver& driver);

}  // namespace glproof::scenes
