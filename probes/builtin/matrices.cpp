// GLSL ES 3.20 sections 5.10 and 8.6.
#include <glm/mat4x4.hpp>
#include <glm/matrix.hpp>

#include "probes/builtin/table.hpp"

namespace glproof::probes::builtin {
namespace {

constexpr Domain entries{-4, 4}, small_entries{-1, 1};

Real entry_of(const Argument& m, int column, int row) { return m.components[column * m.type.rows + row]; }

Reals matrix_of(int columns, int rows, const std::function<Real(int column, int row)>& entry) {
  Reals result;
  for (int i = 0; i < columns * rows; ++i) result.push_back(entry(i / rows, i % rows));
  return result;
}

/// A vector on the left is a row.
Reals matrix_product(const Arguments& a) {
  Argument left = a[0];
  if (!left.type.is_matrix()) left.type = {Scalar::single, 1, left.type.rows};
  return matrix_of(a[1].type.columns, left.type.rows, [&](int column, int row) {
    return sum(matrix_of(1, left.type.columns,
                         [&](int /*only*/, int k) { return entry_of(left, k, row) * entry_of(a[1], column, k); }));
  });
}

Reals outer_product(const Arguments& a) {
  return matrix_of(a[1].type.rows, a[0].type.rows,
                   [&](int column, int row) { return a[0].components[row] * a[1].components[column]; });
}

Reals transposed(const Arguments& a) {
  return matrix_of(a[0].type.rows, a[0].type.columns, [&](int column, int row) { return entry_of(a[0], row, column); });
}

/// Padded with the identity, which changes neither the determinant nor the inverse.
glm::dmat4 padded(const Argument& m) {
  glm::dmat4 result(1);
  for (int i = 0; i < m.type.components(); ++i) result[i / m.type.rows][i % m.type.rows] = m.components[i].value;
  return result;
}

Reals determinant_of(const Arguments& a) { return {roughly(glm::determinant(padded(a[0])), a[0].components[0])}; }

/// The result is undefined for a matrix that is nearly singular.
Reals inverse_of(const Arguments& a) {
  const glm::dmat4 matrix = padded(a[0]), inverse = glm::inverse(matrix);
  const bool is_sound = glm::abs(glm::determinant(matrix)) > 0.75;
  return matrix_of(a[0].type.columns, a[0].type.rows, [&](int column, int row) {
    return is_sound ? roughly(inverse[column][row], a[0].components[0]) : open_result();
  });
}

Real times(Real a, Real b) { return a * b; }

}  // namespace

// clang-format off
Table square_matrix_table() {
  constexpr cases::Level es300_or_120{300, 120};
  Table table{"mat", Scalar::single, {
    {"op-add", "$0 + $1", "mat2(mat2,mat2) mat3(mat3,float)", {entries}, each([](Real a, Real b) { return a + b; })},
    {"op-subtract", "$0 - $1", "mat2(float,mat2) mat3(mat3,mat3)", {entries},
     each([](Real a, Real b) { return a - b; })},
    {"op-divide", "$0 / $1", "mat2(mat2,mat2) mat2(mat2,float)", {entries, {0.25, 4}},
     each([](Real a, Real b) { return a / b; })},
    {"op-scale", "$0 * $1", "mat2(float,mat2) mat3(mat3,float)", {entries}, each(times)},
    {"op-multiply", "$0 * $1", "mat2(mat2,mat2) mat3(mat3,mat3) mat4(mat4,mat4)", {entries}, matrix_product},
    {"op-times-vector", "$0 * $1", "vec2(mat2,vec2) vec3(mat3,vec3) vec4(mat4,vec4)", {entries}, matrix_product},
    {"op-vector-times", "$0 * $1", "vec2(vec2,mat2) vec3(vec3,mat3) vec4(vec4,mat4)", {entries}, matrix_product},
    {"matrixcompmult", "matrixCompMult($0, $1)", "mat2(mat2,mat2) mat3(mat3,mat3)", {entries}, each(times)},
    {"outerproduct", "outerProduct($0, $1)", "mat2(vec2,vec2) mat3(vec3,vec3)", {entries}, outer_product, es300_or_120},
    {"transpose", "transpose($0)", "mat2(mat2) mat3(mat3) mat4(mat4)", {entries}, transposed, es300_or_120},
    {"determinant", "determinant($0)", "float(mat2) float(mat3) float(mat4)", {small_entries},
     determinant_of, {300, 150}},
    {"inverse", "inverse($0)", "mat2(mat2) mat3(mat3) mat4(mat4)", {small_entries}, inverse_of, {300, 150}},
  }};
  add_equality(table, "bool(mat2,mat2) bool(mat3,mat3) bool(mat4,mat4)", entries, es100);
  return table;
}

Table oblong_matrix_table() {
  constexpr cases::Level level{300, 120};
  return {"mat-nonsquare", Scalar::single, {
    {"op-multiply", "$0 * $1", "mat2(mat3x2,mat2x3) mat2x4(mat3x4,mat2x3)", {entries}, matrix_product, level},
    {"op-times-vector", "$0 * $1", "vec3(mat4x3,vec4) vec4(mat2x4,vec2)", {entries}, matrix_product, level},
    {"op-vector-times", "$0 * $1", "vec3(vec4,mat3x4) vec4(vec2,mat4x2)", {entries}, matrix_product, level},
    {"matrixcompmult", "matrixCompMult($0, $1)", "mat2x3(mat2x3,mat2x3)", {entries}, each(times), level},
    {"outerproduct", "outerProduct($0, $1)", "mat2x3(vec3,vec2) mat4x2(vec2,vec4)", {entries}, outer_product, level},
    {"transpose", "transpose($0)", "mat3x2(mat2x3) mat3x4(mat4x3)", {entries}, transposed, level},
  }};
}
// clang-format on

}  // namespace glproof::probes::builtin
