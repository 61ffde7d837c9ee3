// Sampling that only one target has, or that is the same for all.
#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "probes/textures/model/checks.hpp"
#include "probes/textures/targets/common.hpp"

namespace glproof::probes::textures {
namespace {

/// Coordinates, each with what it must give.
class Points {
 public:
  void add(const glm::vec4& coordinate, const Range& answer) {
    runs_.push_back(point(coordinate));
    answers_.push_back(answer);
  }

  void expect_from(Gpu& gpu, const KnownTexture& texture, std::string_view what = "", GLenum enabled = GL_NONE) const {
    const Image seen = gpu.tool<Viewer>().look(plain_lookup(texture.target()), runs_, [&] {
      texture.object().bind();
      if (enabled != GL_NONE) glEnable(enabled);
    });
    expect(seen, reference::generate(seen.size, [&](int x, int) { return answers_.at(x); }), what);
  }

 private:
  std::vector<Run> runs_;
  std::vector<Range> answers_;
};

/// Each layer has one colour of its own.
KnownTexture with_plain_layers(Gpu& gpu, GLenum target) {
  KnownTexture texture(gpu, {target});
  const Block<Color> colors = texture.fresh({1, 1, texture.size().z});
  Block<Color> texels(texture.size(), Color(0));
  for_each_place(texels.size, [&](glm::ivec3 place) { texels.at(place) = colors.texels[place.z]; });
  texture.define(texture.whole(), texels);
  return texture;
}

Range mixed(const KnownTexture& texture, int first, int second, double weight) {
  const Range a = texture.shown(0, {0, 0, first}), b = texture.shown(0, {0, 0, second});
  const Range mean{a.low + (b.low - a.low) * weight, a.high + (b.high - a.high) * weight};
  return mean.widened(glm::abs(a.low - b.low) * reference::filter_slack);
}

void filter_linearly(KnownTexture& texture) {
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) texture.set(filter, GL_LINEAR);
}

void between_slices(Gpu& gpu) {
  KnownTexture texture = with_plain_layers(gpu, GL_TEXTURE_3D);
  filter_linearly(texture);
  const int depth = texture.size().z;
  for (const GLint wrap : {GL_REPEAT, GL_CLAMP_TO_EDGE}) {
    texture.set(GL_TEXTURE_WRAP_R, wrap);
    const auto slice = [&](int z) { return wrap == GL_REPEAT ? (z + depth) % depth : std::clamp(z, 0, depth - 1); };
    Points points;
    for (int z = -2; z <= depth; ++z) {
      for (const double weight : {0.25, 0.5})
        points.add({0.5, 0.5, (z + 0.5 + weight) / depth, 0}, mixed(texture, slice(z), slice(z + 1), weight));
    }
    points.expect_from(gpu, texture, wrap == GL_REPEAT ? "repeating" : "clamped");
  }
}

// OpenGL ES 3.0 section 3.8.10.2: the layer is rounded and clamped, and never filtered.
void layer_choice(Gpu& gpu) {
  KnownTexture texture = with_plain_layers(gpu, GL_TEXTURE_2D_ARRAY);
  filter_linearly(texture);
  Points points;
  for (const auto& [asked, layer] : {std::pair{-3.0, 0}, {0.4, 0}, {0.6, 1}, {1.4, 1}, {1.6, 2}, {2.6, 2}, {9.0, 2}})
    points.add({0.5, 0.5, asked, 0}, texture.shown(0, {0, 0, layer}));
  points.expect_from(gpu, texture);
}

void seamless(Gpu& gpu) {
  KnownTexture texture = with_plain_layers(gpu, GL_TEXTURE_CUBE_MAP);
  filter_linearly(texture);
  Points points;
  for (int face = 0; face < 6; ++face) {
    for (int neighbour = 0; neighbour < 6; ++neighbour) {
      if (face / 2 == neighbour / 2) continue;
      // A quarter of a texel short of the edge, where a texel spans a quarter of a unit.
      const auto middle = [&](int of) { return texture.target().coordinate(texture.size(), glm::vec2(0.5), of); };
      points.add(middle(face) + middle(neighbour) * (15.0F / 16), mixed(texture, face, neighbour, 0.25));
    }
  }
  points.expect_from(gpu, texture, "", is_es(gpu.driver.api()) ? GL_NONE : GL_TEXTURE_CUBE_MAP_SEAMLESS);
}

void border(Gpu& gpu) {
  KnownTexture texture = KnownTexture::filled(gpu);
  const Color color = texture.fresh_color();
  glTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_BORDER_COLOR, glm::value_ptr(glm::vec4(color)));
  texture.set(GL_TEXTURE_WRAP_S, GL_CLAMP_TO_BORDER);
  const glm::vec2 first = 0.5F / glm::vec2(texture.size());
  Points points;
  for (const float outside : {-first.x, 1 + first.x, 3.0F})
    points.add({outside, first.y, 0, 0}, texture.shown(texture.within(color)));
  for (const float t : {first.y, -1.0F}) points.add({first.x, t, 0, 0}, texture.shown(0, glm::ivec3(0)));
  points.expect_from(gpu, texture);
}

void swizzle(Gpu& gpu) {
  KnownTexture texture(gpu);
  Block<Color> texels = texture.fresh(texture.size());
  texture.define(texture.whole(), texels);
  texture.expect_contents("before the swizzle");
  texture.set(GL_TEXTURE_SWIZZLE_R, GL_ALPHA);
  texture.set(GL_TEXTURE_SWIZZLE_G, GL_ONE);
  texture.set(GL_TEXTURE_SWIZZLE_B, GL_RED);
  texture.set(GL_TEXTURE_SWIZZLE_A, GL_GREEN);
  for (Color& texel : texels.texels) texel = {texel.a, 1, texel.r, texel.g};
  texture.note(texture.whole(), texels);
  texture.expect_contents();
}

void sampler_object(Gpu& gpu) {
  KnownTexture texture = KnownTexture::mipmapped(gpu);
  const Sampler sampler = nearest_mipmap_sampler();
  texture.set(GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  texture.expect_contents("with the sampler's filter", [&] { glBindSampler(0, sampler.id()); });
  glSamplerParameteri(sampler.id(), GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  texture.use_levels();
  texture.expect_contents("with the texture's own filter again", [] { glBindSampler(0, 0); });
}

void units(Gpu& gpu) {
  constexpr int most_tried = 32;
  const int count = std::clamp(static_cast<int>(gpu.driver.limit("GL_MAX_TEXTURE_IMAGE_UNITS")), 1, most_tried);
  std::vector<KnownTexture> textures;
  textures.reserve(2 * count);
  for (int i = 0; i < 2 * count; ++i)
    textures.push_back(KnownTexture::filled(gpu, {i % 2 == 0 ? GLenum{GL_TEXTURE_2D} : GL_TEXTURE_CUBE_MAP}));
  const auto bind_all = [&] {
    for (int i = 0; i < 2 * count; ++i) {
      glActiveTexture(GL_TEXTURE0 + i / 2);
      textures[i].object().bind();
    }
  };
  for (int i = 0; i < 2 * count; ++i) {
    const Target& target = textures[i].target();
    Lookup lookup = plain_lookup(target);
    lookup.unit = i / 2;
    const glm::vec4 first_texel = target.coordinate(textures[i].size(), 0.5F / glm::vec2(textures[i].size()), 0);
    expect(gpu.tool<Viewer>().look(lookup, {point(first_texel)}, bind_all), {textures[i].shown(0, glm::ivec3(0))},
           fmt::format("{} on unit {}", target.title, lookup.unit));
  }
}

void view(Gpu& gpu) {
  constexpr int first_level = 1, layer = 2;
  KnownTexture array(gpu, {GL_TEXTURE_2D_ARRAY});
  array.allocate_storage(array.level_count());
  const gl::Texture part;
  KnownTexture record(gpu, {GL_TEXTURE_2D, "rgba8", array.whole(first_level).in_layer(0).size});
  record.use_levels();
  glTextureView(part.id(), GL_TEXTURE_2D, array.object().id(), GL_RGBA8, first_level, record.level_count(), layer, 1);
  gl::set_filters(part, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
  gl::set_wrap(part, GL_CLAMP_TO_EDGE);
  for (const char* when : {"before its first use", "after it was sampled"}) {
    for (int level = 0; level < array.level_count(); ++level) array.update(array.whole(level));
    for (int level = 0; level < record.level_count(); ++level)
      record.note(record.whole(level), array.record(array.whole(first_level + level).in_layer(layer)));
    record.expect_contents(when, [&] { part.bind(); });
  }
}

}  // namespace

Sampler nearest_mipmap_sampler() {
  Sampler sampler;
  glSamplerParameteri(sampler.id(), GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
  glSamplerParameteri(sampler.id(), GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glSamplerParameteri(sampler.id(), axis, GL_CLAMP_TO_EDGE);
  return sampler;
}

Checks sampling_checks() {
  const auto id = [](const char* target, const char* operation) {
    return engine::Id("texture", {{"target", target}, {"operation", operation}});
  };
  return {
      check(id("3d", "linear"),
            {"Filters between the slices of a 3D texture, and past its ends with each wrap mode.",
             "Sample two slices and mix them in the shader.", "Volumes and colour lookup tables show bands."},
            target(GL_TEXTURE_3D).exists, between_slices),
      check(id("2d-array", "layer-choice"),
            {"Samples an array texture between its layers and beyond them, which must give the nearest layer.",
             "Round and clamp the layer in the shader.", "Materials show a neighbouring layer of an array texture."},
            target(GL_TEXTURE_2D_ARRAY).exists, layer_choice),
      check(id("cube", "seamless"),
            {"Filters across each edge of a cube map.", "Make the texels along each edge equal in both faces.",
             "Skies and reflections show the edges of the cube."},
            gl(3, 2) | es(3, 0), seamless),
      check(id("2d", "border"),
            {"Samples past the edges of a texture that has a border colour on one axis.",
             "Test the coordinates in the shader.",
             "Decals and shadow maps smear their edges over all that lies outside."},
            gl() | es(3, 2), border),
      check(id("2d", "swizzle"),
            {"Reorders a texture's channels with GL_TEXTURE_SWIZZLE.", "Reorder the channels in the shader.",
             "Fonts and images in another channel order have wrong colours."},
            gl(3, 3) | gl("ARB_texture_swizzle") | (es(3, 0) & spec::native()), swizzle),
      check(id("2d", "sampler-object"),
            {"Overrides a texture's filter with a sampler object, and then unbinds that.",
             "Set filters and wrap modes on the texture.", "Textures are sampled with the wrong filter."},
            facilities().samplers, sampler_object),
      check(id("2d", "units"),
            {"Binds a 2D texture and a cube map to each fragment unit, up to 32, and samples each.",
             "Use only the units below the one that the evidence names.", "Materials with many textures mix them up."},
            rules::shaders, units),
      check(id("2d-array", "view"),
            {"Samples one layer and some levels of an array texture through a 2D view.",
             "Sample the array itself, or copy the layer out.", "A texture view shows the wrong part of its texture."},
            gl(4, 3) | (gl(4, 2) & gl("ARB_texture_view")), view),
  };
}

}  // namespace glproof::probes::textures
