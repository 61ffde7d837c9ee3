#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "bench/pipeline/programs.hpp"
#include "shader/model/uniforms.hpp"

namespace glproof::pipeline {

/// The active uniforms of one pass at one size.
class Uniforms {
 public:
  /// The arguments must outlive it. Throws gl::Unavailable for a sampler that the pass has no input for.
  Uniforms(Linked& linked, const shader::Pipeline& pipeline, const shader::Pass& pass, Size whole);

  /// Leaves the program in use. What does not vary is set only if the program has served another since.
  void set(const shader::Moment& moment) const;

  /// The inputs that the program reads, in the order of their texture units.
  [[nodiscard]] const std::vector<shader::Input>& inputs() const { return inputs_; }

  /// Those that nothing gives a value. An array stands once.
  [[nodiscard]] const std::vector<std::string>& unset() const { return unset_; }

 private:
  struct Element {
    std::string name;
    GLint location;
    GLenum type;
    std::vector<double> numbers;
  };

  void add(Element element, const std::string& whole_name);

  Linked& linked_;
  const shader::Pipeline& pipeline_;
  const shader::Pass& pass_;
  Size whole_;
  std::uint64_t serial_;
  std::vector<Element> steady_, varying_;
  std::vector<shader::Input> inputs_;
  std::vector<std::string> unset_;
};

}  // namespace glproof::pipeline
