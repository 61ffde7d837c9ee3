#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "shader/read/stage.hpp"

namespace glproof::shader {

struct Sampler {
  std::string name;
  Shape shape = Shape::flat;
  Numbers numbers = Numbers::floats;
};

/// How an image file becomes a texture.
struct Decoding {
  bool is_srgb = false, is_upside_down = false;
};

/// A pass as a reader first has it.
struct Draft {
  std::string name;
  Stage fragment;
  std::optional<Stage> vertex;  ///< Without one, glproof writes it.
  std::vector<Input> inputs;
  std::vector<int> targets;  ///< A buffer for each output.
  std::map<std::string, Uniform, std::less<>> uniforms;
  int repeat = 1;

  /// Of both stages, each name once.
  [[nodiscard]] std::vector<Declaration> declared_uniforms() const;
};

/// What all readers share: the user's options, and the rules that hold whatever the host. Members throw InputError.
class Builder {
 public:
  Builder(const std::string& path, const Options& given, Files& users_files);

  [[noreturn]] void refuse(const std::string& cause) const;
  void note(const std::string& text);

  [[nodiscard]] Part whole(int file) const { return {sources.text(file), file}; }

  /// With the user's defines over the given ones.
  Stage stage(const std::vector<Part>& parts, Defines defines = {});

  /// That of --vertex, or else of `path`, if either is given.
  std::optional<Stage> vertex_stage(const Defines& defines = {}, const std::string& path = "");

  /// Those that the pass uses.
  [[nodiscard]] std::vector<Sampler> samplers_of(const Draft& draft) const;

  Source add_buffer(Buffer buffer);

  /// A buffer that stands for the host's screen, and is the result.
  Source add_screen();

  // These five are in builder_images.cpp.

  /// What --texture gives for this pass's sampler. One that reads a buffer must be named with its pass. `image` is
  /// another name that it goes by.
  std::optional<std::string> given_texture(const std::string& pass, const std::string& sampler,
                                           bool reads_buffer = false, const std::string& image = "");
  Source image_from(const std::string& path, const Sampler& sampler, Decoding decoding = {});

  /// Tells the user that it stands in for `missing`, unless that is empty.
  Source stand_in(Image image, const Sampler& sampler, const std::string& missing);

  /// The same, with whatever suits the sampler.
  Source any_stand_in(const Sampler& sampler, const std::string& missing);

  Pixels load_image(const std::string& path);

  /// Whether --skip-pass names it.
  bool skips(const std::string& pass);

  void add_pass(Draft draft);

  Reading finish();

  const Options& options;
  Files& files;
  Sources sources;
  Pipeline pipeline;
  bool has_taken_image = false;  ///< Whether the reader had a use for --image.

 private:
  Source add_image(Image image, const std::string& key);
  void connect_outputs(const Draft& draft, Pass& pass);
  void settle_formats();
  void settle_sampling(Pass& pass, const std::vector<Sampler>& samplers) const;
  void offer(const std::string& option, const std::string& name) { offered_[option].insert(name); }
  void check_named(const std::string& option, const std::string& name, std::string_view what, Reading& reading);

  std::map<std::string, int> images_;
  std::map<std::string, std::set<std::string>> offered_;  ///< By option, the names that it could take.
  std::vector<std::vector<Sampler>> samplers_;            ///< Of each pass.
  std::set<int> written_;
  std::size_t image_bytes_ = 0;
};

/// The variables that a fragment shader draws to, in the order of their locations.
std::vector<std::pair<std::string, Numbers>> outputs_of(const Stage& fragment);

/// Letters, digits, "_" and "-", as a part of a result's name.
std::string slug_of(std::string_view title);

}  // namespace glproof::shader
