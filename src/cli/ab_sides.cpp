#include "cli/ab_sides.hpp"

#include <fmt/format.h>

#include <sstream>

#include "analysis/gate/known_failures.hpp"
#include "analysis/store/store.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace glproof::cli {

SideRunner::SideRunner(const AbOptions& options, std::filesystem::path folder)
    : options_(options), folder_(std::move(folder)) {
  if (exists(folder_ / "base") || exists(folder_ / "new")) {
    throw InputError(folder_.string() + ": already holds the runs of an earlier comparison; name a new folder");
  }
}

report::Report SideRunner::operator()(gate::Side side, const std::optional<gate::PinnedBenchmark>& pinned) {
  const std::filesystem::path file = folder_ / name_of(side) / fmt::format("{:04}.json", counts_[side]++);
  const SideOptions& own = options_.sides.at(side);
  runner::Command command = command_for(own, pinned, file);
  const TemporaryFolder log;
  // Only in the first run, which is not timed.
  if (!pinned) std::ranges::move(platform::library_logging(log.path()), std::back_inserter(command.environment));
  const runner::Ending ending = runner::run_child(command);
  if (ending.is_clean()) {
    report::Report report = report::load(file);
    if (!pinned)
      loaded_[side] = {own.environment, own.egl_library, platform::logged_libraries(log.path()),
                       names_of_driver(report)};
    return report;
  }
  if (ending.cause == runner::Ending::Cause::interrupted) throw Interrupted();
  // A compiler's log comes before the last line.
  const std::size_t last = ending.errors.rfind('\n') + 1;
  std::istringstream earlier(ending.errors.substr(0, last));
  for (std::string line; std::getline(earlier, line);)
    fmt::print(stderr, "{}\n", printable(without_trailing_space(line)));
  const std::string message = fmt::format("the {} side failed: {}", name_of(side), ending.errors.substr(last));
  if (ending.cause == runner::Ending::Cause::exited && ending.code == exit_status::no_context) throw NoContext(message);
  throw InputError(message);
}

runner::Command SideRunner::command_for(const SideOptions& side, const std::optional<gate::PinnedBenchmark>& pinned,
                                        const std::filesystem::path& file) const {
  const runner::Settings& settings = options_.settings;
  protocol::Work work = settings.work;
  if (!side.egl_library.empty()) work.driver.egl_library = side.egl_library;
  if (!side.browser.empty()) work.driver.browser = side.browser;
  std::ranges::copy(side.browser_flags, std::back_inserter(work.driver.browser_flags));
  if (pinned) {
    work.apis = {pinned->api};
    work.filters = {gate::pattern_for(pinned->name)};
    work.pins = pinned->settings;
  }
  std::vector<std::string> words = protocol::to_arguments(work);
  words.insert(words.begin(), {side.program.empty() ? runner::sibling_executable("glproof").string() : side.program,
                               side.shader.empty() ? "bench" : "shader"});
  if (!side.shader.empty()) words.insert(words.end(), {side.shader, "--speed-only", "--name=" + work.scene.name});
  const auto add = [&](std::string_view flag, const std::string& value) {
    if (!value.empty()) words.push_back(fmt::format("{}={}", flag, value));
  };
  add("--output", file.string());
  add("--device", side.device.empty() ? settings.device : side.device);
  add("--timeout", fmt::to_string(settings.timeout_seconds));
  add("--commit", options_.commit);
  for (const auto& [key, value] : options_.labels) add("--label", fmt::format("{}={}", key, value));
  runner::Command command{words, side.environment};
  command.environment.push_back(fmt::format("{}=1", side_of_ab));
  return command;
}

}  // namespace glproof::cli
