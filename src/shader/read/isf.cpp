// The Interactive Shader Format, versions 1 and 2. One program serves every pass, and PASSINDEX says which.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "embedded/host_precision_glsl.hpp"
#include "embedded/isf_glsl.hpp"
#include "shader/model/formula.hpp"
#include "shader/model/tokens.hpp"
#include "shader/read/loose_json.hpp"
#include "shader/read/readers.hpp"

namespace glproof::shader {
namespace {

using report::Placed;

/// IMG_PIXEL(NAME, ...) becomes IMG_PIXEL(NAME, _NAME_imgSize, ...), since GLSL ES 1.00 cannot paste names.
std::string with_image_sizes(std::string_view text) {
  static const std::set<std::string_view> macros{"IMG_SIZE", "IMG_PIXEL", "IMG_NORM_PIXEL", "IMG_THIS_PIXEL",
                                                 "IMG_THIS_NORM_PIXEL"};
  std::string result;
  for (std::string_view rest = text; !next_token(rest).empty();) {
    if (!macros.contains(take_token(rest)) || take_token(rest) != "(" || !is_identifier(next_token(rest))) continue;
    const std::string_view image = take_token(rest);
    result += fmt::format("{}, _{}_imgSize", text.substr(0, text.size() - rest.size()), image);
    text = rest;
  }
  return result.append(text);
}

std::string name_in(const Placed& source, const std::string& name) {
  if (!is_identifier(name)) source.refuse(fmt::format("\"{:.60}\" cannot be a name in GLSL", name));
  return name;
}

class IsfReader {
 public:
  IsfReader(Builder& builder, const Placed& header) : builder_(builder), header_(header) {
    using Meaning = Uniform::Meaning;
    uniforms_ = {{"TIME", {Meaning::time}},
                 {"TIMEDELTA", {Meaning::time_step}},
                 {"FRAMEINDEX", {Meaning::frame}},
                 {"RENDERSIZE", {Meaning::size}},
                 {"DATE", {Meaning::calendar_date}}};
    for (const Placed& input : list_of(header, "INPUTS")) add_input(input);
    if (const auto imported = member_of(header, "IMPORTED"); imported && imported->value.is_object()) {
      for (const auto& [name, image] : imported->entries()) add_imported(name, image);
    } else {
      for (const Placed& image : list_of(header, "IMPORTED")) add_imported(text_of(image, "NAME"), image);
    }
  }

  void add_passes() {
    static const nlohmann::json to_the_screen = nlohmann::json::object();
    std::vector<Placed> passes = list_of(header_, "PASSES");
    if (passes.empty()) passes.push_back({to_the_screen});
    for (const Placed& pass : passes) add_target(pass);
    const std::string last = text_of(passes.back(), "TARGET");
    const bool draws_to_screen =
        std::ranges::any_of(passes, [](auto& pass) { return text_of(pass, "TARGET").empty(); });
    const bool is_resized = !last.empty() && size_of(builder_.pipeline, images_[last], {977, 971}) != Size{977, 971};
    const int screen = draws_to_screen || is_resized ? builder_.add_screen().index : -1;

    Draft draft{"", stage(builder_.whole(0), {}), vertex_stage()};
    for (int index = 0; index < std::ssize(passes); ++index) {
      const std::string target = text_of(passes[index], "TARGET");
      draft.name = target.empty() ? "main" : slug_of(target);
      draft.targets = {target.empty() ? screen : images_[target].index};
      draft.uniforms = uniforms_;
      draft.uniforms["PASSINDEX"].numbers = {1.0 * index};
      feed(draft);
      builder_.add_pass(draft);
      unwritten_.erase(target);
    }
    if (is_resized) add_stretch(images_[last], screen);
    if (!last.empty() && !is_resized) builder_.pipeline.shown = images_[last].index;
  }

 private:
  void declare_image(const Sampler& sampler, Source source) {
    declarations_ += fmt::format(
        "uniform {0} {1};\nuniform vec2 _{1}_imgSize;\n#define _{1}_imgRect vec4(0.0, 0.0, _{1}_imgSize)\n"
        "#define _{1}_flip false\n",
        sampler.shape == Shape::cube ? "samplerCube" : "sampler2D", sampler.name);
    uniforms_[fmt::format("_{}_imgSize", sampler.name)] = {Uniform::Meaning::size, {}, source};
    images_[sampler.name] = source;
  }

  void add_input(const Placed& input) {
    static const std::map<std::string, std::string> types{{"event", "bool"},  {"bool", "bool"},    {"long", "int"},
                                                          {"float", "float"}, {"point2d", "vec2"}, {"color", "vec4"}};
    const std::string name = name_in(input, text_of(input, "NAME")), type = lower_case(text_of(input, "TYPE"));
    if (const auto found = types.find(type); found != types.end()) {
      declarations_ += fmt::format("uniform {} {};\n", found->second, name);
      if (const auto value = member_of(input, "DEFAULT")) uniforms_[name].numbers = numbers_in(*value);
      if (type == "event") uniforms_[name].numbers = {0};
      if (type == "color" && uniforms_.contains(name)) uniforms_[name].numbers.resize(4, 1);
      return;
    }
    if (type != "image" && type != "cube" && type != "audio" && type != "audiofft")
      input.refuse(fmt::format("ISF has no input of the type \"{:.40}\"", type));
    const Sampler sampler{name, type == "cube" ? Shape::cube : Shape::flat};
    std::optional<std::string> file = builder_.given_texture("main", name);
    if (!file && type == "image" && !builder_.options.image.empty() && !std::exchange(builder_.has_taken_image, true))
      file = builder_.options.image;
    const Image sound{.stand_in = type == "audio" ? StandIn::wave : StandIn::spectrum};
    declare_image(sampler, file                        ? builder_.image_from(*file, sampler)
                           : type.starts_with("audio") ? builder_.stand_in(sound, sampler, "the host's audio")
                                                       : builder_.any_stand_in(sampler, "the host's image"));
  }

  void add_imported(const std::string& name, const Placed& image) {
    const Sampler sampler{name_in(image, name),
                          lower_case(text_of(image, "TYPE")) == "cube" ? Shape::cube : Shape::flat};
    const std::optional<std::string> file = builder_.given_texture("main", name);
    if (!file && sampler.shape == Shape::cube)
      return declare_image(sampler, builder_.any_stand_in(sampler, "a cube map of six files"));
    const std::string path = file ? *file : beside(builder_.sources.path(0), text_of(image, "PATH"));
    if (!file && !builder_.files.exists(path))
      image.refuse(fmt::format("cannot find {:.200}; give --texture {}=FILE", path, name));
    declare_image(sampler, builder_.image_from(path, sampler));
  }

  /// With the inputs' values in place of their names.
  [[nodiscard]] std::string formula(const Placed& pass, const std::string& side) const {
    const std::string given = text_of(pass, side);
    std::string result;
    std::string_view rest = given;
    for (std::string_view token = take_token(rest); !token.empty(); token = take_token(rest)) {
      const std::string input(token.starts_with('$') ? token.substr(1) : "");
      const auto option = builder_.options.uniforms.find(input);
      const auto own = uniforms_.find(input);
      const std::vector<double> value = option != builder_.options.uniforms.end() ? option->second
                                        : own != uniforms_.end()                  ? own->second.numbers
                                                                                  : std::vector<double>();
      result += value.empty() ? std::string(token) : fmt::format("({})", value[0]);
    }
    const auto sides = [](std::string_view name) { return name == "$WIDTH" || name == "$HEIGHT" ? 1 : unknown_number; };
    if (!given.empty() && std::isnan(evaluate(result, sides)))
      pass.refuse(fmt::format("cannot work out the {} \"{:.100}\"", side, given));
    return given.empty() ? '$' + side : result;
  }

  void add_target(const Placed& pass) {
    const std::string name = text_of(pass, "TARGET");
    if (name.empty() || images_.contains(name_in(pass, name))) return;
    // Version 1 lists the persistent buffers apart, by name or with their settings.
    const auto listed = member_of(header_, "PERSISTENT_BUFFERS");
    const auto apart = listed && listed->value.is_object() ? member_of(*listed, name) : std::nullopt;
    const bool is_listed = listed && std::count(listed->value.begin(), listed->value.end(), name) > 0;
    const auto settings = [&](const char* key) -> const Placed& {
      return apart && !member_of(pass, key) ? *apart : pass;
    };
    if (!apart && !is_listed && !is_true(pass, "PERSISTENT")) unwritten_.insert(name);
    declare_image({name}, builder_.add_buffer({.name = name,
                                               .width = formula(settings("WIDTH"), "WIDTH"),
                                               .height = formula(settings("HEIGHT"), "HEIGHT"),
                                               .format = is_true(settings("FLOAT"), "FLOAT") ? "" : "rgba8"}));
  }

  Stage stage(Part code, const Defines& defines) {
    code.text = with_image_sizes(code.text);
    const Part own{fmt::format("{}{}{}", embedded::host_precision_glsl, embedded::isf_glsl, declarations_)};
    return builder_.stage({own, code}, defines);
  }

  /// The file of the same name that ends in .vs, if there is one.
  Stage vertex_stage() {
    const std::string file = builder_.sources.path(0), stem = file.substr(0, file.rfind('.'));
    std::string path = builder_.options.vertex;
    for (const char* ending : {".vs", ".vert"}) {
      if (path.empty() && builder_.files.exists(stem + ending)) path = stem + ending;
    }
    const Part code =
        path.empty() ? Part{"void main() { isf_vertShaderInit(); }"} : builder_.whole(builder_.sources.open(path));
    return stage(code, {{"glproof_vertex_stage", ""}});
  }

  /// A buffer that is not persistent holds nothing until its pass has run.
  void feed(Draft& draft) {
    draft.inputs.clear();
    for (const Sampler& sampler : builder_.samplers_of(draft)) {
      if (!images_.contains(sampler.name)) builder_.refuse(sampler.name + " is a sampler, and is not among its INPUTS");
      const Source source = unwritten_.contains(sampler.name)
                                ? builder_.stand_in({.stand_in = StandIn::cleared}, sampler, "")
                                : images_[sampler.name];
      draft.inputs.push_back({sampler.name, source});
    }
  }

  /// A host shows a last pass of another size at its own.
  void add_stretch(Source from, int screen) {
    const Part own{fmt::format("{}{}", embedded::host_precision_glsl, embedded::isf_glsl)};
    const Part code{"uniform sampler2D last;\nvoid main() { gl_FragColor = glproof_sample(last, isf_FragNormCoord); }"};
    const Part plain{"void main() { isf_vertShaderInit(); }"};
    builder_.add_pass({"stretch",
                       builder_.stage({own, code}),
                       builder_.stage({own, plain}, {{"glproof_vertex_stage", ""}}),
                       {{"last", from}},
                       {screen}});
  }

  Builder& builder_;
  const Placed& header_;
  std::string declarations_;
  decltype(Draft::uniforms) uniforms_;
  std::map<std::string, Source> images_;
  std::set<std::string> unwritten_;
};

}  // namespace

std::optional<std::string> isf_header(std::string_view text) {
  const std::size_t start = text.find("/*"), end = text.find("*/", start);
  if (end == text.npos || end < start + 2 || text.substr(0, start).find_first_of("{;") != text.npos)
    return std::nullopt;
  const std::string_view comment = text.substr(start + 2, end - start - 2);
  const auto has = [&](const char* key) { return comment.find(key) != comment.npos; };
  if (next_token(comment) != "{" || !(has("\"ISFVSN\"") || has("\"INPUTS\"") || has("\"PASSES\"") ||
                                      has("\"CATEGORIES\"") || has("\"DESCRIPTION\"") || has("\"CREDIT\""))) {
    return std::nullopt;
  }
  return std::string(std::count(text.begin(), text.begin() + start, '\n'), '\n').append(comment);
}

void read_isf(Builder& builder, const Placed& header) {
  builder.pipeline.usual_version = {120};
  IsfReader(builder, header).add_passes();
}

}  // namespace glproof::shader
