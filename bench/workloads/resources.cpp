#include "bench/workloads/resources.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/base/text.hpp"
#include "core/spec/rules.hpp"
#include "engine/gl/errors.hpp"
#include "probes/compressed/lookup.hpp"

namespace glproof::workloads {
namespace {

/// Half of the free video memory. Where the driver does not say, it is most often the system's memory, shared.
double memory_allowance(const gl::Driver& driver, engine::Host& host) {
  GLint free_kib = 0;
  if (driver.lists("GL_NVX_gpu_memory_info") && !driver.description().software) {
    glGetIntegerv(GL_GPU_MEMORY_INFO_CURRENT_AVAILABLE_VIDMEM_NVX, &free_kib);
  }
  if (free_kib > 0) return free_kib * 1024.0 / 2;
  return host.memory_budget();
}

/// A size within GL_MAX_TEXTURE_SIZE may still be refused, and GL_OUT_OF_MEMORY would cost the context.
bool can_allocate(const gl::Driver& driver, const spec::Format& format, Size size) {
  constexpr double safe_bytes = 1 << 30;
  if (static_cast<double>(size.area()) * bytes_per_texel(format) <= safe_bytes) return true;
  if (is_es(driver.api())) return false;  // It has no way to ask.
  const spec::Route route = spec::route(format, driver.capabilities());
  glTexImage2D(GL_PROXY_TEXTURE_2D, 0, static_cast<GLint>(route.internal), size.width, size.height, 0,
               route.transfer.format, route.transfer.type, nullptr);
  GLint width = 0;
  glGetTexLevelParameteriv(GL_PROXY_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &width);
  return width != 0;
}

}  // namespace

double bytes_per_texel(const spec::Format& format) {
  return std::accumulate(format.bits.begin(), format.bits.end(), 0) / 8.0;
}

void Resources::require(const spec::Rule& rule) const {
  if (driver_.has(rule)) return;
  const std::string missing = rule.describe_missing(driver_.capabilities());
  throw gl::Unsupported(missing.empty() ? "not part of this API" : "needs " + missing);
}

void Resources::require(std::string_view format, spec::Operation operation) const {
  const engine::Check& check = probes::find_format_check(format, name_of(operation));
  if (check.is_offered(driver_.capabilities())) return;
  throw gl::Unsupported(check.name() + ": " + check.why_unsupported(driver_.capabilities()));
}

bool Resources::can_spare(double bytes) const { return bytes <= memory_allowance(driver_, host_); }

void Resources::require_memory(double bytes) const {
  if (const double allowance = memory_allowance(driver_, host_); bytes > allowance) {
    throw gl::Unavailable(fmt::format("too large: it needs {}B of memory, and {}B can be spared", with_si_prefix(bytes),
                                      with_si_prefix(allowance)));
  }
}

void Resources::require_textures(const spec::Format& format, Size size, int count) const {
  constexpr int longest_side_in_mediump = 256;  // Ten bits must hold a coordinate and the error of a few operations.
  const int side = std::max(size.width, size.height);
  if (const double limit = driver_.limit("GL_MAX_TEXTURE_SIZE"); side > limit) {
    throw gl::Unavailable(fmt::format("too large: it needs {} texels a side, and the limit is {}", side, limit));
  }
  if (!driver_.has_highp() && side > longest_side_in_mediump) {
    throw gl::Unavailable("too large for texture coordinates without highp");
  }
  require_memory(static_cast<double>(size.area()) * bytes_per_texel(format) * count);
  if (!can_allocate(driver_, format, size)) throw gl::Unavailable("too large for one texture");
}

template <class Build>
const gl::Program& Resources::program(std::string_view body, const gl::Preamble& preamble, Build build) {
  const std::string source = gl::portable_shader(driver_, GL_NONE, body, preamble).source;
  auto found = programs_.find(source);
  if (found == programs_.end()) found = programs_.emplace(source, build(driver_, body, preamble)).first;
  found->second.use();
  return found->second;
}

const gl::Program& Resources::fragment_program(std::string_view body, const gl::Preamble& preamble) {
  require(spec::rules::shaders);
  return program(body, preamble, gl::fragment_program);
}

const gl::Program& Resources::compute_program(std::string_view body, const gl::Preamble& preamble) {
  return program(body, preamble, gl::compute_program);
}

const gl::Mesh& Resources::quad() { return quad_ ? *quad_ : quad_.emplace(gl::quad(driver_)); }

std::shared_ptr<reference::Life> Resources::life(Size size) {
  if (!life_ || life_->size() != size) life_ = std::make_shared<reference::Life>(size);
  return life_;
}

}  // namespace glproof::workloads
