#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "shader/model/pipeline.hpp"

namespace glproof::shader {

/// A variable through which a shader meets its surroundings.
struct Declaration {
  enum class Storage { uniform, in, out, varying, attribute };
  Storage storage = Storage::uniform;
  std::string qualifiers;  ///< Those before the storage, such as "flat".
  std::string type, name;
  int length = 0;  ///< Of an array; -1 if that is not plain to see.
  std::optional<int> location;
  bool is_initialised = false, is_block = false;

  /// How many numbers one element holds; 0 for a struct or a sampler.
  [[nodiscard]] int components() const;
  [[nodiscard]] Numbers numbers() const;

  /// Its name, or each of "NAME[0]" and so on.
  [[nodiscard]] std::vector<std::string> elements() const;
};

struct Outline {
  std::vector<Declaration> declarations;  ///< A name that several branches of an #if declare stands for each.
  std::set<std::string, std::less<>> functions;
};

/// Reads the outermost level of code that has no directives.
Outline outline_of(std::string_view code);

}  // namespace glproof::shader
