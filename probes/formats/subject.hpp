#pragma once

#include "core/spec/format.hpp"
#include "probes/formats/lookup.hpp"
#include "probes/vocabulary.hpp"

namespace glproof::probes {

using Ranges = reference::Grid<Range>;

/// One format in one context: the values to try in it, and how exactly they must come back.
class Subject {
 public:
  /// Throws gl::Wrong if there can be no texture of the format.
  Subject(Gpu& context, const spec::Format& under_test);

  Gpu& gpu;
  const spec::Format& format;

  /// Stored values that differ in every channel: the extremes first, then runs of neighbours that need every bit.
  [[nodiscard]] Image test_values(Size size) const;

  /// As `test_values`, within what a draw can write.
  [[nodiscard]] Image drawable_values(Size size) const;

  /// Whether a draw can write colours outside [0, 1].
  [[nodiscard]] bool draws_unclamped() const;

  /// `stored`, give or take so many steps of the bits that the driver owes. Whole numbers are always exact.
  [[nodiscard]] Range within(const Color& stored, double steps) const;

  /// What may be stored after an upload of `stored`, or after a draw of it.
  [[nodiscard]] Range after_upload(const Color& stored) const;
  [[nodiscard]] Range after_draw(const Color& stored) const;

  /// What sampling may give for a texel whose stored value is in `stored`.
  [[nodiscard]] Range sampled(const Range& stored) const;

  /// Samples a texture of this format, after putting it in that state.
  [[nodiscard]] Image sample(const gl::Texture& texture, Size size, Lookup lookup = Lookup::plain,
                             glm::vec2 origin = {0, 0}, glm::vec2 extent = {1, 1}) const;

 private:
  [[nodiscard]] Color float_value(int serial, bool unit_range) const;
  [[nodiscard]] Image values(Size size, bool unit_range) const;

  spec::Bits owed_;
};

/// The grid of `range_of(texel)` for each texel.
Ranges expect_each(const Image& image, auto range_of) {
  return reference::generate(image.size, [&](int x, int y) { return range_of(image.at(x, y)); });
}

/// A row is enough for most checks. Its width is a power of two, as old drivers need.
inline constexpr Size row{16, 1};

/// An experiment on one format. Its observation says how the texture was made, if that was unusual.
engine::Experiment on_format(const spec::Format& format, Observation (*experiment)(const Subject&));

/// For Check::can_try. Without a route the texture would have some other format, and without `entry_points` the calls
/// cannot be made.
inline auto with_route(const spec::Format& format, const Rule& entry_points) {
  return [&format, entry_points](const spec::Capabilities& context) {
    const bool is_desktop_stencil = format.layout == spec::Layout::stencil && !is_es(context.api);
    return (is_desktop_stencil || format.support.texture.is_within_reach(context)) && entry_points.holds(context);
  };
}

}  // namespace glproof::probes
