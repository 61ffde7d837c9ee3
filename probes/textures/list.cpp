#include "probes/probes.hpp"

namespace glproof::probes {
namespace textures {

engine::Checks image_checks();
engine::Checks level_checks();
engine::Checks rendering_checks();
engine::Checks lookup_checks();
engine::Checks sampling_checks();
engine::Checks multisample_checks();
engine::Checks transfer_checks();
engine::Checks blit_checks();
engine::Checks copy_checks();
engine::Checks clear_checks();
engine::Checks framebuffer_life_checks();
engine::Checks layer_fault_checks();
engine::Checks level_fault_checks();
engine::Checks transfer_fault_checks();
engine::Checks copy_fault_checks();
engine::Checks clear_fault_checks();
engine::Checks invalidation_fault_checks();

}  // namespace textures

const engine::Probe& textures_probe() {
  using namespace textures;
  static const engine::Probe probe{
      "textures",
      engine::joined({image_checks(), level_checks(), rendering_checks(), lookup_checks(), sampling_checks(),
                      multisample_checks(), transfer_checks(), blit_checks(), copy_checks(), clear_checks(),
                      framebuffer_life_checks(), layer_fault_checks(), level_fault_checks(), transfer_fault_checks(),
                      copy_fault_checks(), clear_fault_checks(), invalidation_fault_checks()})};
  return probe;
}

}  // namespace glproof::probes
