// What can be settled only once every pass is known.
#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.hpp"
#include "shader/read/builder.hpp"

namespace glproof::shader {
namespace {

std::string_view plural_of(Numbers numbers) {
  if (numbers == Numbers::floats) return "floats";
  return numbers == Numbers::unsigned_integers ? "unsigned integers" : "signed integers";
}

}  // namespace

void Builder::settle_formats() {
  for (int index = 0; index < std::ssize(pipeline.buffers); ++index) {
    Buffer& buffer = pipeline.buffers[index];
    const spec::Format* format = buffer.format.empty() ? nullptr : &spec::format(buffer.format);
    if (format != nullptr && !written_.contains(index)) buffer.numbers = numbers_of(*format);
    if (format != nullptr && numbers_of(*format) != buffer.numbers) {
      if (!buffer.is_screen) {
        refuse(fmt::format("the buffer {} is {}, but its pass writes {}", buffer.name, buffer.format,
                           plural_of(buffer.numbers)));
      }
      format = nullptr;
    }
    buffer.widest = widest_format(format == nullptr ? spec::Layout::rgba : format->layout, buffer.numbers).name;
    if (format == nullptr && buffer.numbers != Numbers::floats) buffer.format = buffer.widest;
  }
  if (options.texture_format.empty()) return;
  const Numbers numbers = numbers_of(spec::format(options.texture_format));
  std::vector<int> suited = state_buffers(pipeline);
  std::erase_if(suited, [&](int buffer) { return pipeline.buffers[buffer].numbers != numbers; });
  if (suited.empty()) {
    refuse(fmt::format("--texture-format {} holds {}, which it does not write", options.texture_format,
                       plural_of(numbers)));
  }
  for (const int buffer : suited) pipeline.buffers[buffer].format = options.texture_format;
}

void Builder::settle_sampling(Pass& pass, const std::vector<Sampler>& samplers) const {
  for (Input& input : pass.inputs) {
    input.filter = options.filter.value_or(input.filter);
    input.wrap = options.wrap.value_or(input.wrap);
    const auto sampler = std::ranges::find(samplers, input.sampler, &Sampler::name);
    if (sampler == samplers.end()) continue;
    if (sampler->numbers != Numbers::floats) input.filter = Filter::nearest;  // GL filters no integers.
    if (input.source.kind != Source::Kind::buffer) continue;
    const Buffer& buffer = pipeline.buffers[input.source.index];
    if (sampler->shape != Shape::flat || sampler->numbers != buffer.numbers) {
      refuse(fmt::format("{0} cannot read {1}, which is flat and holds {2}; give --texture {3}.{0}=FILE", input.sampler,
                         buffer.name, plural_of(buffer.numbers), pass.name));
    }
  }
}

void Builder::check_named(const std::string& option, const std::string& name, std::string_view what, Reading& reading) {
  const std::set<std::string>& offered = offered_[option];
  if (offered.contains(name)) return;
  const std::string nearest = nearest_name(name, std::vector(offered.begin(), offered.end()));
  reading.unmatched[option + ' ' + name] =
      fmt::format("{} {}: {} has no such {}.{}", option, name, sources.path(0), what,
                  nearest.empty() ? "" : fmt::format(" Did you mean {}?", nearest));
}

Reading Builder::finish() {
  if (pipeline.passes.empty()) refuse("it has no pass to run");
  int draws = 0;
  for (const Pass& pass : pipeline.passes) draws += pass.repeat;
  if (draws > max_draws_a_frame) refuse(fmt::format("more than the limit of {} draws a frame", max_draws_a_frame));
  settle_formats();
  for (std::size_t i = 0; i < pipeline.passes.size(); ++i) settle_sampling(pipeline.passes[i], samplers_[i]);

  Reading reading;
  for (const Buffer& buffer : pipeline.buffers) {
    offer("--buffer", buffer.name);
    if (buffer.name == options.buffer) pipeline.shown = static_cast<int>(&buffer - pipeline.buffers.data());
  }
  if (!options.buffer.empty()) {
    check_named("--buffer", options.buffer, "buffer", reading);
    pipeline.shows_alpha = true;
  }
  for (const auto& [name, value] : options.uniforms)
    check_named("--uniform", name.substr(0, name.find_first_of(".[")), "uniform", reading);
  for (const auto& [name, file] : options.textures) check_named("--texture", name, "sampler in use", reading);
  for (const std::string& name : options.skipped_passes) check_named("--skip-pass", slug_of(name), "pass", reading);
  if (!options.image.empty() && !has_taken_image) {
    reading.unmatched["--image"] =
        fmt::format("--image: {} has no first input; name a sampler with --texture NAME=FILE", sources.path(0));
  }
  pipeline.files = sources.list();
  reading.pipeline = std::move(pipeline);
  return reading;
}

}  // namespace glproof::shader
