#pragma once

#include <concepts>
#include <type_traits>

#include "core/report/report.hpp"

// Each type's JSON fields, listed once for both directions. `io(name, field)` is a field that is left out while it has
// its default value; `io.always` is written even then; `io.required` must also be there when read.
namespace glproof::report {

template <class Given, class Type>
concept MaybeConst = std::same_as<std::remove_const_t<Given>, Type>;

void fields(auto& io, MaybeConst<Images> auto& images) {
  io("expected", images.expected);
  io("observed", images.observed);
  io("difference", images.difference);
}

void fields(auto& io, MaybeConst<LogLine> auto& line) {
  io("file", line.file);
  io("line", line.line);
  io("message", line.message);
}

void verdict_fields(auto& io, auto& verdict) {
  io.required("status", verdict.status);
  io("detail", verdict.detail);
  io("expected", verdict.expected);
  io("observed", verdict.observed);
  io("debug_messages", verdict.debug_messages);
  io("images", verdict.images);
  io("log", verdict.log);
}

void fields(auto& io, MaybeConst<Check> auto& check) {
  verdict_fields(io, check);
  io("value", check.value);
  io("tex_image", check.tex_image);
  io("workaround_cures", check.workaround_cures);
  io("warnings", check.warnings);
  io("picture_drift", check.picture_drift);
}

void fields(auto& io, MaybeConst<Benchmark> auto& benchmark) {
  verdict_fields(io, benchmark);
  io("items_per_second", benchmark.items_per_second);
  io("bytes_per_second", benchmark.bytes_per_second);
  io("samples_ns", benchmark.samples_ns);
  io("steps_per_sample", benchmark.steps_per_sample);
  io("spread", benchmark.spread);
  io("stop_reason", benchmark.stop_reason);
  io("gpu_ns", benchmark.gpu_ns);
  io("cpu_bound", benchmark.cpu_bound);
  io("copy_share", benchmark.copy_share);
  io("drift", benchmark.drift);
  io("workload_version", benchmark.workload_version);
  io("settings", benchmark.settings);
}

void fields(auto& io, MaybeConst<Context> auto& context) {
  io.required("api", context.api);
  io.always("vendor", context.vendor);
  io.always("renderer", context.renderer);
  io.always("version", context.version);
  io("glsl_version", context.glsl_version);
  io.always("software", context.software);
  io("masked", context.masked);
  io("extensions", context.extensions);
  io.always("limits", context.limits);
  io.always("checks", context.checks);
  io.always("benchmarks", context.benchmarks);
}

void fields(auto& io, MaybeConst<Tool> auto& tool) {
  io("name", tool.name);
  io("version", tool.version);
}

void fields(auto& io, MaybeConst<System> auto& system) {
  io("os", system.os);
  io("arch", system.arch);
  io("cpu", system.cpu);
  io("model", system.model);
  io("browser", system.browser);
}

void fields(auto& io, MaybeConst<Selection> auto& selection) {
  io("apis", selection.apis);
  io("filters", selection.filters);
  io("checks", selection.checks);
  io("benchmarks", selection.benchmarks);
  io("full", selection.full);
  io("backend", selection.backend);
  io("device", selection.device);
  io("egl_library", selection.egl_library);
  io("environment", selection.environment);
  io("shader", selection.shader);
  io("browser_flags", selection.browser_flags);
}

void fields(auto& io, MaybeConst<Report> auto& report) {
  io("tool", report.tool);
  io("created", report.created);
  io("source", report.source);
  io("commit", report.commit);
  io("labels", report.labels);
  io("partial", report.partial);
  io("system", report.system);
  io("selection", report.selection);
  io.required("contexts", report.contexts);
  io("missing_contexts", report.missing_contexts);
}

}  // namespace glproof::report
