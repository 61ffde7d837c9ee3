#include "shader/execute/raster.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace glproof::shader {
namespace {

/// The last corner of each is the one that gives flat values.
constexpr std::array<std::array<int, 3>, 2> triangles{{{0, 1, 2}, {2, 1, 3}}};

double least(glm::dvec3 weights) { return std::min({weights.x, weights.y, weights.z}); }

const Port* output_named(const Program& vertex, std::string_view name) {
  const auto found = std::ranges::find(vertex.outputs, name, &Port::name);
  return found == vertex.outputs.end() ? nullptr : &*found;
}

const Port* output_for(const Program& vertex, const Port& input) {
  const auto placed = std::ranges::find(vertex.outputs, input.location, &Port::location);
  if (input.location && placed != vertex.outputs.end()) return &*placed;
  return output_named(vertex, input.name == "gl_Color" ? "gl_FrontColor" : input.name);
}

Attribute::Meaning meaning_of(const Pass& pass, const std::string& name) {
  const auto found = std::ranges::find(pass.attributes, name, &Attribute::name);
  if (found != pass.attributes.end()) return found->meaning;
  return name == "gl_Color"    ? Attribute::Meaning::color
         : name == "gl_Normal" ? Attribute::Meaning::normal
                               : Attribute::Meaning::position;
}

}  // namespace

void set_attributes(const Pass& pass, const Program& vertex, Machine& machine) {
  for (const Port& input : vertex.inputs) {
    for (int corner = 0; corner < 4; ++corner) {
      const glm::vec4 value = quad_attribute(meaning_of(pass, input.name), corner);
      const std::uint32_t whole = input.name == "gl_VertexID" ? corner : 0;
      for (int i = 0; i < std::ssize(input.registers); ++i)
        machine.to_fill(input.registers[i])[corner] = input.scalar == Scalar::real ? bits_of(value[i % 4]) : whole;
    }
  }
}

Raster::Raster(const Program& vertex, const Machine& corners, const Program& fragment, Size size, glm::dvec2 shift)
    : size_(size), shift_(shift) {
  const Port* const position = output_named(vertex, "gl_Position");
  for (int corner = 0; corner < 4; ++corner) {
    glm::dvec4& at = positions_[corner];
    for (int i = 0; position != nullptr && i < std::min<int>(4, position->registers.size()); ++i)
      at[i] = real(corners[position->registers[i]][corner]);
    const glm::dvec2 own = quad_attribute(Attribute::Meaning::position, corner);
    fills_target_ &= at.w > 0 && glm::dvec2(at) == own * at.w && std::abs(at.z) <= at.w;
  }
  for (int triangle = 0; triangle < 2; ++triangle) {
    glm::dmat3 columns;
    for (int i = 0; i < 3; ++i) {
      const glm::dvec4& at = positions_[triangles[triangle][i]];
      columns[i] = {at.x, at.y, at.w};
    }
    to_weights_[triangle] = glm::inverse(columns);
  }
  for (const Port& input : fragment.inputs) add_varyings(input, vertex, corners);
  std::erase_if(varyings_, [](const Varying& varying) { return varying.to == 0; });
}

void Raster::add_varyings(const Port& input, const Program& vertex, const Machine& corners) {
  const auto add = [&](Register to, Blend blend, auto at_corner) {
    varyings_.push_back({to, {at_corner(0), at_corner(1), at_corner(2), at_corner(3)}, blend});
  };
  if (input.name == "gl_FragCoord" && input.registers.size() == 4) {
    x_ = input.registers[0];
    y_ = input.registers[1];
    add(input.registers[2], Blend::linear,
        [&](int i) { return bits_of<float>(positions_[i].z / positions_[i].w / 2 + 0.5); });
    add(input.registers[3], Blend::linear, [&](int i) { return bits_of<float>(1 / positions_[i].w); });
  } else if (input.name == "gl_FrontFacing") {
    add(input.registers[0], Blend::flat, [&](int i) { return bits_of(glm::determinant(to_weights_[i / 3]) > 0); });
  } else if (const Port* const output = output_for(vertex, input)) {
    const Blend blend = input.is_flat ? Blend::flat : input.is_perspective ? Blend::perspective : Blend::linear;
    for (std::size_t part = 0; part < std::min(input.registers.size(), output->registers.size()); ++part)
      add(input.registers[part], blend, [&](int i) { return corners[output->registers[part]][i]; });
  }
}

Raster::Point Raster::point_at(glm::dvec2 pixel) const {
  const glm::dvec3 place(2 * pixel.x / size_.width - 1, 2 * pixel.y / size_.height - 1, 1);
  const glm::dvec3 first = to_weights_[0] * place, second = to_weights_[1] * place;
  return least(second) >= std::min(least(first), 0.0) || std::isnan(first.x) ? Point{1, second} : Point{0, first};
}

bool Raster::covers(glm::dvec2 pixel) const {
  const auto [triangle, weights] = point_at(pixel + shift_);
  double depth = 0;
  for (int i = 0; i < 3; ++i) depth += weights[i] * positions_[triangles[triangle][i]].z;
  return least(weights) >= -1e-12 && std::abs(depth) <= 1 + 1e-12;
}

LaneSet Raster::begin_tile(glm::ivec2 origin, Machine& machine) const {
  LaneSet drawn = 0;
  Lanes &xs = machine.to_fill(x_), &ys = machine.to_fill(y_);
  for (int lane = 0; lane < lane_count; ++lane) {
    const glm::dvec2 pixel = glm::dvec2(origin + pixel_of(lane)) + 0.5;
    xs[lane] = bits_of<float>(pixel.x);
    ys[lane] = bits_of<float>(pixel.y);
    if (pixel.x < size_.width && pixel.y < size_.height && (fills_target_ || covers(pixel)))
      drawn |= LaneSet{1} << lane;
    if (varyings_.empty()) continue;
    const auto [triangle, weights] = point_at(pixel);
    const auto [first, second, third] = triangles[triangle];
    const glm::dvec3 perspective = weights / (weights.x + weights.y + weights.z);
    const glm::dvec3 linear = weights * glm::dvec3(positions_[first].w, positions_[second].w, positions_[third].w);
    for (const auto& [to, corners, blend] : varyings_) {
      const glm::dvec3 values(real(corners[first]), real(corners[second]), real(corners[third]));
      const auto blended = static_cast<float>(glm::dot(values, blend == Blend::linear ? linear : perspective));
      machine.to_fill(to)[lane] = blend == Blend::flat ? corners[third] : bits_of(blended);
    }
  }
  return drawn;
}

}  // namespace glproof::shader
