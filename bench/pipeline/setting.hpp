#pragma once

#include <map>
#include <optional>
#include <tuple>

#include "bench/pipeline/programs.hpp"
#include "bench/scenes/options.hpp"
#include "bench/workloads/resources.hpp"
#include "engine/gl/handles.hpp"
#include "shader/results.hpp"

namespace glproof::pipeline {

/// A pipeline in one context: what all its runs share. Members throw the exceptions of engine/gl/errors.hpp.
class Setting {
 public:
  /// The options hold the pipeline. Both arguments must outlive it.
  Setting(workloads::Resources& context, const scenes::SceneOptions& given)
      : resources(context), options(given), model(*given.pipeline) {}

  /// Under the best version for each pass.
  const Programs& programs();

  /// Each buffer's own format, or else the widest of rgba32f, rgba16f and rgba8 that works.
  shader::Formats own_formats(Size whole);

  /// That the context can do with the format all that the pipeline does with that buffer or image.
  void require(shader::Source source, const std::string& format, Size size) const;

  /// An image's texture, sampled as the input says.
  const gl::Texture& texture_for(const shader::Input& input, Size whole);

  workloads::Resources& resources;
  const scenes::SceneOptions& options;
  const shader::Pipeline& model;

 private:
  std::optional<Programs> programs_;
  std::map<std::tuple<int, Filter, Wrap, int, int>, gl::Texture> textures_;
};

/// Defines a level of a texture, with as many faces or slices as `layers`.
void upload(const gl::Driver& driver, const gl::Texture& texture, const spec::Format& format,
            const shader::Pixels& pixels, int level = 0, int layers = 1);

}  // namespace glproof::pipeline
