#include "probes/probes.hpp"

namespace glproof::probes {

engine::Checks surface_checks();
engine::Checks reading_checks();
engine::Checks point_checks();
engine::Checks step_checks();

const engine::Probe& raster_probe() {
  static const engine::Probe probe{"raster", engine::joined({
                                                 surface_checks(),
                                                 reading_checks(),
                                                 point_checks(),
                                                 step_checks(),
                                             })};
  return probe;
}

}  // namespace glproof::probes
