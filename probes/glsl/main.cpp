#include "cases.hpp"

int main(int argc, char** argv) {
  using namespace glproof;
  std::vector<harness::Case> cases;
  probes::add_version_cases(cases);
  probes::add_precision_cases(cases);
  return harness::run_probe(argc, argv, spec::Probe::glsl, cases);
}
