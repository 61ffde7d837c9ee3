#include "probes/probes.hpp"

namespace glproof::probes {
namespace cells {

engine::Checks update_checks();
engine::Checks reading_checks();
engine::Checks uniform_block_checks();
engine::Checks feedback_checks();
engine::Checks buffer_fault_checks();

}  // namespace cells

const engine::Probe& buffer_probe() {
  static const engine::Probe probe{"buffer", engine::joined({
                                                 cells::update_checks(),
                                                 cells::reading_checks(),
                                                 cells::uniform_block_checks(),
                                                 cells::feedback_checks(),
                                                 cells::buffer_fault_checks(),
                                             })};
  return probe;
}

}  // namespace glproof::probes
