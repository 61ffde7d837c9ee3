#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace glproof::cases {

enum class Scalar { single, whole, unsigned_whole, boolean, twice };

/// A GLSL scalar, vector or matrix type.
struct Type {
  Scalar scalar = Scalar::single;
  int rows = 1, columns = 1;

  [[nodiscard]] int components() const { return rows * columns; }
  [[nodiscard]] bool is_matrix() const { return columns > 1; }
  [[nodiscard]] std::string name() const;
  bool operator==(const Type&) const = default;
};

/// Also reads mat2x2 for mat2, and so on.
std::optional<Type> type_named(std::string_view name);

}  // namespace glproof::cases
