#include "cases.hpp"

int main(int argc, char** argv) {
  using namespace glproof;
  std::vector<harness::Case> cases;
  probes::add_surface_cases(cases);
  probes::add_reading_cases(cases);
  probes::add_point_cases(cases);
  probes::add_step_cases(cases);
  return harness::run_probe(argc, argv, spec::Probe::raster, cases);
}
