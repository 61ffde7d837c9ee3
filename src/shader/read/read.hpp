#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shader/model/pipeline.hpp"
#include "shader/read/options.hpp"

namespace glproof::shader {

inline constexpr std::size_t max_source_bytes = 1 << 20;    ///< Of one file.
inline constexpr std::size_t max_expanded_bytes = 4 << 20;  ///< Of one stage, with all that it includes.
inline constexpr int max_include_depth = 32, max_includes = 4096;

/// The user's files. Each member throws InputError, with the path, for one that cannot be read.
class Files {
 public:
  virtual ~Files() = default;

  [[nodiscard]] virtual bool exists(const std::string& path) = 0;

  /// As UTF-8.
  virtual std::string text(const std::string& path) = 0;
  virtual Pixels image(const std::string& path) = 0;
};

struct Reading {
  Pipeline pipeline;
  /// For each option that names nothing in this shader, the option and the likely mistake.
  std::map<std::string, std::string> unmatched;
};

/// Reads any kind of shader file, which it tells from the content. Throws InputError with the file and the cause.
Reading read_pipeline(const std::string& path, const Options& options, Files& files);

}  // namespace glproof::shader
