#pragma once

#include <map>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "bench/scenes/options.hpp"
#include "cases/format/users_cases.hpp"
#include "core/report/report.hpp"
#include "shader/model/answer.hpp"

namespace glproof::web {

/// A job for a browser: the checks or the benchmarks of one API, with all of the user's files that they need.
struct Order {
  Api api = Api::webgl2;
  bool benchmarks = false, list = false, full = false;
  std::string after, until;
  std::vector<std::string> filters;
  report::ByName<std::int64_t> pins;

  bool has_own_checks = true;  ///< Whether glproof's own checks come before the user's.
  scenes::SceneOptions scene;  ///< With a pipeline, its checks are added, and its benchmarks replace all others.
  std::vector<cases::UsersCase> cases;
  report::ByName<std::string> texts;  ///< Of the cases' files.
  std::map<std::vector<std::string>, shader::Answer>
      answers;  ///< What the pipeline shows, by the formats of its buffers.
};

/// It names no folder, so it can be published in a page.
nlohmann::json encode_order(const Order& order);

/// Only `api` and `benchmarks` must be there.
Order decode_order(const nlohmann::json& source);

}  // namespace glproof::web
