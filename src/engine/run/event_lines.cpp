#include "engine/run/event_lines.hpp"

#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/report/json.hpp"

namespace glproof::engine {
namespace {

using nlohmann::json;

json as_json(const DeviceCount& count) { return {{"devices", count.devices}, {"fallbacks", count.fallbacks}}; }
json as_json(const Browser& browser) { return {{"browser", browser.name}}; }
json as_json(const Missing& missing) { return {{"missing", name_of(missing.api)}, {"reason", missing.reason}}; }
json as_json(const report::Context& context) { return {{"context", report::encode(context)}}; }
json as_json(const Plan& plan) { return {{"plan", plan.names}}; }
json as_json(const Named<report::Check>& check) {
  return {{"check", check.name}, {"result", report::encode(check.result)}};
}
json as_json(const Named<report::Benchmark>& benchmark) {
  return {{"benchmark", benchmark.name}, {"result", report::encode(benchmark.result)}};
}
json as_json(Alive /*event*/) { return {{"alive", true}}; }
json as_json(const Failure& failure) { return {{"error", failure.message}, {"bad_input", failure.is_bad_input}}; }

template <class Result>
Named<Result> named(const json& line, const char* key) {
  return {line.at(key), report::decode<Result>(line.at("result"))};
}

}  // namespace

std::string to_line(const Event& event) {
  return report::dump_json(std::visit([](const auto& value) { return as_json(value); }, event)) + '\n';
}

Event from_line(std::string_view line) try {
  const json event = report::parse_json(line);
  if (event.contains("check")) return named<report::Check>(event, "check");
  if (event.contains("benchmark")) return named<report::Benchmark>(event, "benchmark");
  if (event.contains("context")) return report::decode<report::Context>(event["context"]);
  if (event.contains("plan")) return Plan{event["plan"]};
  if (event.contains("devices")) return DeviceCount{event["devices"], event.at("fallbacks")};
  if (event.contains("browser")) return Browser{event["browser"]};
  if (event.contains("missing")) {
    return Missing{from_name<Api>(event["missing"].get<std::string>()).value_or(Api{}), event.at("reason")};
  }
  if (event.contains("alive")) return Alive{};
  if (event.contains("error")) return Failure{event["error"], event.at("bad_input")};
  throw InputError("not an event");
} catch (const json::exception& error) {
  throw InputError(error.what());
}

}  // namespace glproof::engine
