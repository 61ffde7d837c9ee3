// glproof-bench. For glproof it prints one event a line. Alone it is an ordinary Google Benchmark executable.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

#include "bench/workloads/life_settings.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "host/native/session/session.hpp"
#include "host/native/shader_files/shader_files.hpp"
#include "registered_suite.hpp"

namespace glproof::bench {
namespace {

constexpr const char* description = "Times verified workloads. Takes Google Benchmark's flags too.";

class SilentReporter : public benchmark::BenchmarkReporter {
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& /*runs*/) override {}
};

void print_help() {
  benchmark::PrintDefaultHelp();
  std::string name = "glproof-bench", help = "--help";
  std::array arguments{name.data(), help.data()};
  protocol::parse_child_options(arguments.size(), arguments.data(), description);
}

/// Lets Google Benchmark take its flags, and reads the rest.
protocol::ChildOptions parse_options(int argc, char** argv) {
  // The measurement knows when to stop, so Google Benchmark asks for no least time unless the user does.
  std::vector<std::string> words{argv[0], "--benchmark_min_time=0"};
  words.insert(words.end(), argv + 1, argv + argc);
  if (std::ranges::count(words, "--supervised") != 0) {
    // Each flag has an environment variable too, which must not change the results that glproof was promised.
    words.insert(words.end(),
                 {"--benchmark_filter=all", "--benchmark_repetitions=1", "--benchmark_min_warmup_time=0",
                  "--benchmark_enable_random_interleaving=false", "--benchmark_list_tests=false", "--benchmark_out="});
  }
  std::vector<char*> arguments{argv[0]};  // Google Benchmark keeps this one.
  for (std::size_t i = 1; i < words.size(); ++i) arguments.push_back(words[i].data());
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data(), print_help);
  return protocol::parse_child_options(count, arguments.data(), description);
}

int run_supervised(const protocol::ChildOptions& options) {
  return native::run_sessions(options, gl::Purpose::timing, native::claim_standard_output(),
                              [](native::Session& session) {
                                const RegisteredSuite suite(session);
                                SilentReporter reporter;
                                if (!suite.is_empty()) benchmark::RunSpecifiedBenchmarks(&reporter);
                              });
}

/// Google Benchmark's output has one context, so this runs the first API that the driver has.
int run_alone(const protocol::ChildOptions& options) {
  const native::Printer print_list = [&](const engine::Event& event) {
    const auto* plan = std::get_if<engine::Plan>(&event);
    if (plan != nullptr && options.work.list) fmt::print("{}\n", fmt::join(plan->names, "\n"));
  };
  bool is_done = false;
  return native::run_sessions(options, gl::Purpose::timing, print_list, [&](native::Session& session) {
    if (std::exchange(is_done, true)) return;
    const report::Context& context = session.driver().description();
    benchmark::AddCustomContext("gl_api", std::string(name_of(context.api)));
    benchmark::AddCustomContext("gl_renderer", printable(context.renderer));
    benchmark::AddCustomContext("gl_version", printable(context.version));
    const RegisteredSuite suite(session);
    if (!options.work.list && benchmark::RunSpecifiedBenchmarks() == 0) throw InputError("no benchmark was selected");
  });
}

}  // namespace
}  // namespace glproof::bench

int main(int argc, char** argv) try {
  using namespace glproof;
  protocol::ChildOptions options = bench::parse_options(argc, argv);
  native::load_any_shader(options.work.scene);
  workloads::validate_pins(options.work.pins);
  const int status = options.supervised ? bench::run_supervised(options) : bench::run_alone(options);
  if (!std::cout.flush() || std::fflush(stdout) != 0) throw InputError("standard output: cannot write");
  return status;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", glproof::printable(error.what()));
  return glproof::exit_status::bad_input;
}
