#include "cases.hpp"

int main(int argc, char** argv) {
  using namespace glproof;
  std::vector<harness::Case> cases;
  probes::add_entry_point_cases(cases);
  probes::add_depth_stencil_cases(cases);
  probes::add_status_cases(cases);
  probes::add_pass_cases(cases);
  probes::add_srgb_cases(cases);
  return harness::run_probe(argc, argv, spec::Probe::fbo, cases);
}
