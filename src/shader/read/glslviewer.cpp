// glslViewer compiles one file once a pass, with a macro that says which. Its buffers are floats, linear and repeating.
#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "shader/model/tokens.hpp"
#include "shader/read/readers.hpp"

namespace glproof::shader {
namespace {

struct ViewerBuffer {
  std::string macro, sampler;
};

/// In the order in which they are drawn.
std::vector<ViewerBuffer> viewer_buffers(const Stage& fragment) {
  std::vector<ViewerBuffer> buffers;
  for (const auto& [macro, sampler] : {ViewerBuffer{"BUFFER_", "u_buffer"}, {"DOUBLE_BUFFER_", "u_doubleBuffer"}}) {
    for (int i = 0; i < max_passes; ++i) {
      const std::string number = std::to_string(i);
      if (fragment.tested.contains(macro + number)) buffers.push_back({macro + number, sampler + number});
    }
  }
  return buffers;
}

/// A comment after the declaration gives "WxH" or a scale.
Buffer sized_buffer(std::string_view text, const std::string& sampler) {
  Buffer buffer{sampler};
  const std::size_t declared = text.find(sampler + ';');
  if (declared == std::string_view::npos) return buffer;
  text.remove_prefix(declared + sampler.size() + 1);
  text = text.substr(0, text.find_first_of("\r\n"));
  if (take_token(text) != "/") return buffer;
  const std::string word(next_token(text.substr(std::min(text.find_first_not_of('/'), text.size()))));
  double scale = 0;
  if (const std::optional<Size> size = parse_size(word)) {
    buffer.width = std::to_string(size->width);
    buffer.height = std::to_string(size->height);
  } else if (!is_identifier(word) && std::sscanf(word.c_str(), "%lf", &scale) == 1 && scale > 0) {
    buffer.width += fmt::format(" * {}", scale);
    buffer.height += fmt::format(" * {}", scale);
  }
  return buffer;
}

std::optional<std::string_view> unread_feature(const Stage& fragment) {
  if (fragment.tested.contains("PYRAMID_0") || fragment.uses("u_pyramid0")) return "pyramids";
  if (fragment.tested.contains("FLOOD_0") || fragment.uses("u_flood0")) return "flood fills";
  const bool has_scene =
      std::ranges::any_of(fragment.declarations, [](auto& each) { return each.name.starts_with("u_scene"); });
  if (has_scene && (fragment.tested.contains("POSTPROCESSING") || fragment.tested.contains("SCENE_BUFFER_0")))
    return "post-processing of a 3D scene";
  return std::nullopt;
}

}  // namespace

bool follows_glslviewer(const Builder& builder, const Stage& fragment) {
  const std::vector<ViewerBuffer> buffers = viewer_buffers(fragment);
  const auto is_chosen = [&](const ViewerBuffer& buffer) { return builder.options.defines.contains(buffer.macro); };
  return (!buffers.empty() || unread_feature(fragment)) && std::ranges::none_of(buffers, is_chosen);
}

void read_glslviewer(Builder& builder, const Stage& fragment) {
  if (const auto feature = unread_feature(fragment))
    builder.refuse(fmt::format("it uses glslViewer's {}, which glproof does not run", *feature));
  std::vector<ViewerBuffer> passes = viewer_buffers(fragment);
  for (const ViewerBuffer& each : passes) builder.add_buffer(sized_buffer(builder.sources.text(0), each.sampler));
  const std::vector<Buffer> buffers = builder.pipeline.buffers;
  builder.add_screen();
  passes.emplace_back();
  for (int index = 0; index < std::ssize(passes); ++index) {
    const std::string& macro = passes[index].macro;
    const Defines defines = macro.empty() ? Defines() : Defines{{macro, ""}};
    Draft draft{macro.empty() ? "main" : slug_of(macro),
                runnable(builder, 0, builder.stage({builder.whole(0)}, defines), defines),
                builder.vertex_stage(defines)};
    draft.targets = {index};
    for (const Sampler& sampler : builder.samplers_of(draft)) {
      const auto buffer = std::ranges::find(buffers, sampler.name, &Buffer::name);
      Source source{Source::Kind::buffer, static_cast<int>(buffer - buffers.begin())};
      if (const auto file = builder.given_texture(draft.name, sampler.name, buffer != buffers.end())) {
        source = builder.image_from(*file, sampler);
      } else if (sampler.name.starts_with("u_tex") || sampler.shape != Shape::flat) {
        source = builder.any_stand_in(sampler, "the image that glslViewer is started with");
      } else if (buffer == buffers.end()) {
        builder.refuse(fmt::format("nothing says what feeds the sampler {0}; give --texture {0}=FILE", sampler.name));
      }
      draft.inputs.push_back({sampler.name, source, Filter::linear, Wrap::repeat});
    }
    builder.add_pass(std::move(draft));
  }
}

}  // namespace glproof::shader
