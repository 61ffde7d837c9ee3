// Each setting of the pixel store, in each direction, with client memory and with a buffer.
#include <fmt/format.h>

#include <algorithm>

#include "engine/gl/enum_names.hpp"
#include "probes/textures/model/checks.hpp"
#include "probes/textures/transfers/memory.hpp"

namespace glproof::probes::textures {
namespace {

/// No block here is wider than 5 pixels or higher than 4, so no rows overlap, which WebGL forbids.
struct Setting {
  const char* name;
  const char* title;
  std::vector<Store> stores;
  Rule to_unpack, to_pack;
  const char* remedy;
  bool needs_layers = false;
};

std::vector<Setting> settings() {
  const Rule modern = gl() | es(3, 0), rows = modern | es("EXT_unpack_subimage"),
             pack_rows = modern | es("NV_pack_subimage");
  return {
      {"alignment",
       "each alignment",
       {{1}, {2}, {.alignment = 4, .offset = 48}, {8}},
       rules::always,
       rules::always,
       "Pad the rows to a multiple of 8 bytes, so that the alignment does not matter."},
      {"row-length",
       "a row length",
       {{1, 7}, {.alignment = 8, .row_length = 11, .offset = 48}},
       rows,
       pack_rows,
       "Copy the rows so that they follow one another, and leave the row length at 0."},
      {"skip",
       "skipped rows and pixels",
       {{.skip_rows = 1}, {4, 9, 3, 2}},
       rows,
       pack_rows,
       "Add the skipped rows and pixels to the pointer or the offset."},
      {"images",
       "an image height and skipped images",
       {{.image_height = 6}, {.skip_images = 1}, {4, 7, 1, 2, 7, 2}},
       modern,
       {},
       "Transfer one layer a call.",
       true},
      {"swap-bytes", "swapped bytes", {{.swap_bytes = 1}}, gl(), gl(), "Swap the bytes on the CPU."},
  };
}

/// Pixels of 1, 2, 3, 4 and 8 or 16 bytes, in bytes, shorts and floats.
constexpr std::array unpacked_formats{"rgba8", "rgb8", "r8", "luminance8", "rgb565", "rgba16f", "rgba8ui"};

bool can_sample(const Gpu& gpu, const char* name) {
  const spec::Format& format = spec::format(name);
  return gpu.driver.has(format.support.texture) && (!format.is_integer() || gpu.driver.has(rules::integer_shaders));
}

Box inner_part(const KnownTexture& texture) {
  const int layers = texture.size().z;
  return {0, {2, 1, layers > 1 ? 1 : 0}, {5, 3, std::min(2, layers)}};
}

/// WebGL forbids that.
bool rows_reach_next_layer(const Store& store, glm::ivec3 size) {
  return size.z > 1 && store.skip_rows != 0 && store.image_height == 0;
}

void unpack_to(Gpu& gpu, const Shape& shape, const Setting& setting, Memory memory) {
  KnownTexture large = KnownTexture::filled(gpu, shape);
  KnownTexture small(gpu, {shape.target, shape.format, {2, 4, std::min(2, large.size().z)}});
  for (const Store& store : setting.stores) {
    if (rows_reach_next_layer(store, large.size())) continue;
    const std::string what = fmt::format("{} of {}, {}", large.target().title, shape.format, store.describe());
    in_case("glTexSubImage to " + what, [&] {
      unpack_into(gpu, large, inner_part(large), store, memory);
      large.expect_contents();
    });
    in_case("glTexImage to " + what, [&] {
      unpack_into(gpu, small, small.whole(), store, memory, Upload::image);
      small.expect_contents();
    });
  }
}

void unpack(const Setting& setting, Memory memory, Gpu& gpu) {
  for (const char* format : unpacked_formats) {
    if (!setting.needs_layers && can_sample(gpu, format)) unpack_to(gpu, {GL_TEXTURE_2D, format}, setting, memory);
  }
  for (const GLenum kind : {GL_TEXTURE_3D, GL_TEXTURE_2D_ARRAY}) {
    if (gpu.driver.has(target(kind).exists)) unpack_to(gpu, {kind, "rgb8"}, setting, memory);
  }
}

/// The pair that every driver must take, and on desktop GL some more that give other pixel sizes.
std::vector<spec::Transfer> pack_transfers(const Gpu& gpu, const spec::Format& format) {
  if (is_es(gpu.driver.api()) || format.internal != GL_RGBA8)
    return {spec::read_transfer(format, gpu.driver.capabilities())};
  return {{GL_RGBA, GL_UNSIGNED_BYTE}, {GL_BGRA, GL_UNSIGNED_BYTE},       {GL_RGB, GL_UNSIGNED_BYTE},
          {GL_RED, GL_UNSIGNED_BYTE},  {GL_RGB, GL_UNSIGNED_SHORT_5_6_5}, {GL_RGBA, GL_FLOAT}};
}

std::string case_name(const char* source, spec::Transfer transfer, const Store& store) {
  return fmt::format("{} as {} and {}, {}", source, gl::enum_name(transfer.format), gl::enum_name(transfer.type),
                     store.describe());
}

void pack(const Setting& setting, Memory memory, Gpu& gpu) {
  for (const char* name : {"rgba8", "rgba8ui", "rgba32f"}) {
    const spec::Format& format = spec::format(name);
    if (format.internal != GL_RGBA8 && !gpu.driver.has(format.support.target)) continue;
    const Surface source(gpu, name);
    for (const spec::Transfer transfer : pack_transfers(gpu, format)) {
      for (const Store& store : setting.stores) {
        in_case(case_name(name, transfer, store),
                [&] { expect_packed(gpu, source.color, inner_part(source.color), store, memory, transfer); });
      }
    }
  }
}

void get_image(const Setting& setting, Memory memory, Gpu& gpu) {
  for (const Target& target : targets()) {
    // Whether rows are skipped before a 1D image is not the same in all versions.
    if (!gpu.driver.has(target.exists) || target.dimensions < (setting.needs_layers ? 3 : 2)) continue;
    const glm::ivec3 size = target.has_levels() ? glm::ivec3(4, 4, target.usual_size.z) : glm::ivec3(2, 2, 1);
    const KnownTexture texture = KnownTexture::mipmapped(gpu, {target.value, "rgba8", size});
    const Box level = texture.whole(target.has_levels() ? 1 : 0);
    const Box box = target.layers == Layers::faces ? level.in_layer(4) : level;
    for (const spec::Transfer transfer : {spec::Transfer{GL_RGB, GL_UNSIGNED_BYTE}, {GL_RGBA, GL_FLOAT}}) {
      for (const Store& store : setting.stores) {
        if (rows_reach_next_layer(store, box.size)) continue;
        const Layout layout{store, box.size, transfer};
        PixelMemory pixels(gpu.driver, Direction::pack, memory, reference::Bytes(layout.length(), Layout::filler));
        const UsingStore in_use(Direction::pack, store);
        glGetTexImage(texture.object().image_target(box.origin.z), box.level, transfer.format, transfer.type,
                      pixels.at(store.offset));
        in_case(case_name(target.title, transfer, store), [&] {
          layout.expect_in(pixels.contents(), as_packed(texture.record(box), texture.format(), transfer));
        });
      }
    }
  }
}

/// Pixels that the driver must convert on their way in (OpenGL ES 3.0 table 3.2; desktop GL converts any).
void convert(Memory memory, Gpu& gpu) {
  struct Conversion {
    const char* format;
    spec::Transfer transfer;
    Rule allowed;
  };
  const Rule both = gl() | es(3, 0);
  for (const auto& [format, transfer, allowed] :
       std::vector<Conversion>{{"rgba8", {GL_BGRA, GL_UNSIGNED_BYTE}, gl()},
                               {"rgba8", {GL_RGB, GL_UNSIGNED_BYTE}, gl()},
                               {"rgba8", {GL_RGBA, GL_FLOAT}, gl()},
                               {"rgba8", {GL_RGBA, GL_UNSIGNED_SHORT}, gl()},
                               {"rgba8", {GL_BGRA, GL_UNSIGNED_SHORT_1_5_5_5_REV}, gl()},
                               {"rgba8", {GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV}, gl()},
                               {"rgb8", {GL_RGBA, GL_UNSIGNED_BYTE}, gl()},
                               {"rgb565", {GL_RGB, GL_UNSIGNED_BYTE}, both},
                               {"rgba4", {GL_RGBA, GL_UNSIGNED_BYTE}, both},
                               {"rgba16f", {GL_RGBA, GL_HALF_FLOAT}, facilities().version_3}}) {
    if (!gpu.driver.has(allowed) || !can_sample(gpu, format)) continue;
    KnownTexture texture = KnownTexture::filled(gpu, {GL_TEXTURE_2D, format});
    const Store store{.alignment = 4};
    in_case(case_name(format, transfer, store), [&, transfer = transfer] {
      unpack_into(gpu, texture, texture.whole(), store, memory, Upload::image, transfer);
      unpack_into(gpu, texture, inner_part(texture), store, memory, Upload::sub_image, transfer);
      texture.expect_contents();
    });
  }
}

}  // namespace

Checks transfer_checks() {
  Checks checks;
  for (const Memory memory : {Memory::client, Memory::buffer}) {
    const bool is_buffer = memory == Memory::buffer;
    const Rule has_memory = is_buffer ? rules::pixel_buffers : rules::always;
    const char* place = is_buffer ? "a pixel buffer" : "client memory";
    const auto id = [&](const char* operation, const char* setting) {
      return engine::Id("transfer",
                        {{"operation", operation}, {"setting", setting}, {"memory", is_buffer ? "buffer" : "client"}});
    };
    for (const Setting& setting : settings()) {
      const auto wording = [&](const char* what, const char* affects) {
        return engine::Wording{fmt::format(fmt::runtime(what), place, setting.title), setting.remedy,
                               fmt::format(fmt::runtime(affects), place, setting.title)};
      };
      checks.push_back(check(id("unpack", setting.name),
                             wording("Uploads pixels of several sizes from {} of just the length needed, with {}.",
                                     "Images uploaded from {} with {} are skewed or shifted."),
                             setting.to_unpack & has_memory, std::bind_front(unpack, setting, memory)));
      if (!setting.needs_layers) {
        checks.push_back(check(id("pack", setting.name),
                               wording("Reads an FBO into {}, with {}. No other byte may change.",
                                       "Pixels read into {} with {} are skewed, or overwrite other data."),
                               with_target(setting.to_pack & has_memory), std::bind_front(pack, setting, memory)));
      }
      checks.push_back(check(id("get-image", setting.name),
                             wording("Reads a level of each target into {} with glGetTexImage, with {}.",
                                     "Textures read into {} with {} are skewed, or overwrite other data."),
                             gl() & has_memory, std::bind_front(get_image, setting, memory)));
    }
    checks.push_back(check(id("unpack", "conversion"),
                           {fmt::format("Uploads pixels from {} in a type or order other than the texture's.", place),
                            "Convert the pixels to the texture's own format on the CPU.",
                            fmt::format("Images that are converted on their way from {} have wrong colours.", place)},
                           (gl() | es(3, 0)) & has_memory, std::bind_front(convert, memory)));
  }
  return checks;
}

}  // namespace glproof::probes::textures
