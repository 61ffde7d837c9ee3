// The engine's side of the module: one job in one context, a result at a time, so that the page can yield between them.
#include <emscripten/bind.h>

#include <deque>
#include <nlohmann/json.hpp>

#include "bench/suite/suite.hpp"
#include "core/base/error.hpp"
#include "core/base/glob.hpp"
#include "core/report/json.hpp"
#include "engine/check/judge.hpp"
#include "engine/run/plan.hpp"
#include "host/web/ledger/user_agent.hpp"
#include "host/web/module/web_host.hpp"
#include "host/web/module/webgl_context.hpp"
#include "probes/catalog/catalog.hpp"

namespace glproof::web {
namespace {

using emscripten::val;

class Job {
 public:
  /// `order` is JSON, as the type `Order` in the page's types.d.ts.
  Job(const std::string& order, val emit)
      : order_(report::parse_json(order)),
        api_(from_name<Api>(order_.at("api").get<std::string>()).value()),
        host_(api_, std::move(emit)) {}

  /// Announces the context, which must be current, and the plan.
  void start(val webgl, const std::string& user_agent) {
    guarded([&] {
      host_.emit(engine::Browser{system_of(user_agent).browser});
      auto context = std::make_unique<WebglContext>(std::move(webgl));
      WebglContext& witness = *context;
      driver_.emplace(std::move(context), api_, gl::Purpose::checking);
      if (!witness.answers()) throw NoContext("the context cannot read back a pixel");
      host_.emit(driver_->description());
      gpu_.emplace(*driver_, host_).follows_crash = !order_.value("after", "").empty();
      const std::vector<std::string> plan =
          engine::part_of(selected_names(), order_.value("after", ""), order_.value("until", ""));
      host_.emit(engine::Plan{plan});
      if (!order_.value("list", false)) owed_.assign(plan.begin(), plan.end());
    });
  }

  void refuse(const std::string& reason) { host_.emit(engine::Missing{api_, reason}); }

  [[nodiscard]] bool is_done() const { return owed_.empty(); }

  /// Whether the next result takes the driver, and so could take the browser down.
  [[nodiscard]] bool draws_next() const {
    return suite_ || catalog::find(owed_.front())->is_offered(driver_->capabilities());
  }

  void step() {
    guarded([&] { suite_ ? finish(suite_->run(owed_.front())) : finish(judge(*catalog::find(owed_.front()), *gpu_)); });
  }

  /// For a JavaScript exception out of `start` or `step`. Emscripten's GL functions throw some in a lost context.
  void abandon(const std::string& message, bool is_context_lost) {
    if (!is_context_lost) return give_up({message, false});
    if (owed_.empty()) return refuse("the context was lost at once");
    const report::Verdict lost{report::Status::crash, std::string(engine::lost_context)};
    suite_ ? finish(report::Benchmark{lost}) : finish(report::Check{lost});
  }

 private:
  std::vector<std::string> selected_names() {
    const auto filters = order_.value("filters", std::vector<std::string>());
    if (order_.value("benchmarks", false)) {
      const bench::Request request{filters, order_.value("full", false), order_.value("pins", workloads::Pins())};
      return suite_.emplace(*gpu_, request).names();
    }
    std::vector<std::string> names;
    for (const engine::Check& check : catalog::checks()) {
      if (is_selected(filters, check.name())) names.push_back(check.name());
    }
    return names;
  }

  template <class Result>
  void finish(const Result& result) {
    host_.emit(engine::Named<Result>{owed_.front(), result});
    result.status == report::Status::crash ? owed_.clear() : owed_.pop_front();
  }

  void give_up(const engine::Failure& failure) {
    host_.emit(failure);
    owed_.clear();
  }

  void guarded(const std::function<void()>& work) try { work(); } catch (const NoContext& error) {
    refuse(error.what());
  } catch (const InputError& error) {
    give_up({error.what(), true});
  } catch (const std::exception& error) {
    give_up({error.what(), false});
  }

  nlohmann::json order_;
  Api api_;
  WebHost host_;
  std::optional<gl::Driver> driver_;
  std::optional<engine::Gpu> gpu_;
  std::optional<bench::Suite> suite_;
  std::deque<std::string> owed_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(job) {
  emscripten::constant("surfaceWidth", gl::surface_size.width);
  emscripten::constant("surfaceHeight", gl::surface_size.height);
  emscripten::class_<Job>("Job")
      .constructor<std::string, val>()
      .function("start", &Job::start)
      .function("refuse", &Job::refuse)
      .function("isDone", &Job::is_done)
      .function("drawsNext", &Job::draws_next)
      .function("step", &Job::step)
      .function("abandon", &Job::abandon);
}

}  // namespace glproof::web
