#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/api.hpp"

// The report as plain data. docs/report.md says what each field means; reports/schema holds its JSON form.
namespace glproof::report {

inline constexpr int schema_version = 1;

template <class Value>
using ByName = std::map<std::string, Value, std::less<>>;

enum class Status { pass, unsupported, broken, crash, timeout, skipped, claimed, unverified };

constexpr std::array<std::string_view, 8> names_of(Status /*tag*/) {
  return {"pass", "unsupported", "broken", "crash", "timeout", "skipped", "claimed", "unverified"};
}

/// Whether the driver failed, as opposed to working or declining.
constexpr bool is_fault(Status status) {
  return status == Status::broken || status == Status::crash || status == Status::timeout;
}

/// Whether the work ran to its end, and nothing was found wrong.
constexpr bool has_run(Status status) { return status == Status::pass || status == Status::unverified; }

/// A wrong picture, or the part of it around its first wrong pixel. Each is a PNG in base64.
struct Images {
  std::string expected, observed, difference;
  bool operator==(const Images&) const = default;
};

/// One message of a compiler about the user's shader.
struct LogLine {
  std::string file;       ///< Its name, never a path from the root. Empty if the message has no place.
  std::int64_t line = 0;  ///< From 1; 0 if it is about no line of the user's.
  std::string message;
  bool operator==(const LogLine&) const = default;
};

/// What checks and benchmarks have in common.
struct Verdict {
  Status status = Status::pass;
  std::string detail;
  std::string expected, observed;
  std::vector<std::string> debug_messages;
  std::optional<Images> images;
  std::vector<LogLine> log;  ///< Why the user's shader did not compile.
};

struct Check : Verdict {
  std::optional<double> value;           ///< What a measuring check found.
  std::string tex_image;                 ///< The glTexImage2D arguments, where they are not the format's own name.
  std::optional<bool> workaround_cures;  ///< Where a known fault showed: whether its workaround gave the right answer.
  std::vector<std::string> warnings;     ///< Why a run of the user's shader may mean nothing.
  std::optional<double> picture_drift;   ///< How far a buffer's format moves the picture of the user's shader.
};

struct Benchmark : Verdict {
  std::optional<double> items_per_second, bytes_per_second;
  std::vector<double> samples_ns;                ///< Wall time of one step of the whole grid.
  std::optional<std::int64_t> steps_per_sample;  ///< In the last sample; earlier ones may have fewer.
  std::optional<double> spread;                  ///< The samples' scatter, as a share of their median.
  std::string stop_reason;                       ///< Why sampling ended.
  std::optional<double> gpu_ns;                  ///< Median step by the GPU's timer, if that is sound.
  bool cpu_bound = false;                        ///< Submitting the work took longer than doing it.
  std::optional<double> copy_share;              ///< `bytes_per_second` over that of the device's `copy`.
  std::optional<double> drift;                   ///< Largest distance from the exact answer, for workloads that round.
  std::optional<std::int64_t> workload_version;
  ByName<std::int64_t> settings;  ///< Tuned on the device, or pinned.
};

/// The speed of a benchmark that ran and has one.
inline std::optional<double> speed_of(const Benchmark& benchmark) {
  const double speed = benchmark.items_per_second.value_or(0);
  return has_run(benchmark.status) && speed > 0 && std::isnormal(speed) ? std::optional(speed) : std::nullopt;
}

struct Context {
  Api api = Api::gl_core;
  std::string vendor, renderer, version, glsl_version;
  bool software = false;
  std::optional<std::vector<std::string>> extensions;  ///< Absent means unknown.
  ByName<double> limits;
  ByName<Check> checks;
  ByName<Benchmark> benchmarks;
  bool masked = false;  ///< The browser gave a stand-in for the renderer's name.
};

struct Tool {
  std::string name, version;
  bool operator==(const Tool&) const = default;
};

struct System {
  std::string os, arch, cpu;
  std::string model;    ///< The product, such as a phone, where the source or the user names it.
  std::string browser;  ///< Its name and major version, if the run was in one.
  bool operator==(const System&) const = default;
};

/// What a run was asked to do, which tells a result that vanished from one that was never tried.
struct Selection {
  std::vector<Api> apis;
  std::vector<std::string> filters;  ///< Empty selects everything.
  bool checks = false, benchmarks = false, full = false;
  std::string backend;
  std::optional<std::int64_t> device;  ///< Its index, if the user chose it.
  std::string egl_library;             ///< If the user named one. A saved report has `hidden_path` for any path.
  ByName<std::string> environment;     ///< Those of `driver_variables` that were set.
  std::vector<std::string> shader;     ///< The user's shader and its options, as words. A saved report has no folders.
  std::vector<std::string> browser_flags;  ///< A saved report has only those that choose a driver.
  bool operator==(const Selection&) const = default;
};

struct Report {
  Tool tool;
  std::string created;  ///< UTC, as 2027-01-02T10:00:00Z; may be empty in an import.
  std::string source;   ///< "glproof", or the tool whose output was imported.
  std::string commit;
  ByName<std::string> labels;
  bool partial = false;  ///< The run was interrupted.
  System system;
  std::optional<Selection> selection;
  std::vector<Context> contexts;
  ByName<std::string> missing_contexts;  ///< For each API that was asked for in vain, the reason.
};

}  // namespace glproof::report
