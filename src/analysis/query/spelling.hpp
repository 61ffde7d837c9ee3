#pragma once

#include <array>
#include <set>
#include <string>
#include <vector>

#include "core/report/report.hpp"

namespace glproof::query {

enum class NameKind { check, extension, limit };

constexpr std::array<std::string_view, 3> names_of(NameKind /*tag*/) { return {"check", "extension", "limit"}; }

/// Finds the names in a question that neither glproof nor any report knows, so that a typo is not taken for an answer.
class Spelling {
 public:
  void expect(NameKind kind, const std::string& name);
  void learn_from(const report::Report& report);

  /// Throws InputError with the nearest name for an unknown check or limit. An extension that nobody lists may be
  /// real, so it only gets a warning, which is returned.
  [[nodiscard]] std::vector<std::string> verify();

 private:
  void learn(NameKind kind, const std::string& name);

  struct Names {
    report::ByName<std::string> doubted;  ///< By their lower case.
    std::set<std::string> known;          ///< Gathered only while there is doubt.
  };
  std::array<Names, 3> names_;
};

}  // namespace glproof::query
