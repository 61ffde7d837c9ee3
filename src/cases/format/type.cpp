#include "cases/format/type.hpp"

#include <fmt/format.h>

#include <array>
#include <map>

namespace glproof::cases {
namespace {

// In the order of Scalar.
constexpr std::array scalar_names{"float", "int", "uint", "bool", "double"};
constexpr std::array type_prefixes{"", "i", "u", "b", "d"};

std::map<std::string, Type, std::less<>> all_types() {
  std::map<std::string, Type, std::less<>> types;
  for (const Scalar scalar : {Scalar::single, Scalar::whole, Scalar::unsigned_whole, Scalar::boolean, Scalar::twice}) {
    const bool has_matrices = scalar == Scalar::single || scalar == Scalar::twice;
    for (int rows = 1; rows <= 4; ++rows) {
      for (int columns = 1; columns <= (has_matrices && rows > 1 ? 4 : 1); ++columns) {
        const Type type{scalar, rows, columns};
        types.emplace(type.name(), type);
        if (type.is_matrix() && rows == columns) types.emplace(fmt::format("{}x{}", type.name(), rows), type);
      }
    }
  }
  return types;
}

}  // namespace

std::string Type::name() const {
  if (components() == 1) return scalar_names.at(static_cast<int>(scalar));
  const char* prefix = type_prefixes.at(static_cast<int>(scalar));
  if (!is_matrix()) return fmt::format("{}vec{}", prefix, rows);
  return rows == columns ? fmt::format("{}mat{}", prefix, rows) : fmt::format("{}mat{}x{}", prefix, columns, rows);
}

std::optional<Type> type_named(std::string_view name) {
  static const auto types = all_types();
  const auto found = types.find(name);
  return found == types.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace glproof::cases
