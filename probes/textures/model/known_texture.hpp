#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "probes/textures/model/block.hpp"
#include "probes/textures/model/viewer.hpp"
#include "probes/vocabulary.hpp"

namespace glproof::probes::textures {

/// Makes `KnownTexture::fresh` give its first values again.
void restart_patterns();

/// What a texel of undefined contents may hold.
Range anything();

struct Shape {
  GLenum target = GL_TEXTURE_2D;
  const char* format = "rgba8";
  glm::ivec3 size{0};  ///< Of level 0. By default the target's usual size.
};

/// Whether calls find their object bound, or take its name as OpenGL 4.5's direct-state calls do.
enum class Calls { bound, direct };

/// A texture, with a record on the CPU of what each of its texels must hold. Each function that changes the texture
/// changes the record too, and throws Wrong on a GL error. Calls made past it are recorded with `note`.
class KnownTexture {
 public:
  /// It has no image yet. Its filters are nearest, and its edges clamped.
  explicit KnownTexture(Gpu& context, const Shape& shape = {}, Calls calls = Calls::bound);

  /// With fresh texels in level 0, or in every level.
  static KnownTexture filled(Gpu& context, const Shape& shape = {});
  static KnownTexture mipmapped(Gpu& context, const Shape& shape = {});

  [[nodiscard]] const Target& target() const { return *target_; }
  [[nodiscard]] const spec::Format& format() const { return *format_; }
  [[nodiscard]] const gl::Texture& object() const { return object_; }
  [[nodiscard]] spec::Route route() const { return spec::route(*format_, gpu_->driver.capabilities()); }
  [[nodiscard]] int level_count() const { return static_cast<int>(levels_.size()); }
  [[nodiscard]] glm::ivec3 size(int level = 0) const { return levels_.at(level).size; }
  [[nodiscard]] Box whole(int level = 0) const { return {level, glm::ivec3(0), size(level)}; }

  /// Each layer of each level.
  [[nodiscard]] std::vector<Box> images() const;

  /// Random values of the format, unlike those of any other call. Floats lie in [0, 1], and integers in [0, 127].
  Block<Color> fresh(glm::ivec3 size);
  Color fresh_color() { return fresh(glm::ivec3(1)).texels.front(); }

  // Changing it. The box of `define` and `allocate` is a whole level, or one face of a level.
  void define(const Box& box, const Block<Color>& texels);
  void define(const Box& box) { define(box, fresh(box.size)); }
  void allocate(const Box& box);
  void allocate_storage(int levels);
  void update(const Box& box, const Block<Color>& texels);
  void update(const Box& box) { update(box, fresh(box.size)); }
  void set(GLenum parameter, GLint value);

  /// Makes the levels above the base, and records each texel as lying among those that a filter might mix.
  void generate();

  /// Starts a new record, for images of another size or format.
  void reshape(const Shape& shape);

  /// Turns mipmapping on, over all levels or over those from `base` to `last`.
  void use_levels();
  void use_levels(int base, int last);

  /// The bare calls, which take a pointer or an offset as the pixel store and the bound buffer say.
  void tex_image(const Box& box, const void* pixels, std::optional<spec::Transfer> transfer = {}) const;
  void tex_sub_image(const Box& box, const void* pixels, std::optional<spec::Transfer> transfer = {}) const;

  // The record. `steps` is how many of the format's steps a value may be off; whole numbers are exact.
  [[nodiscard]] Block<Range> record(const Box& box) const { return levels_.at(box.level).part(box); }
  [[nodiscard]] Range within(const Color& stored, double steps = 1) const;
  void note(const Box& box, const Block<Range>& values);
  void note(const Box& box, const Block<Color>& texels);
  void note(const Box& box, const Color& color) { note(box, Block(box.size, within(color))); }
  void note_undefined(const Box& box) { note(box, Block(box.size, anything())); }

  /// Samples every texel of the levels in use, and compares it with the record. `prepare` is called with the texture
  /// bound, just before the draw.
  void expect_contents(std::string_view what = "", const std::function<void()>& prepare = {}) const;

  /// What the viewer must show for a texel.
  [[nodiscard]] Range shown(int level, glm::ivec3 place) const { return shown(levels_.at(level).at(place)); }
  [[nodiscard]] Range shown(const Range& stored) const;

  /// Two pixels of a layer, which ask for a level of detail. Use it on levels of one colour.
  [[nodiscard]] Run run_at(int level_of_detail, int layer) const;

 private:
  Gpu* gpu_;
  const Target* target_;
  const spec::Format* format_ = nullptr;
  Calls calls_;
  gl::Texture object_;
  spec::Bits bits_{};
  std::vector<Block<Range>> levels_;
  int base_ = 0, last_ = 0;
};

}  // namespace glproof::probes::textures
