// Every probe executable. The build says which probe it is.
#include "engine/harness/probe.hpp"
#include "probes/probes.hpp"

int main(int argc, char** argv) { return glproof::harness::run_probe(argc, argv, glproof::probes::GLPROOF_PROBE()); }
