// Every probe executable. The build says which probe it is.
#include "host/native/session/session.hpp"
#include "probes/probes.hpp"

int main(int argc, char** argv) { return glproof::native::run_probe(argc, argv, glproof::probes::GLPROOF_PROBE()); }
