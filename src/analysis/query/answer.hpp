#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/report/source.hpp"
#include "probes/catalog/catalog.hpp"

namespace glproof::query {

/// What a report says about a feature: a report::Status, or nothing.
enum class Answer { pass, unsupported, broken, crash, timeout, skipped, claimed, unverified, unknown };

constexpr std::array<std::string_view, 9> names_of(Answer /*tag*/) {
  return {"pass", "unsupported", "broken", "crash", "timeout", "skipped", "claimed", "unverified", "unknown"};
}

constexpr Answer answer_of(report::Status status) { return static_cast<Answer>(status); }
static_assert(name_of(Answer::unverified) == name_of(report::Status::unverified));

Answer answer_of(engine::Claim claim);

/// The answers of one context, which must outlive this. Names match in any letter case.
class Answers {
 public:
  Answers(const report::Report& report, const report::Context& context);

  /// The result of a check or a benchmark. An imported context gets what its version and extensions promise.
  [[nodiscard]] Answer check(const std::string& name) const;

  /// `claimed` if the context lists it, since a list proves nothing more.
  [[nodiscard]] Answer extension(const std::string& name) const;

  [[nodiscard]] std::optional<double> limit(const std::string& name) const;

  /// The value of a check, or the items a second of a benchmark, if it passed and has one.
  [[nodiscard]] std::optional<double> measured(const std::string& name) const;

  /// Absent where glproof ran itself: there, a check that was not run stays unknown.
  [[nodiscard]] const std::optional<spec::Capabilities>& claims() const { return claims_; }

 private:
  const report::Context& context_;
  std::optional<spec::Capabilities> claims_;
};

}  // namespace glproof::query
