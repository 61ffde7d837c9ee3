#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace glproof::shader {

/// Some conditions depend on the driver, or on the #version that the code is tried under.
enum class Truth { no, maybe, yes };

/// Enough of the preprocessor to tell which lines count. The driver's own does the real work.
class Macros {
 public:
  /// Each takes what follows its directive, on a line that counts as surely as `truth`.
  void define(std::string_view definition, Truth truth);
  void undefine(std::string_view name, Truth truth);
  Truth is_defined(std::string_view name);
  Truth holds(std::string_view condition);

  /// Adds the text, with the macros that take no arguments replaced.
  void expand(std::string_view text, std::string& into);

  /// Every name that a condition has asked about.
  [[nodiscard]] const std::set<std::string, std::less<>>& tested() const { return tested_; }

 private:
  struct Macro {
    std::string body;
    bool takes_arguments = false, is_sure = true;
  };

  void expand(std::string_view text, std::string& into, bool is_condition, std::vector<std::string_view>& open);

  std::map<std::string, Macro, std::less<>> macros_;
  std::set<std::string, std::less<>> tested_;
  std::size_t bytes_left_ = 1 << 20;  ///< Macros can double in size at each level.
};

}  // namespace glproof::shader
