#include <fmt/format.h>

#include <algorithm>

#include "core/base/error.hpp"
#include "shader/model/stand_ins.hpp"
#include "shader/read/builder.hpp"

namespace glproof::shader {
namespace {

/// Six square faces side by side or one above another, in GL's order from the left or the top; else the one picture on
/// every face. GL has a face's top row first.
Pixels cube_faces(const Pixels& picture) {
  const auto [width, height] = picture.size;
  const bool is_row = width == 6 * height, is_column = height == 6 * width;
  const int side = is_row ? height : is_column ? width : std::min({width, height, 1024});
  const Pixels turned = upside_down(is_row || is_column ? picture : stretched(picture, {side, side}, picture.channel));
  return make_pixels({side, 6 * side}, picture.channel, [&](int x, int row) {
    return turned.at(x + (is_row ? row / side * side : 0), is_column ? row : row % side);
  });
}

}  // namespace

std::optional<std::string> Builder::given_texture(const std::string& pass, const std::string& sampler,
                                                  bool reads_buffer, const std::string& image) {
  std::vector<std::string> names{pass + '.' + sampler};
  if (!reads_buffer) names.push_back(sampler);
  if (!reads_buffer && !image.empty()) names.push_back(image);
  for (const std::string& name : names) offer("--texture", name);
  for (const std::string& name : names) {
    if (const auto given = options.textures.find(name); given != options.textures.end()) return given->second;
  }
  return std::nullopt;
}

Pixels Builder::load_image(const std::string& path) {
  if (path == previous_frame) refuse(fmt::format("{} is only for a sampler2D of a shader with one pass", path));
  Pixels pixels = files.image(path);
  if ((image_bytes_ += pixels.data.size()) > max_image_bytes)
    refuse(fmt::format("with {}, its images take more than the limit of {} MiB", path, max_image_bytes >> 20));
  return pixels;
}

Source Builder::add_image(Image image, const std::string& key) {
  const auto [known, is_new] = images_.emplace(key, static_cast<int>(pipeline.images.size()));
  if (is_new) pipeline.images.push_back(std::move(image));
  return {Source::Kind::image, known->second};
}

Source Builder::image_from(const std::string& path, const Sampler& sampler, Decoding decoding) {
  const std::string key = fmt::format("{} {} {} {} {}", path, static_cast<int>(sampler.shape),
                                      static_cast<int>(sampler.numbers), decoding.is_srgb, decoding.is_upside_down);
  if (images_.contains(key)) return add_image({}, key);
  Image image{path.substr(folder_of(path).size()), sampler.shape};
  image.pixels = load_image(path);
  if (decoding.is_upside_down && sampler.shape == Shape::flat) image.pixels = upside_down(image.pixels);
  if (sampler.shape == Shape::cube) image.pixels = cube_faces(image.pixels);
  if (sampler.shape == Shape::volume) {
    if (image.pixels.size.height % image.pixels.size.width != 0)
      throw InputError(path + ": a sampler3D needs square slices, one above another");
    image.pixels = upside_down(image.pixels);
  }
  if (sampler.numbers == Numbers::floats && image.pixels.channel == Channel::byte) {
    image.format = decoding.is_srgb ? "srgb8_alpha8" : "rgba8";
  } else {
    image.pixels = converted(image.pixels, channel_for(sampler.numbers));
    image.format = widest_format(spec::Layout::rgba, sampler.numbers).name;
  }
  return add_image(std::move(image), key);
}

Source Builder::stand_in(Image image, const Sampler& sampler, const std::string& missing) {
  if (sampler.numbers != Numbers::floats)
    refuse(fmt::format("nothing feeds the integer sampler {0}; give --texture {0}=FILE", sampler.name));
  if (!missing.empty()) {
    note(fmt::format("{0}: {1} stands in for {2}; --texture {0}=FILE replaces it", sampler.name,
                     describe(image.stand_in), missing));
  }
  image.name = sampler.name;
  image.shape = sampler.shape;
  const std::string key = fmt::format("{} {} {} {} {} {}", static_cast<int>(image.stand_in), image.side, image.variant,
                                      static_cast<int>(image.shape), image.format, image.is_upside_down);
  return add_image(std::move(image), key);
}

Source Builder::any_stand_in(const Sampler& sampler, const std::string& missing) {
  if (sampler.shape == Shape::cube) return stand_in({.stand_in = StandIn::sky}, sampler, missing);
  if (sampler.shape == Shape::volume) return stand_in({.stand_in = StandIn::noise, .side = 32}, sampler, missing);
  const auto is_filmed = [](const Image& image) { return image.stand_in == StandIn::filmed; };
  std::vector<Image> filmed;
  std::ranges::copy_if(pipeline.images, std::back_inserter(filmed), is_filmed);
  const auto variant = std::ranges::find(filmed, sampler.name, &Image::name) - filmed.begin();
  return stand_in({.stand_in = StandIn::filmed, .variant = static_cast<int>(variant)}, sampler, missing);
}

}  // namespace glproof::shader
