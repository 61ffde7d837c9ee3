#include <fmt/format.h>

#include <algorithm>
#include <glm/glm.hpp>
#include <span>

#include "probes/cells/bytes.hpp"
#include "probes/compute/words.hpp"

namespace glproof::probes::cells {
namespace {

constexpr Size image_size{4, 2};

// OpenGL 4.6 table 8.26. ES 3.1 has those of the first list (table 8.27).
constexpr std::array formats_everywhere{"rgba32f",  "rgba16f", "r32f",   "rgba8", "rgba8_snorm",
                                        "rgba32i",  "rgba16i", "rgba8i", "r32i",  "rgba32ui",
                                        "rgba16ui", "rgba8ui", "r32ui"};
constexpr std::array desktop_formats{
    "rg32f", "rg16f",        "r11f_g11f_b10f", "r16f",      "rgba16",    "rgb10_a2", "rg16",  "rg8",   "r16",
    "r8",    "rgba16_snorm", "rg16_snorm",     "rg8_snorm", "r16_snorm", "r8_snorm", "rg32i", "rg16i", "rg8i",
    "r16i",  "r8i",          "rgb10_a2ui",     "rg32ui",    "rg16ui",    "rg8ui",    "r16ui", "r8ui"};

/// The format's extremes, and values between that it holds exactly. Absent channels are as a load gives them.
Image texels_for(const spec::Format& format, int first_key) {
  const Range limits = format.is_float() ? Range{Color(0), Color(1000)} : reference::limits_of(format);
  return reference::generate(image_size, [&](int x, int y) {
    const Color share = y == 0 && x < 2 ? Color((x + first_key) % 2) : color_of(first_key + y * image_size.width + x);
    Color texel = reference::quantize(format, glm::mix(limits.low, limits.high, share));
    for (int channel = 0; channel < 4; ++channel) {
      if (format.bits[channel] == 0) texel[channel] = channel == 3 ? 1 : 0;
    }
    return texel;
  });
}

spec::Transfer as_words(const spec::Format& format) {
  if (!format.is_integer()) return {GL_RGBA, GL_FLOAT};
  return {GL_RGBA_INTEGER, static_cast<GLenum>(format.kind == spec::Kind::signed_integer ? GL_INT : GL_UNSIGNED_INT)};
}

/// A store may round either way. `steps` is for that, and the rest for arithmetic.
void expect_loaded(const gl::Buffer& buffer, const spec::Format& format, const Image& texels, double steps,
                   const char* what) {
  Image loaded = texels;
  loaded.texels = reference::unpack(bytes_of(read_words(buffer, 4 * texels.texels.size())), as_words(format));
  const auto right = [&](int x, int y) {
    const Color& texel = texels.at(x, y);
    if (format.is_integer()) return reference::around(texel);
    return reference::around(texel,
                             reference::step_at(format, format.bits, texel) * steps + glm::abs(texel) * 1e-5 + 1e-7);
  };
  expect(loaded, reference::generate(texels.size, right), what);
}

using Formats = std::vector<const spec::Format*>;

/// Each format has two image units and a storage binding.
std::string image_source(const Formats& formats) {
  std::string declarations, statements;
  for (std::size_t number = 0; number < formats.size(); ++number) {
    const spec::Format& format = *formats[number];
    const char* prefix = !format.is_integer() ? "" : format.kind == spec::Kind::signed_integer ? "i" : "u";
    declarations += fmt::format(R"(
layout({1}, binding = {3}) readonly uniform HIGHP {2}image2D source{0};
layout({1}, binding = {4}) writeonly uniform HIGHP {2}image2D target{0};
layout(std430, binding = {0}) buffer Texels{0} {{ {2}vec4 texels{0}[]; }};)",
                                number, format.name, prefix, 2 * number, 2 * number + 1);
    statements += fmt::format(R"(
  imageStore(target{0}, place, texels{0}[gl_LocalInvocationIndex]);
  texels{0}[gl_LocalInvocationIndex] = imageLoad(source{0}, place);)",
                              number);
  }
  return fmt::format(R"(
layout(local_size_x = 4, local_size_y = 2) in;{}
void main() {{
  ivec2 place = ivec2(gl_LocalInvocationID.xy);{}
}})",
                     declarations, statements);
}

/// Two images of a format, and a buffer with what is to be stored, which the shader replaces by what it loaded.
struct ImagePair {
  ImagePair(const gl::Driver& driver, const spec::Format& of) : format(of) {
    for (gl::Texture& image : images) {
      image = gl::empty_texture();
      glTexStorage2D(GL_TEXTURE_2D, 1, format.internal, image_size.width, image_size.height);
      gl::upload_part(driver, image, format, uploaded);
    }
  }

  void bind(GLuint number, int source) const {
    glBindImageTexture(2 * number, images.at(source).id(), 0, GL_FALSE, 0, GL_READ_ONLY, format.internal);
    glBindImageTexture(2 * number + 1, images.at(1 - source).id(), 0, GL_FALSE, 0, GL_WRITE_ONLY, format.internal);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, number, texels.id());
  }

  const spec::Format& format;
  Image uploaded = texels_for(format, 0), stored = texels_for(format, 101);
  std::array<gl::Texture, 2> images;
  gl::Buffer texels = make_buffer(GL_SHADER_STORAGE_BUFFER, reference::pack(stored.texels, as_words(format)));
};

// The loads are judged against an upload. Then the images change places, and the loads judge the stores.
void load_and_store(const Formats& formats, Board& board) {
  board.programs.use_compute(image_source(formats));
  std::vector<ImagePair> pairs;
  for (const spec::Format* format : formats) pairs.emplace_back(board.driver, *format);
  for (const int source : {0, 1}) {
    for (std::size_t number = 0; number < pairs.size(); ++number) pairs[number].bind(number, source);
    glDispatchCompute(1, 1, 1);
    glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT);
    for (const ImagePair& pair : pairs) {
      source == 0 ? expect_loaded(pair.texels, pair.format, pair.uploaded, 0.5, "imageLoad")
                  : expect_loaded(pair.texels, pair.format, pair.stored, 1, "imageStore");
    }
  }
}

// Compiling is what takes the time, so a format shares a program with its neighbours in the list, unless that fails.
void load_and_store_with_neighbours(std::span<const char* const> list, std::size_t index, Board& board) {
  const std::size_t together = is_es(board.driver.api()) ? 2 : 4;  // Every driver has the image units for these.
  const std::size_t first = index / together * together;
  Formats neighbours;
  for (const char* name : list.subspan(first, std::min(together, list.size() - first)))
    neighbours.push_back(&spec::format(name));
  try {
    load_and_store(neighbours, board);
  } catch (const gl::Wrong&) {
    gl::take_error();
    load_and_store({&spec::format(list[index])}, board);
  }
}

struct LayeredTarget {
  const char *name, *glsl_type;
  GLenum target;
};

// Level 1 is written as a whole, and then each layer is bound by itself as a 2D image and read.
void store_in_layers(const LayeredTarget& kind, Board& board) {
  constexpr int layers = 6;
  const gl::Texture texture = gl::empty_texture(kind.target);
  if (kind.target == GL_TEXTURE_CUBE_MAP) {
    glTexStorage2D(kind.target, 2, GL_R32UI, 4, 4);
  } else {
    glTexStorage3D(kind.target, 2, GL_R32UI, 4, 4, kind.target == GL_TEXTURE_3D ? 2 * layers : layers);
  }
  gl::set_filters(texture, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
  board.programs.use_compute(fmt::format(R"(
layout(local_size_x = 2, local_size_y = 2, local_size_z = 6) in;
layout(r32ui, binding = 0) writeonly uniform HIGHP {} image;
void main() {{
  imageStore(image, ivec3(gl_LocalInvocationID), uvec4(uint(100 * imageSize(image).x) + gl_LocalInvocationIndex));
}})",
                                         kind.glsl_type));
  glBindImageTexture(0, texture.id(), 1, GL_TRUE, 0, GL_WRITE_ONLY, GL_R32UI);
  glDispatchCompute(1, 1, 1);
  glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
  board.programs.use_compute(R"(
layout(local_size_x = 2, local_size_y = 2) in;
layout(r32ui, binding = 0) readonly uniform HIGHP uimage2D layer;
layout(std430, binding = 0) buffer Texels { uint texels[]; };
void main() { texels[gl_LocalInvocationIndex] = imageLoad(layer, ivec2(gl_LocalInvocationID.xy)).r; })");
  for (int layer = 0; layer < layers; ++layer) {
    const gl::Buffer texels = storage(0, Words(4));
    glBindImageTexture(0, texture.id(), 1, GL_FALSE, layer, GL_READ_ONLY, GL_R32UI);
    glDispatchCompute(1, 1, 1);
    const std::uint32_t first = 200 + 4 * layer;
    expect_words(texels, {first, first + 1, first + 2, first + 3}, fmt::format("layer {}", layer));
  }
}

}  // namespace

Checks image_checks() {
  const char* affects = "Images that a compute shader makes or filters are black or wrong.";
  Checks checks;
  const auto add = [&](std::span<const char* const> list, const Rule& promised) {
    for (std::size_t index = 0; index < list.size(); ++index) {
      checks.push_back(on_board(row_id("compute", "image", "format", list[index]),
                                {"Loads uploaded texels of this format, and stores others and loads them back.",
                                 "Use an image format that passes, or a storage buffer.", affects},
                                promised, std::bind_front(load_and_store_with_neighbours, list, index)));
    }
  };
  add(formats_everywhere, rules::compute_shaders);
  add(desktop_formats, gl(4, 3));
  for (const LayeredTarget& kind :
       {LayeredTarget{"3d", "uimage3D", GL_TEXTURE_3D}, LayeredTarget{"2d-array", "uimage2DArray", GL_TEXTURE_2D_ARRAY},
        LayeredTarget{"cube", "uimageCube", GL_TEXTURE_CUBE_MAP}}) {
    checks.push_back(on_board(row_id("compute", "image-layers", "type", kind.name),
                              {"Stores to all layers of a mipmap level at once, and loads from each by itself.",
                               "Use 2D textures, and level 0.", affects},
                              rules::compute_shaders, std::bind_front(store_in_layers, kind)));
  }
  return checks;
}

}  // namespace glproof::probes::cells
