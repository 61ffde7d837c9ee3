// Multisample textures, as targets and as sources.
#include <fmt/format.h>

#include <algorithm>

#include "probes/textures/model/checks.hpp"

namespace glproof::probes::textures {
namespace {

struct MultisampleTarget {
  const char* name;
  GLenum value;
  int layers;
  Lookup fetch;
  Rule exists;
};

constexpr Size multisample_size{8, 4};

int texture_samples(const gl::Driver& driver) {
  const int samples = std::min(4, static_cast<int>(driver.limit("GL_MAX_COLOR_TEXTURE_SAMPLES")));
  if (samples < 2) throw gl::Unsupported("GL_MAX_COLOR_TEXTURE_SAMPLES is below 2, which is allowed");
  return samples;
}

/// ES has only the immutable kind.
gl::Texture multisample_texture(const gl::Driver& driver, const MultisampleTarget& target, int samples) {
  const bool is_immutable = driver.has(gl(4, 3) | es());
  const auto [width, height] = multisample_size;
  gl::Texture texture(target.value);
  texture.bind();
  if (target.layers == 1) {
    (is_immutable ? glTexStorage2DMultisample : glTexImage2DMultisample)(target.value, samples, GL_RGBA8, width, height,
                                                                         GL_TRUE);
  } else {
    (is_immutable ? glTexStorage3DMultisample : glTexImage3DMultisample)(target.value, samples, GL_RGBA8, width, height,
                                                                         target.layers, GL_TRUE);
  }
  gl::throw_on_error("allocating the texture");
  return texture;
}

/// Paints two colours into the bound FBO, and notes them in one layer of `record`.
void paint_two_colors(Gpu& gpu, KnownTexture& record, int layer) {
  paint(gpu, record, record.whole().in_layer(layer));
  paint(gpu, record, rectangle(3, 1, 5, 2).in_layer(layer));
}

void each_sample(const MultisampleTarget& target, Gpu& gpu) {
  const int samples = texture_samples(gpu.driver);
  const gl::Texture texture = multisample_texture(gpu.driver, target, samples);
  // It has a layer for each sample of each layer.
  KnownTexture record(
      gpu, {GL_TEXTURE_2D_ARRAY, "rgba8", {multisample_size.width, multisample_size.height, target.layers * samples}});
  const gl::Framebuffer framebuffer = gl::empty_framebuffer();
  for (int layer = 0; layer < target.layers; ++layer) {
    gl::attach(GL_COLOR_ATTACHMENT0, texture, 0, layer);
    gl::require_complete();
    glEnable(GL_SAMPLE_MASK);
    for (int sample = 0; sample < samples; ++sample) {
      glSampleMaski(0, 1U << sample);
      paint_two_colors(gpu, record, layer * samples + sample);
    }
    glDisable(GL_SAMPLE_MASK);
  }
  std::vector<Run> runs;
  for_each_place(record.size(), [&](glm::ivec3 place) {
    runs.push_back(point(glm::vec4(place.x, place.y, place.z / samples, place.z % samples) + 0.5F));
  });
  const Image seen = gpu.tool<Viewer>().look(target.fetch, runs, [&] { texture.bind(); });
  auto pixel = seen.texels.begin();
  for_each_place(record.size(), [&](glm::ivec3 place) {
    in_case(fmt::format("layer {}, sample {}", place.z / samples, place.z % samples),
            [&] { engine::expect_pixel(*pixel++, record.shown(0, place), place); });
  });
}

void resolve(const MultisampleTarget& target, Gpu& gpu) {
  const gl::Texture texture = multisample_texture(gpu.driver, target, texture_samples(gpu.driver));
  Surface resolved(gpu, "rgba8", nullptr, {multisample_size.width, multisample_size.height, 1});
  const gl::Framebuffer framebuffer = gl::empty_framebuffer();
  gl::attach(GL_COLOR_ATTACHMENT0, texture, 0, target.layers - 1);
  gl::require_complete();
  paint_two_colors(gpu, resolved.color, 0);
  blit(framebuffer, resolved.framebuffer, resolved.whole());
  resolved.expect_contents();
}

}  // namespace

Checks multisample_checks() {
  const Rule desktop = gl(3, 2) & glsl(150);
  const std::vector<MultisampleTarget> table{
      {"2d-multisample",
       GL_TEXTURE_2D_MULTISAMPLE,
       1,
       {"sampler2DMS", "texelFetch(image, ivec2(coordinate), int(coordinate.w))"},
       desktop | es(3, 1)},
      {"2d-multisample-array",
       GL_TEXTURE_2D_MULTISAMPLE_ARRAY,
       2,
       {"sampler2DMSArray", "texelFetch(image, ivec3(coordinate), int(coordinate.w))"},
       desktop | es(3, 2)}};
  Checks checks;
  for (const MultisampleTarget& target : table) {
    const auto id = [&](const char* operation) {
      return engine::Id("texture", {{"target", target.name}, {"operation", operation}});
    };
    checks.push_back(check(id("samples"),
                           {"Draws other colours to each sample of a multisample texture, and fetches each.",
                            "Draw to a multisample renderbuffer, and resolve it with glBlitFramebuffer.",
                            "Custom resolves and deferred shading with multisampling read wrong samples."},
                           target.exists, std::bind_front(each_sample, target)));
    checks.push_back(check(id("resolve"),
                           {"Draws to a multisample texture, and resolves it with glBlitFramebuffer.",
                            "Draw to a multisample renderbuffer instead.", "Antialiased frames are wrong or missing."},
                           target.exists, std::bind_front(resolve, target)));
  }
  return checks;
}

}  // namespace glproof::probes::textures
