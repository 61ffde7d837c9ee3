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
#include "host/web/order/order.hpp"
#include "probes/case/checks.hpp"
#include "probes/catalog/catalog.hpp"
#include "probes/shader/checks.hpp"

namespace glproof::web {
namespace {

using emscripten::val;

class Job {
 public:
  Job(const std::string& order, val emit)
      : order_(decode_order(report::parse_json(order))), host_(order_, std::move(emit)) {}

  /// Announces the context, which must be current, and the plan.
  void start(val webgl, const std::string& user_agent) {
    guarded([&] {
      host_.emit(engine::Browser{system_of(user_agent).browser});
      auto context = std::make_unique<WebglContext>(std::move(webgl));
      WebglContext& witness = *context;
      driver_.emplace(std::move(context), order_.api, gl::Purpose::checking);
      if (!witness.answers()) throw NoContext("the context cannot read back a pixel");
      host_.emit(driver_->description());
      gpu_.emplace(*driver_, host_).follows_crash = !order_.after.empty();
      const std::vector<std::string> plan = engine::part_of(selected_names(), order_.after, order_.until);
      host_.emit(engine::Plan{plan});
      if (!order_.list) owed_.assign(plan.begin(), plan.end());
    });
  }

  void refuse(const std::string& reason) { host_.emit(engine::Missing{order_.api, reason}); }

  [[nodiscard]] bool is_done() const { return owed_.empty(); }

  /// Whether the next result takes the driver, and so could take the browser down.
  [[nodiscard]] bool draws_next() const {
    return suite_ || checks_.at(owed_.front())->is_offered(driver_->capabilities());
  }

  void step() {
    guarded([&] { suite_ ? finish(suite_->run(owed_.front())) : finish(judge(*checks_.at(owed_.front()), *gpu_)); });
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
    if (order_.benchmarks)
      return suite_.emplace(*gpu_, bench::Request{order_.filters, order_.full, order_.pins, order_.scene}).names();
    users_checks_ =
        order_.scene.pipeline ? probes::users_shader_checks(order_.scene) : probes::users_case_checks(order_.cases);
    std::vector<std::string> names;
    const auto select_from = [&](const engine::Checks& checks) {
      for (const engine::Check& check : checks) {
        if (is_selected(order_.filters, check.name())) checks_[names.emplace_back(check.name())] = &check;
      }
    };
    if (order_.has_own_checks) select_from(catalog::checks());
    select_from(users_checks_);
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

  Order order_;
  WebHost host_;
  std::optional<gl::Driver> driver_;
  std::optional<engine::Gpu> gpu_;
  std::optional<bench::Suite> suite_;
  engine::Checks users_checks_;
  report::ByName<const engine::Check*> checks_;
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
