#include "cases/sweep/sweep.hpp"

#include <map>
#include <memory>

#include "cases/sweep/dialect.hpp"
#include "cases/sweep/reading.hpp"
#include "core/spec/rules.hpp"
#include "engine/check/gpu.hpp"

namespace glproof::cases {
namespace {

using engine::Gpu;
using engine::Observation;
using SharedSweep = std::shared_ptr<const Sweep>;
using Members = std::vector<const Member*>;

/// For each sweep whose whole program a context has tried, the members that were right in it.
struct RightTogether {
  explicit RightTogether(const gl::Driver& /*driver*/) {}

  std::map<const Sweep*, std::map<const Member*, Observation>> sweeps;
};

Members members_on_offer(const Sweep& sweep, const spec::Capabilities& context) {
  Members members;
  for (const Member& member : sweep.members) {
    if (member.check.is_offered(context)) members.push_back(&member);
  }
  return members;
}

Script script_of(const Sweep& sweep, const Members& members, const spec::Capabilities& context) {
  const spec::GlslVersion dialect = newest_dialect(context);
  std::vector<Trial> trials;
  for (const Member* member : members) trials.push_back(member->trial(dialect));
  return {std::move(trials), sweep.stage, dialect};
}

std::vector<Outcome> outcomes_of(const Sweep& sweep, const Members& members, const gl::Driver& driver) {
  if (sweep.needs_highp && sweep.stage == ShaderStage::fragment && !driver.has_highp())
    throw gl::Unsupported("fragment shaders have no highp");
  return run_script(script_of(sweep, members, driver.capabilities()), driver);
}

/// A refusal is the outcome of every member.
std::vector<Outcome> outcomes_together(const Sweep& sweep, const Members& members, Gpu& gpu) {
  auto& right = gpu.tool<RightTogether>().sweeps[&sweep];
  try {
    std::vector<Outcome> outcomes = outcomes_of(sweep, members, gpu.driver);
    for (std::size_t i = 0; i < members.size(); ++i) {
      if (const auto* seen = std::get_if<Observation>(&outcomes[i])) right[members[i]] = *seen;
    }
    return outcomes;
  } catch (const gl::Declined& refusal) {
    return std::vector<Outcome>(members.size(), refusal);
  }
}

Observation run_alone(const Sweep& sweep, const Member* member, const gl::Driver& driver) {
  const Outcome outcome = outcomes_of(sweep, {member}, driver).front();
  if (const auto* wrong = std::get_if<gl::Wrong>(&outcome)) throw gl::Wrong(*wrong);
  return std::get<Observation>(outcome);
}

/// A member that fails alone too has its own check to say so.
Observation run_together(const SharedSweep& sweep, Gpu& gpu) {
  const Members members = members_on_offer(*sweep, gpu.driver.capabilities());
  const std::vector<Outcome> outcomes = outcomes_together(*sweep, members, gpu);
  for (std::size_t i = 0; i < members.size(); ++i) {
    if (std::holds_alternative<Observation>(outcomes[i])) continue;
    gpu.host.emit(engine::Alive{});
    try {
      run_alone(*sweep, members[i], gpu.driver);
    } catch (const gl::Declined&) {
      throw gl::Unavailable(members[i]->check.name() + " is refused by itself too");
    } catch (const gl::Wrong&) {
      continue;
    }
    if (const auto* wrong = std::get_if<gl::Wrong>(&outcomes[i])) throw gl::Wrong(*wrong);
  }
  if (const auto* refusal = std::get_if<gl::Declined>(&outcomes.front())) throw gl::Declined(*refusal);
  return {};
}

Observation run_member(const SharedSweep& sweep, const Member* member, Gpu& gpu) {
  auto& sweeps = gpu.tool<RightTogether>().sweeps;
  // After a crash, the whole program may be what caused it.
  if (!sweeps.contains(sweep.get()) && !gpu.follows_crash) {
    outcomes_together(*sweep, members_on_offer(*sweep, gpu.driver.capabilities()), gpu);
    gpu.driver.take_messages();  // They may be about another member.
  }
  const auto& right = sweeps[sweep.get()];
  const auto found = right.find(member);
  return found != right.end() ? found->second : run_alone(*sweep, member, gpu.driver);
}

CaseCheck whole_program_check(const SharedSweep& sweep) {
  spec::Rule some_member;
  for (const Member& member : sweep->members) some_member = some_member | member.check.promised;
  return {
      {.id = sweep->id,
       .wording = {"Runs many checks of this family in one long shader. Each that is right alone must be right there.",
                   "Split long shaders.", "Long shaders give wrong results, or do not compile."},
       // Older contexts may limit the length of a shader.
       .promised = some_member & spec::rules::integer_shaders,
       .optional = some_member,
       .run = std::bind_front(run_together, sweep)},
      [sweep](const spec::Capabilities& context) {
        return script_of(*sweep, members_on_offer(*sweep, context), context).file_text(sweep->id.name());
      }};
}

}  // namespace

CaseChecks checks_of(Sweep sweep) {
  const SharedSweep shared = std::make_shared<const Sweep>(std::move(sweep));
  CaseChecks checks{whole_program_check(shared)};
  for (const Member& member : shared->members) {
    const auto file = [shared, &member](const spec::Capabilities& context) {
      return script_of(*shared, {&member}, context).file_text(member.check.name() + ": " + member.check.wording.what);
    };
    checks.push_back({member.check, file});
    checks.back().check.run = std::bind_front(run_member, shared, &member);
  }
  return checks;
}

}  // namespace glproof::cases
