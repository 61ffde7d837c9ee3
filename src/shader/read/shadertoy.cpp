// Shadertoy's JSON, as the site and as its API give it.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "embedded/host_precision_glsl.hpp"
#include "embedded/shadertoy_glsl.hpp"
#include "shader/read/loose_json.hpp"
#include "shader/read/readers.hpp"

namespace glproof::shader {
namespace {

using report::Placed;

/// 0 to 3 for Buffers A to D.
std::optional<int> buffer_slot(const std::string& id) {
  constexpr std::array ids{"4dXGR8", "XsXGR8", "4sXGR8", "XdfGR8", "257", "258", "259", "260"};
  const auto found = std::find(ids.begin(), ids.end(), id);
  return found == ids.end() ? std::nullopt : std::optional<int>((found - ids.begin()) % 4);
}

/// What a pass and its readers agree on. Names vary, and so may the two layouts' ids.
std::string buffer_key(const std::string& id) {
  const std::optional<int> slot = buffer_slot(id);
  return slot ? fmt::format("buffer-{:c}", static_cast<char>('a' + *slot)) : "buffer-" + slug_of(id);
}

/// The site's files are named by their hashes.
Image stock_stand_in(const std::string& type, const std::string& file) {
  const auto is = [&](const char* hash) { return file.find(hash) != std::string::npos; };
  if (type == "cubemap") return {.stand_in = StandIn::sky};
  if (type == "volume") return {.stand_in = is("27012b4e") ? StandIn::grey_noise : StandIn::noise, .side = 32};
  if (type == "keyboard") return {.stand_in = StandIn::keyboard};
  if (type == "music" || type == "musicstream" || type == "mic") return {.stand_in = StandIn::sound};
  if (is("f735bee5") || is("3083c722")) return {.stand_in = StandIn::noise, .side = is("f735bee5") ? 256 : 64};
  if (is("0c7bf5fe") || is("0a405623")) return {.stand_in = StandIn::grey_noise, .side = is("0c7bf5fe") ? 256 : 64};
  if (is("cb49c003")) return {.stand_in = StandIn::noise, .side = 1024};
  if (is("85a6d686")) return {.stand_in = StandIn::dither, .side = 8};
  if (type == "video" || type == "webcam" || is("8de3a392")) return {.stand_in = StandIn::filmed};
  int variant = 0;
  for (const unsigned char letter : file) variant = (variant * 31 + letter) % 1009;
  return {.stand_in = StandIn::picture, .variant = variant};
}

class ShadertoyReader {
 public:
  ShadertoyReader(Builder& builder, const Placed& shader) : builder_(builder) {
    for (const Placed& pass : list_of(shader, "renderpass")) sort_in(pass);
    if (!image_) builder.refuse("it has no Image pass");
    if (std::ssize(buffer_passes_) > max_passes)
      builder.refuse(fmt::format("more than the limit of {} passes", max_passes));
  }

  /// Buffers run from A to D, and the image last.
  void add_passes() {
    for (const auto& [key, pass] : buffer_passes_) buffers_[key] = builder_.add_buffer({key});
    const Source screen = builder_.add_screen();
    for (const auto& [key, pass] : buffer_passes_) add_pass(pass, key, buffers_[key]);
    add_pass(*image_, "image", screen);
  }

 private:
  Part code_of(const Placed& pass, const std::string& otherwise) {
    const auto code = member_of(pass, "code");
    if (!code) pass.refuse(R"("code" is missing)");
    code->expect(code->value.is_string(), "a string");
    const std::string title = text_of(pass, "name");
    return builder_.whole(builder_.sources.add_part(title.empty() ? otherwise : title, code->value.get<std::string>()));
  }

  void sort_in(const Placed& pass) {
    const std::string type = lower_case(text_of(pass, "type"));
    if (type == "common") {
      if (common_.text.empty()) common_ = code_of(pass, "Common");
    } else if (type == "image" || type.empty()) {
      if (image_) pass.refuse("a second Image pass");
      image_.emplace(pass);
    } else if (type == "buffer") {
      const std::vector<Placed> outputs = list_of(pass, "outputs");
      if (outputs.empty()) pass.refuse("a buffer's pass needs an output with an id");
      if (!buffer_passes_.emplace(buffer_key(text_of(outputs[0], "id")), pass).second)
        pass.refuse("a second pass for the same buffer");
    } else if (!builder_.skips(slug_of(type))) {
      builder_.refuse(fmt::format("glproof cannot run its {0} pass; --skip-pass {0} runs the rest", slug_of(type)));
    }
  }

  Input input_for(const Placed& input, const std::string& pass, const Sampler& sampler, const std::string& type) {
    static const nlohmann::json empty = nlohmann::json::object();
    const Placed sampling = member_of(input, "sampler").value_or(Placed{empty});
    const std::string filter = text_of(sampling, "filter");
    const Decoding decoding{is_true(sampling, "srgb"), !is_true(sampling, "vflip") && member_of(sampling, "vflip")};
    Input result{sampler.name,
                 {},
                 filter == "mipmap"    ? Filter::linear_mipmap_linear
                 : filter == "nearest" ? Filter::nearest
                                       : Filter::linear,
                 text_of(sampling, "wrap") == "repeat" && sampler.shape != Shape::cube ? Wrap::repeat : Wrap::clamp};
    const auto buffer = type == "buffer" ? buffers_.find(buffer_key(text_of(input, "id"))) : buffers_.end();
    if (const auto file = builder_.given_texture(pass, sampler.name, buffer != buffers_.end())) {
      result.source = builder_.image_from(*file, sampler, decoding);
    } else if (type == "buffer") {
      result.source = buffer == buffers_.end() ? nothing_for(sampler) : buffer->second;
    } else {
      Image image = stock_stand_in(type, text_of(input, "filepath") + text_of(input, "src"));
      image.is_upside_down = decoding.is_upside_down;
      if (decoding.is_srgb) image.format = "srgb8_alpha8";
      result.source = builder_.stand_in(std::move(image), sampler, fmt::format("Shadertoy's {:.20}", type));
    }
    return result;
  }

  Source nothing_for(const Sampler& sampler) { return builder_.stand_in({.stand_in = StandIn::nothing}, sampler, ""); }

  void add_pass(const Placed& pass, const std::string& name, Source target) {
    std::vector<Sampler> channels{{"iChannel0"}, {"iChannel1"}, {"iChannel2"}, {"iChannel3"}};
    std::map<std::string, Input> inputs;
    for (const Placed& input : list_of(pass, "inputs")) {
      const auto channel = std::ranges::find(channels, "iChannel" + text_of(input, "channel"), &Sampler::name);
      if (channel == channels.end()) input.refuse("expected a channel from 0 to 3");
      const std::string type = lower_case(text_of(input, member_of(input, "ctype") ? "ctype" : "type"));
      channel->shape = type == "cubemap" ? Shape::cube : type == "volume" ? Shape::volume : Shape::flat;
      inputs[channel->name] = input_for(input, name, *channel, type);
    }

    // The site puts `main` first, where a shader's macros cannot reach it. It once came last, for a macro to fill.
    const Part code = code_of(pass, name), main = shadertoy_main(name == "image");
    const Part prototype{"void mainImage(out vec4 c, in vec2 f);"};
    Part declarations = shadertoy_declarations(channels);
    // The site gives the image these, for debugging. Here they mark no pixel.
    if (name == "image") declarations.text += "void st_assert(bool holds) {}\nvoid st_assert(bool holds, int color) {}";
    Draft draft{name, builder_.stage({declarations, prototype, main, common_, code}), builder_.vertex_stage()};
    if (!draft.fragment.functions.contains("mainImage"))
      draft.fragment = builder_.stage({declarations, common_, code, main});

    // A macro can paste a channel's name together, so one that is given is fed even if the code never spells it.
    for (const Sampler& channel : channels) {
      if (inputs.contains(channel.name)) {
        draft.inputs.push_back(inputs[channel.name]);
      } else if (draft.fragment.uses(channel.name) || draft.fragment.uses("iChannel")) {
        const auto file = builder_.given_texture(name, channel.name);
        draft.inputs.push_back({channel.name, file ? builder_.image_from(*file, channel) : nothing_for(channel)});
      }
    }
    // The site keeps the sampling in a buffer's texture, so the last channel to read it decides.
    for (Input& input : draft.inputs) {
      const auto last = std::ranges::find(draft.inputs.rbegin(), draft.inputs.rend(), input.source, &Input::source);
      if (input.source.kind == Source::Kind::buffer) input = {input.sampler, input.source, last->filter, last->wrap};
    }
    draft.targets = {target.index};
    builder_.add_pass(std::move(draft));
  }

  Builder& builder_;
  Part common_;
  std::optional<Placed> image_;
  std::map<std::string, Placed> buffer_passes_;
  std::map<std::string, Source> buffers_;
};

}  // namespace

Part shadertoy_declarations(const std::vector<Sampler>& channels) {
  constexpr std::array types{"sampler2D", "samplerCube", "sampler3D"};
  Part part{fmt::format("{}{}", embedded::host_precision_glsl, embedded::shadertoy_glsl)};
  for (const Sampler& channel : channels)
    part.text += fmt::format("uniform {} {};\n", types.at(static_cast<int>(channel.shape)), channel.name);
  return part;
}

Part shadertoy_main(bool is_opaque) {
  return {
      fmt::format("void main() {{\nvec4 glproof_result = vec4(0.0);\nmainImage(glproof_result, gl_FragCoord.xy);\n"
                  "glproof_color = {};\n}}",
                  is_opaque ? "vec4(glproof_result.rgb, 1.0)" : "glproof_result")};
}

void read_shadertoy(Builder& builder, const Placed& shader) {
  builder.pipeline.usual_version = {300, true};
  builder.pipeline.shows_alpha = false;
  ShadertoyReader(builder, shader).add_passes();
}

}  // namespace glproof::shader
