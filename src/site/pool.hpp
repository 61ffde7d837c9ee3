#pragma once

#include <cstddef>
#include <string>
#include <unordered_map>
#include <vector>

namespace glproof::site {

/// Numbers distinct strings in the order of arrival. Thousands of devices share a few hundred extension lists, so
/// the site holds each once.
class Pool {
 public:
  std::size_t number_of(const std::string& text) {
    const auto [entry, is_new] = numbers_.try_emplace(text, texts_.size());
    if (is_new) texts_.push_back(text);
    return entry->second;
  }

  [[nodiscard]] const std::vector<std::string>& texts() const { return texts_; }

 private:
  std::unordered_map<std::string, std::size_t> numbers_;
  std::vector<std::string> texts_;
};

}  // namespace glproof::site
