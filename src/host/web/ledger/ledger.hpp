#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "engine/events.hpp"

namespace glproof::web {

/// One run in a page: what it has found, and what it still owes. It follows from the events alone, so a page that
/// keeps them can take the run up again after a reload.
class Ledger {
 public:
  /// The checks or the benchmarks of one API.
  struct Stage {
    Api api;
    bool is_timing;
    std::optional<std::deque<std::string>> owed;  ///< Absent until its plan is known.
    std::string last;                             ///< The latest result.
    std::size_t done = 0;
  };

  Ledger(std::string created, report::System system, bool with_benchmarks);

  /// An event of the current stage.
  void take(engine::Event event);

  /// The stage to run next; null once there is none.
  [[nodiscard]] const Stage* stage() const;

  /// The result for whatever was running when the engine died or hung. Absent if nothing was.
  [[nodiscard]] std::optional<engine::Event> blame(report::Status status, const std::string& detail) const;

  /// Why the latest attempt could not go on, if it could not.
  [[nodiscard]] const std::string& obstacle() const { return obstacle_; }

  /// Partial while anything is owed. What was never tried is left out.
  [[nodiscard]] report::Report report() const;

 private:
  report::Context* context_of(Api api);
  void take_context(report::Context context);
  void take_missing(const engine::Missing& missing);

  template <class Result>
  void take_result(engine::Named<Result> named, report::ByName<Result> report::Context::*results);

  report::Report report_;
  std::deque<Stage> stages_;  ///< Those that are not finished.
  bool is_working_ = false;   ///< On the first result that is owed.
  std::string obstacle_;
};

}  // namespace glproof::web
