#pragma once

#include <gmock/gmock.h>

#include <map>
#include <string>

#include "core/base/error.hpp"
#include "shader/read/read.hpp"

namespace glproof::test {

using Texts = std::map<std::string, std::string>;

/// Every image is 2x2, with its bottom row black and its top row white.
class MadeUpFiles : public shader::Files {
 public:
  explicit MadeUpFiles(Texts texts) : texts_(std::move(texts)) {}

  bool exists(const std::string& path) override { return texts_.contains(path); }
  std::string text(const std::string& path) override {
    if (!exists(path)) throw InputError(path + ": no such file");
    return texts_.at(path);
  }
  shader::Pixels image(const std::string& /*path*/) override {
    return shader::make_pixels({2, 2}, shader::Channel::byte, [](int, int y) { return reference::Color(y); });
  }

 private:
  Texts texts_;
};

/// Reads the file "a.frag", which holds `text`, beside the others.
inline shader::Reading reading_of(const std::string& text, Texts others = {}, const shader::Options& options = {}) {
  others["a.frag"] = text;
  MadeUpFiles files(std::move(others));
  return shader::read_pipeline("a.frag", options, files);
}

inline shader::Pipeline pipeline_of(const std::string& text, Texts others = {}, const shader::Options& options = {}) {
  return reading_of(text, std::move(others), options).pipeline;
}

/// Why it is refused; empty if it is not.
inline std::string refusal_of(const std::string& text, Texts others = {}, const shader::Options& options = {}) try {
  reading_of(text, std::move(others), options);
  return "";
} catch (const InputError& error) {
  return error.what();
}

}  // namespace glproof::test
