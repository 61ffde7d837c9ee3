#include "probes/case_checks.hpp"
#include "probes/probes.hpp"

namespace glproof::probes {

cases::CaseChecks construct_checks();
cases::CaseChecks case_file_checks();
engine::Checks linking_fault_checks();

const cases::CaseChecks& lang_case_checks() {
  static const cases::CaseChecks all = [] {
    cases::CaseChecks checks = construct_checks();
    for (cases::CaseCheck& each : case_file_checks()) checks.push_back(std::move(each));
    return checks;
  }();
  return all;
}

const engine::Probe& lang_probe() {
  static const engine::Probe probe{"lang", engine::joined({checks_in(lang_case_checks()), linking_fault_checks()})};
  return probe;
}

}  // namespace glproof::probes
