// glproof's own pipeline file. docs/pipelines.md describes it, and reports/schema has its schema.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "shader/model/tokens.hpp"
#include "shader/read/loose_json.hpp"
#include "shader/read/readers.hpp"

namespace glproof::shader {
namespace {

using report::Placed;
using Members = report::ByName<Placed>;

const Placed* find_in(const Members& members, std::string_view key) {
  const auto found = members.find(key);
  return found == members.end() ? nullptr : &found->second;
}

Members entries_in(const Members& members, std::string_view key) {
  return members.contains(key) ? find_in(members, key)->entries() : Members();
}

const Placed& required(const Placed& object, const Members& members, std::string_view key) {
  if (!members.contains(key)) object.refuse(fmt::format("\"{}\" is missing", key));
  return *find_in(members, key);
}

[[noreturn]] void refuse_name(const Placed& source, const std::string& name, std::string_view what,
                              const std::vector<std::string>& known) {
  source.refuse(fmt::format("there is no {} \"{:.60}\"{}", what, name,
                            known.empty() ? "" : fmt::format("; did you mean \"{}\"?", nearest_name(name, known))));
}

template <class Enum>
void read_choice(const Members& members, std::string_view key, Enum& choice) {
  const Placed* given = find_in(members, key);
  if (given == nullptr) return;
  const std::optional<Enum> known = from_name<Enum>(lower_case(given->text()));
  given->expect(known.has_value(), fmt::format("one of {}", fmt::join(names_of(choice), ", ")));
  choice = *known;
}

Size size_in(const Placed& source) {
  const std::vector<double> sides = source.value.is_array() ? numbers_in(source) : std::vector<double>();
  const auto size = parse_size(source.value.is_string() ? source.text() : fmt::format("{}", fmt::join(sides, "x")));
  source.expect(size.has_value(), R"(a size such as "256x128")");
  return *size;
}

class PipelineFileReader {
 public:
  PipelineFileReader(Builder& builder, const Placed& document)
      : builder_(builder),
        top_(document.members(
            {"$schema", "size", "buffers", "images", "uniforms", "defines", "vertex", "passes", "show"})) {
    const std::vector<Placed> passes = required(document, top_, "passes").items();
    if (const Placed* size = find_in(top_, "size")) builder.pipeline.size = size_in(*size);
    for (const auto& [name, buffer] : entries_in(top_, "buffers")) add_buffer(name, buffer);
    for (const auto& [name, image] : entries_in(top_, "images")) add_image(name, image);
    for (const Placed& pass : passes) add_pass(pass);
    if (const Placed* shown = find_in(top_, "show")) builder.pipeline.shown = buffer_named(*shown);
    for (const auto& [name, value] : entries_in(top_, "uniforms")) require_declared(name, value, declared_);
  }

 private:
  /// A buffer or an image, and how it is sampled unless a pass says otherwise.
  struct Named {
    Input input;
    std::string file;  ///< Empty for a buffer.
    Decoding decoding;
  };

  [[nodiscard]] std::string path_in(const Placed& name) const {
    std::string path = beside(builder_.sources.path(0), name.text());
    if (!builder_.files.exists(path)) name.refuse(fmt::format("cannot find {:.200}", path));
    return path;
  }

  Named& add_name(const std::string& name, const Placed& source, const Members& members) {
    if (name.empty() || slug_of(name) != lower_case(name)) source.refuse("a name has only letters, digits, _ and -");
    if (named_.contains(name)) source.refuse("a buffer has the same name");
    Named& named = named_[name];
    read_choice(members, "filter", named.input.filter);
    read_choice(members, "wrap", named.input.wrap);
    return named;
  }

  void add_buffer(const std::string& name, const Placed& source) {
    const Members members = source.members({"size", "scale", "format", "filter", "wrap", "start"});
    Buffer buffer{name};
    if (members.contains("size") && members.contains("scale")) source.refuse(R"(give "size" or "scale", not both)");
    if (const Placed* given = find_in(members, "size")) {
      buffer.width = std::to_string(size_in(*given).width);
      buffer.height = std::to_string(size_in(*given).height);
    }
    if (const Placed* scale = find_in(members, "scale")) {
      scale->expect(scale->number() > 0 && scale->number() <= 64, "a number above 0 and up to 64");
      for (std::string* side : {&buffer.width, &buffer.height}) *side += fmt::format(" * {}", scale->number());
    }
    if (const Placed* format = find_in(members, "format")) {
      buffer.format = lower_case(format->text());
      if (std::ranges::count(buffer_formats(), buffer.format) == 0)
        refuse_name(*format, buffer.format, "format", buffer_formats());
    }
    if (const Placed* start = find_in(members, "start")) buffer.start = builder_.load_image(path_in(*start));
    add_name(name, source, members).input.source = builder_.add_buffer(std::move(buffer));
  }

  void add_image(const std::string& name, const Placed& source) {
    const Members members =
        source.value.is_string() ? Members{{"file", source}} : source.members({"file", "filter", "wrap", "srgb"});
    Named& image = add_name(name, source, members);
    const Placed& file = required(source, members, "file");
    image.file = builder_.options.textures.contains(name) ? name : path_in(file);
    image.decoding.is_srgb = members.contains("srgb") && is_true(source, "srgb");
  }

  [[nodiscard]] const Named& look_up(const Placed& name) const {
    if (const auto found = named_.find(name.text()); found != named_.end()) return found->second;
    std::vector<std::string> known;
    for (const auto& entry : named_) known.push_back(entry.first);
    refuse_name(name, name.text(), "buffer or image", known);
  }

  [[nodiscard]] int buffer_named(const Placed& name) const {
    name.expect(look_up(name).file.empty(), "a buffer, not an image");
    return look_up(name).input.source.index;
  }

  static void require_declared(const std::string& name, const Placed& value, const std::vector<std::string>& declared) {
    if (std::ranges::count(declared, name.substr(0, name.find_first_of(".["))) == 0)
      refuse_name(value, name, "uniform", declared);
  }

  /// Numbers, a word such as "time", or {"texel": BUFFER}.
  Uniform uniform_in(const Placed& source) {
    using Meaning = Uniform::Meaning;
    static const std::map<std::string, Meaning> words{
        {"size", Meaning::size},   {"texel", Meaning::texel},     {"time", Meaning::time}, {"frame", Meaning::frame},
        {"mouse", Meaning::mouse}, {"pointer", Meaning::pointer}, {"date", Meaning::date}};
    if (source.value.is_object()) {
      const Members members = source.members({"size", "texel"});
      source.expect(members.size() == 1, R"({"size": NAME} or {"texel": NAME})");
      const auto& [word, name] = *members.begin();
      return {words.at(word), {}, input_from("", {}, name.text(), look_up(name)).source};
    }
    if (!source.value.is_string() || !is_identifier(source.text())) return {Meaning::fixed, numbers_in(source)};
    source.expect(words.contains(lower_case(source.text())),
                  "numbers, or size, texel, time, frame, mouse, pointer or date");
    return {words.at(lower_case(source.text()))};
  }

  Input input_from(const std::string& pass, const Sampler& sampler, const std::string& name, const Named& named) {
    Input input = named.input;
    input.sampler = sampler.name;
    const std::string file = builder_.given_texture(pass, sampler.name, named.file.empty(), name).value_or(named.file);
    if (!file.empty()) input.source = builder_.image_from(file, sampler, named.decoding);
    return input;
  }

  /// A sampler that the pass does not list reads the buffer or the image of its own name.
  void feed(Draft& draft, const Placed& source, const Members& listed) {
    std::vector<std::string> declared;
    for (const Declaration& each : draft.declared_uniforms()) declared.push_back(each.name);
    for (const auto& [name, given] : listed) {
      if (std::ranges::count(declared, name.substr(0, name.find('['))) == 0)
        refuse_name(given, name, "sampler", declared);
    }
    for (const Sampler& sampler : builder_.samplers_of(draft)) {
      const Placed* given = find_in(listed, sampler.name);
      if (given == nullptr && !named_.contains(sampler.name))
        source.refuse(fmt::format(R"(nothing says what feeds the sampler {}; add it to "inputs")", sampler.name));
      const Members members = given == nullptr           ? Members()
                              : given->value.is_object() ? given->members({"from", "filter", "wrap"})
                                                         : Members{{"from", *given}};
      const Placed* from = given == nullptr ? nullptr : &required(*given, members, "from");
      Input input = from == nullptr ? input_from(draft.name, sampler, sampler.name, named_.at(sampler.name))
                                    : input_from(draft.name, sampler, from->text(), look_up(*from));
      read_choice(members, "filter", input.filter);
      read_choice(members, "wrap", input.wrap);
      for (const Input& other : draft.inputs) {
        if (other.source == input.source && input.source.kind == Source::Kind::buffer &&
            (other.filter != input.filter || other.wrap != input.wrap)) {
          source.refuse(
              fmt::format("{} and {} read one buffer, so they must sample it alike", other.sampler, input.sampler));
        }
      }
      draft.inputs.push_back(input);
    }
    declared_.insert(declared_.end(), declared.begin(), declared.end());
    const Members own = entries_in(source.members(pass_keys_), "uniforms");
    for (const auto& [name, value] : entries_in(top_, "uniforms")) draft.uniforms[name] = uniform_in(value);
    for (const auto& [name, value] : own) {
      require_declared(name, value, declared);
      draft.uniforms[name] = uniform_in(value);
    }
  }

  [[nodiscard]] Defines defines_for(const Members& pass) const {
    Defines defines;
    for (const Members* members : {&top_, &pass}) {
      for (const auto& [name, value] : entries_in(*members, "defines")) {
        const std::string text = value.value.is_string() ? value.text() : value.value.dump();
        value.expect(is_identifier(name) && value.value.is_primitive() && text.find('\n') == text.npos,
                     "a macro's name, and a number or one line of text");
        defines[name] = text;
      }
    }
    return defines;
  }

  void add_pass(const Placed& source) {
    const Members members = source.members(pass_keys_);
    const Defines defines = defines_for(members);
    const int file = builder_.sources.open(path_in(required(source, members, "fragment")));
    const std::string file_name = builder_.sources.list()[file].name;
    const Placed* vertex = find_in(members.contains("vertex") ? members : top_, "vertex");
    Draft draft{
        slug_of(members.contains("name") ? members.at("name").text() : file_name.substr(0, file_name.find('.'))),
        runnable(builder_, file, builder_.stage({builder_.whole(file)}, defines), defines),
        builder_.vertex_stage(defines, vertex == nullptr ? "" : path_in(*vertex))};
    if (draft.name.empty()) draft.name = "main";
    if (const Placed* output = find_in(members, "output")) {
      for (const Placed& name : output->value.is_array() ? output->items() : std::vector{*output})
        draft.targets.push_back(buffer_named(name));
    } else {
      if (!screen_) screen_ = builder_.add_screen().index;
      draft.targets = {*screen_};
    }
    builder_.pipeline.shown = screen_.value_or(draft.targets.front());
    if (const Placed* repeat = find_in(members, "repeat")) {
      const double count = repeat->number();
      repeat->expect(count >= 1 && count <= max_draws_a_frame && count == std::floor(count),
                     fmt::format("a whole number from 1 to {}", max_draws_a_frame));
      draft.repeat = static_cast<int>(count);
    }
    feed(draft, source, entries_in(members, "inputs"));
    builder_.add_pass(std::move(draft));
  }

  const std::vector<std::string> pass_keys_{"name",   "fragment", "vertex",   "defines",
                                            "inputs", "output",   "uniforms", "repeat"};
  Builder& builder_;
  Members top_;
  std::map<std::string, Named> named_;
  std::vector<std::string> declared_;  ///< The uniforms of every pass.
  std::optional<int> screen_;
};

}  // namespace

void read_pipeline_file(Builder& builder, const Placed& document) {
  const PipelineFileReader reader(builder, document);
}

}  // namespace glproof::shader
