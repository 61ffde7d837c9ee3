#pragma once

#include "core/spec/rules.hpp"
#include "engine/check/check.hpp"
#include "engine/check/expect.hpp"
#include "engine/check/gpu.hpp"
#include "engine/gl/errors.hpp"
#include "engine/gl/framebuffer.hpp"
#include "engine/gl/texture.hpp"

// What every file of checks is written in.
namespace glproof::probes {

using engine::Check;
using engine::Checks;
using engine::expect;
using engine::expect_color;
using engine::Gpu;
using engine::Observation;

using reference::Color;
using reference::Image;
using reference::Range;

// As a function, gl(3, 0) is a rule. Before `::`, gl is the namespace of the GL objects.
using spec::compat;
using spec::es;
using spec::es1;
using spec::gl;
using spec::glsl;
using spec::Rule;
namespace rules = spec::rules;

/// For Check::can_try, where a rule says it all.
inline auto wherever(const Rule& rule) {
  return [rule](const spec::Capabilities& context) { return rule.holds(context); };
}

}  // namespace glproof::probes
