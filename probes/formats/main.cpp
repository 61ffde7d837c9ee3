#include <fmt/format.h>

#include "core/spec/format_features.hpp"
#include "core/spec/rules.hpp"
#include "engine/gl/enum_names.hpp"
#include "subject.hpp"

namespace glproof::probes {
namespace {

using spec::Operation;

/// By Operation.
constexpr std::array experiments{store, linear, mipmap, npot, render, blend, msaa, readback};

/// The glTexImage2D arguments, if the internal format is not the one that the check is named after.
std::string unusual_route(const spec::Format& format, const gl::Driver& driver) {
  const spec::Route route = spec::route(format, driver.capabilities());
  if (route.internal == format.internal) return "";
  return fmt::format("{}, {}, {}", gl::enum_name(route.internal), gl::enum_name(route.transfer.format),
                     gl::enum_name(route.transfer.type));
}

/// An unsized route would make a texture of some other format, and missing entry points cannot be called.
bool can_try(const spec::Format& format, Operation operation, const gl::Driver& driver) {
  if (!format.support.texture.is_within_reach(driver.capabilities())) return false;
  const bool mixes = operation == Operation::linear || operation == Operation::mipmap || operation == Operation::blend;
  if (mixes && format.is_integer()) return false;
  if (operation == Operation::msaa) return driver.has(spec::rules::multisample_fbo);
  return operation < Operation::render || driver.has(spec::rules::fbo);
}

std::vector<harness::Case> format_cases() {
  std::vector<harness::Case> cases;
  for (const spec::Format& format : spec::formats()) {
    for (const Operation operation : operations_of(format)) {
      const auto run = [&format, operation](harness::Gpu& gpu) {
        harness::Finding finding = experiments.at(static_cast<std::size_t>(operation))(Subject(gpu, format));
        finding.tex_image = unusual_route(format, gpu.driver);
        return finding;
      };
      cases.push_back(
          {check_name(format.name, operation), run, std::bind_front(can_try, std::cref(format), operation)});
    }
  }
  return cases;
}

}  // namespace
}  // namespace glproof::probes

int main(int argc, char** argv) {
  return glproof::harness::run_probe(argc, argv, glproof::spec::Probe::formats, glproof::probes::format_cases());
}
