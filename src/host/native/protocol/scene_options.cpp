#include "host/native/protocol/scene_options.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/base/text.hpp"
#include "host/native/protocol/choice_option.hpp"
#include "shader/model/tokens.hpp"

namespace glproof::protocol {
namespace {

/// Adds options that also record what they are given.
struct Recorded {
  CLI::App& command;
  SceneOptions& options;

  CLI::Option* record(CLI::Option* option, const std::string& type) const {
    const auto keep = [&given = options.arguments, flag = option->get_name()](const std::string& value) {
      given.insert(given.end(), {flag, value});
    };
    return option->type_name(type)->each(keep);
  }

  CLI::Option* operator()(const std::string& flag, const std::string& type, auto& value,
                          const std::string& description) const {
    return record(command.add_option(flag, value, description), type);
  }

  /// `read` takes the text, and says whether it was of the type.
  CLI::Option* parsed(const std::string& flag, const std::string& type, auto read,
                      const std::string& description) const {
    const auto read_all = [=](const CLI::results_t& texts) {
      for (const std::string& text : texts) {
        if (!read(text)) throw CLI::ValidationError(flag, fmt::format("expected {}, found {}", type, printable(text)));
      }
      return true;
    };
    return record(command.add_option(flag, CLI::callback_t(read_all), description), type);
  }
};

auto into_size(auto& size) {
  return [&size](const std::string& text) { return (size = parse_size(text).value_or(Size{})) != Size{}; };
}

template <class Enum>
auto into_choice(std::optional<Enum>& choice) {
  return [&choice](const std::string& text) { return (choice = from_name<Enum>(lower_case(text))).has_value(); };
}

template <class Enum>
std::string choices() {
  return fmt::to_string(fmt::join(names_of(Enum{}), "|"));
}

/// Empty unless all are finite numbers.
std::vector<double> numbers_in(const std::string& text) {
  std::vector<double> numbers;
  for (const std::string& part : CLI::detail::split(text, ',')) {
    if (part == "true" || part == "false") {
      numbers.push_back(part == "true" ? 1 : 0);
    } else if (!CLI::detail::lexical_cast(CLI::detail::trim_copy(part), numbers.emplace_back()) ||
               !std::isfinite(numbers.back())) {
      return {};
    }
  }
  return numbers;
}

CLI::Validator from_to(double low, double high) {
  const auto check = [=](const std::string& text) {
    const std::vector<double> numbers = numbers_in(text);
    const bool fits = numbers.size() == 1 && numbers[0] >= low && numbers[0] <= high;
    return fits ? "" : fmt::format("expected a number from {} to {}, found {}", low, high, printable(text));
  };
  return {check, ""};
}

/// `take` gets what stands before and after the first "=", if there is a name and `needs_value` is met.
auto into_pair(bool needs_value, auto take) {
  return [=](const std::string& text) {
    const std::string name = text.substr(0, text.find('='));
    const bool has_value = name.size() < text.size();
    if (name.empty() || (needs_value && name.size() + 1 >= text.size())) return false;
    return take(name, has_value ? text.substr(name.size() + 1) : "1");
  };
}

void add_shader_options(const Recorded& add) {
  SceneOptions& options = add.options;
  const auto uniform = [&options](const std::string& name, const std::string& value) {
    return !(options.uniforms[name] = numbers_in(value)).empty();
  };
  const auto texture = [&options](const std::string& name, const std::string& file) {
    return !(options.textures[name] = file).empty();
  };
  const auto define = [&options](const std::string& name, const std::string& value) {
    options.defines[name] = value;
    return shader::is_identifier(name) && value.find_first_of("\r\n") == std::string::npos;
  };
  const auto appending = [](std::vector<std::string>& list) {
    return [&list](const std::string& text) { return !list.emplace_back(text).empty(); };
  };
  add.parsed("--uniform", "NAME=X[,Y...]", into_pair(true, uniform), "Sets one of a shader's uniforms; repeatable")
      ->take_all();
  add.parsed("--texture", "NAME=FILE", into_pair(true, texture), "An image for a shader's sampler; repeatable")
      ->take_all();
  add.parsed("--define", "NAME[=VALUE]", into_pair(false, define), "A macro for a shader; repeatable")->take_all();
  add.parsed("--include-dir", "DIR", appending(options.include_dirs), "Where else #include looks; repeatable")
      ->take_all();
  add("--vertex", "FILE", options.vertex, "A shader's vertex shader");
  add("--buffer", "NAME", options.buffer, "Which of a shader's buffers is the result");
  add.parsed("--skip-pass", "NAME", appending(options.skipped_passes), "A pass to leave out; repeatable")->take_all();
}

}  // namespace

void add_input_options(CLI::App& command, SceneOptions& options) {
  const Recorded add{command, options};
  add.parsed("--size", "WxH", into_size(options.size), "In pixels");
  add("--image", "FILE", options.image, "A PNG, JPEG or BMP to show or distort; a shader's first input");
  add("--texture-format", "FORMAT", options.texture_format, "Of life's or a shader's ping-pong textures")
      ->transform([](const std::string& name) { return lower_case(name); });
  add.parsed("--texture-filter", choices<Filter>(), into_choice(options.filter),
             "For the texture scene, or a shader's input");
  add.parsed("--wrap", choices<Wrap>(), into_choice(options.wrap), "Likewise");
  add_shader_options(add);
}

void add_builtin_options(CLI::App& command, SceneOptions& options) {
  const Recorded add{command, options};
  add.parsed("--grid", "WxH", into_size(options.grid), "Life's cells")->default_str(size_text(options.grid));
  add("--fade", "NUMBER", options.fade, "What a dead cell loses each step")
      ->check(from_to(0, 1))
      ->capture_default_str();
  add("--seed", "NUMBER", options.seed, "For cells, stars and noise")->capture_default_str();
}

void add_frames_option(CLI::App& command, SceneOptions& options) {
  Recorded{command, options}("--frames", "NUMBER", options.frames, "How many frames of a shader make its result")
      ->check(from_to(1, 1e6))
      ->capture_default_str();
}

void add_expect_options(CLI::App& command, SceneOptions& options) {
  const Recorded add{command, options};
  add("--expect", "IMAGE", options.expect, "The right result, as an image or a .npy; it also sets the size");
  add("--tolerance", "NUMBER", options.tolerance, "How far a channel may be from that, or drift and be fine, of 255")
      ->check(from_to(0, 255))
      ->capture_default_str();
}

void add_picture_options(CLI::App& command, SceneOptions& options) {
  const Recorded add{command, options};
  add("-o,--output", "FILE", options.picture, "The .png or .bmp to write, or a .npy with a shader's values whole");
  command.add_flag("--alpha", options.with_alpha, "Keep a shader's alpha in a .png");
  add_time_option(command, options);
}

void add_time_option(CLI::App& command, SceneOptions& options) {
  Recorded{command, options}("--time", "SECONDS", options.time,
                             "The moment of a scene (default: 1.5), or of a shader's last frame")
      ->check(from_to(0, 1e4));
}

void add_pointer_option(CLI::App& command, SceneOptions& options) {
  const Recorded add{command, options};
  const auto into_pointer = [&options](const std::string& text) {
    const std::vector<double> numbers = numbers_in(text);
    if (numbers.size() == 2) options.pointer = {numbers[0], numbers[1]};
    return options.pointer.has_value();
  };
  add.parsed("--pointer", "X,Y", into_pointer, "Where the mouse is, from 0,0 at the bottom left to 1,1");
}

}  // namespace glproof::protocol
