#include "core/spec/format.hpp"
#include "probes/probes.hpp"

namespace glproof::probes {

engine::Check store_check(const spec::Format& format);
engine::Check linear_check(const spec::Format& format);
engine::Check mipmap_check(const spec::Format& format);
engine::Check npot_check(const spec::Format& format);
engine::Check render_check(const spec::Format& format);
engine::Check blend_check(const spec::Format& format);
engine::Check msaa_check(const spec::Format& format);
engine::Check readback_check(const spec::Format& format);

const engine::Probe& formats_probe() {
  static const engine::Probe probe = [] {
    engine::Checks checks;
    for (const spec::Format& format : spec::formats()) {
      checks.push_back(store_check(format));
      checks.push_back(linear_check(format));
      if (format.is_color()) checks.push_back(mipmap_check(format));
      checks.push_back(npot_check(format));
      checks.push_back(render_check(format));
      if (format.is_color()) checks.push_back(blend_check(format));
      checks.push_back(msaa_check(format));
      checks.push_back(readback_check(format));
    }
    return engine::Probe{"formats", std::move(checks)};
  }();
  return probe;
}

}  // namespace glproof::probes
