#include <fmt/format.h>

#include <algorithm>

#include "core/base/error.hpp"
#include "shader/read/readers.hpp"

namespace glproof::shader {

Stage runnable(Builder& builder, int file, Stage bare, const Defines& defines) {
  const auto refusal = [&](const std::string& cause) { return InputError(builder.sources.path(file) + ": " + cause); };
  if (const auto kind = foreign_kind(bare, builder.sources.text(file)))
    throw refusal(fmt::format("it is {}; glproof reads GLSL fragment shaders", *kind));
  if (bare.functions.contains("main")) return bare;
  if (!bare.uses("mainImage")) {
    const bool may_be_off = !bare.tested.empty() && bare.code.text.find("main") != std::string::npos;
    throw refusal(fmt::format("not a fragment shader: it has no main or mainImage{}",
                              may_be_off ? ", unless an #if hides it; --define sets a macro" : ""));
  }
  builder.pipeline.shows_alpha = false;
  const Part declarations = shadertoy_declarations({{"iChannel0"}, {"iChannel1"}, {"iChannel2"}, {"iChannel3"}});
  return builder.stage({declarations, builder.whole(file), shadertoy_main(false)}, defines);
}

void read_plain(Builder& builder, Stage fragment) {
  Draft draft{"main", std::move(fragment), builder.vertex_stage()};
  const auto outputs = outputs_of(draft.fragment);
  for (const auto& [variable, numbers] : outputs) {
    const std::string name = outputs.size() == 1 ? "picture"
                             : variable.empty()  ? fmt::format("data{}", draft.targets.size())
                                                 : slug_of(variable);
    draft.targets.push_back(builder.add_buffer({name}).index);
  }
  const Source previous{Source::Kind::buffer, 0};
  if (!builder.options.image.empty()) builder.pipeline.buffers[0].start = builder.load_image(builder.options.image);
  builder.has_taken_image = true;

  std::vector<std::string> open;
  for (const Sampler& sampler : builder.samplers_of(draft)) {
    const std::optional<std::string> file = builder.given_texture(draft.name, sampler.name);
    Input& input = draft.inputs.emplace_back(Input{sampler.name, previous});
    if (file && *file != previous_frame) input.source = builder.image_from(*file, sampler);
    if (!file && sampler.shape != Shape::flat) input.source = builder.any_stand_in(sampler, "its texture");
    input.is_previous_frame = !file && sampler.shape == Shape::flat;
    if (input.is_previous_frame) open.push_back(sampler.name);
  }
  if (open.size() > 1) {
    builder.refuse(
        fmt::format("nothing says what feeds the samplers {}; give --texture NAME=FILE or NAME={} for each, or write a "
                    "pipeline file",
                    fmt::join(open, ", "), previous_frame));
  }
  if (open.size() == 1 && draft.inputs.size() > 1)
    builder.note(fmt::format("{0} reads the previous frame; --texture {0}=FILE gives it an image", open[0]));
  builder.add_pass(std::move(draft));
}

}  // namespace glproof::shader
