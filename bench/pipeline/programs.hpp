#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/gl/program.hpp"
#include "shader/model/pipeline.hpp"

// Runs the model of the user's shader on a driver.
namespace glproof::pipeline {

/// Passes with the same code share one.
struct Linked {
  gl::Program program;
  std::string version;
  spec::GlslVersion glsl;
  std::uint64_t set_by = 0;  ///< Which `Uniforms` its values are from.
};

/// Each pass, compiled. Throws gl::Unsupported if the context lacks the version, and gl::Rejected with a log.
class Programs {
 public:
  /// Without `under`, each pass runs under its own #version if the context has that, and otherwise under its host's or
  /// the highest that compiles.
  Programs(const gl::Driver& driver, const shader::Pipeline& pipeline, std::optional<spec::GlslVersion> under = {});

  [[nodiscard]] Linked& of_pass(int pass) const { return *linked_[pass]; }

  /// What follows "#version", or a list if the passes differ.
  [[nodiscard]] std::string versions() const;

 private:
  std::vector<std::shared_ptr<Linked>> linked_;
};

}  // namespace glproof::pipeline
