#include <fmt/format.h>

#include <glm/glm.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "probes/cells/checks.hpp"
#include "probes/draw/attribute_types.hpp"

namespace glproof::probes::cells {
namespace {

/// Feeds `extra0` to `extra3` with 1 to 4 components of the type, interleaved. Each triangle has one sample.
gl::Buffer feed_each_size(const AttributeType& type, const std::vector<Sample>& samples) {
  const std::size_t part = samples[0].bytes.size(), stride = 5 * part;
  Bytes bytes;
  for (const Sample& sample : samples) {
    for (int copy = 0; copy < 3 * 5; ++copy) {
      // The first part of a vertex is padding, and is unlike the rest.
      for (const std::uint8_t byte : sample.bytes) bytes.push_back(copy % 5 == 0 ? 0x11 : byte);
    }
  }
  gl::Buffer buffer = make_buffer(GL_ARRAY_BUFFER, bytes);
  for (int size = 1; size <= 4; ++size) {
    const GLuint attribute = location::extra + size - 1;
    if (type.conversion == Conversion::integer) {
      glVertexAttribIPointer(attribute, size, type.type, stride, at_byte(size * part));
    } else {
      glVertexAttribPointer(attribute, type.only_size != 0 ? type.only_size : size, type.type,
                            type.conversion == Conversion::normalized, stride, at_byte(size * part));
    }
    glEnableVertexAttribArray(attribute);
  }
  return buffer;
}

/// The components that an array lacks are 0, and 1 for the fourth.
Range padded(Range values, int size) {
  for (int component = size; component < 4; ++component) {
    const double value = component == 3 ? 1 : 0;
    values.low[component] = value - 0x1p-15;
    values.high[component] = value + 0x1p-15;
  }
  return values;
}

/// The vertex's z picks the attribute of that size. Uniforms would double the time that llvmpipe takes to compile it.
Code picking_code(const char* type, const char* tint) {
  return {.vertex_head = fmt::format("ATTRIBUTE {0} extra0; ATTRIBUTE {0} extra1; ATTRIBUTE {0} extra2; "
                                     "ATTRIBUTE {0} extra3; ATTRIBUTE vec4 gain;",
                                     type),
          .vertex = fmt::format(R"(
  pass_on();
  gl_Position.z = 0.0;
  {} value = position.z < 1.5 ? extra0 : position.z < 2.5 ? extra1 : position.z < 3.5 ? extra2 : extra3;
  tint = {};)",
                                type, tint)};
}

// Eight bits would hide a wrong conversion, so the shader magnifies the right range to run from 0.25 to 0.75.
void read_floats(const AttributeType& type, const std::vector<Sample>& samples, Board& board) {
  board.use(picking_code("vec4", "clamp((value - color) * gain + 0.5, 0.0, 1.0)"));
  const gl::Buffer buffer = feed_each_size(type, samples);
  for (int size = 1; size <= 4; ++size) {
    for (int sample = 0; sample < attribute_samples; ++sample) {
      const Range right = padded(samples[sample].values, type.only_size != 0 ? 4 : size);
      board.load(triangles(Colors(samples.size(), (right.low + right.high) / 2.0), (size - 1) * side, size));
      glVertexAttrib4fv(location::gain, glm::value_ptr(glm::vec4(0.5 / (right.high - right.low))));
      glDrawArrays(GL_TRIANGLES, 3 * sample, 3);
    }
  }
  const Size shown{attribute_samples, 4};
  expect(gl::read_pixels(shown), {shown, reference::around(Color(0.5), 0.26)},
         "the error of each sample (x) with y + 1 components, where 0.5 is none");
}

// Each row of the board shows one byte of the values of one size.
void read_integers(const AttributeType& type, const std::vector<Sample>& samples, Board& board) {
  const bool is_signed = type.type == GL_BYTE || type.type == GL_SHORT || type.type == GL_INT;
  board.use(picking_code(is_signed ? "ivec4" : "uvec4", "vec4((uvec4(value) >> uvec4(color)) & 255u) / 255.0"));
  const gl::Buffer buffer = feed_each_size(type, samples);
  Colors expected(board_size.area(), blank);
  for (int row = 0; row < side; ++row) {
    const int size = row / 4 + 1, shift = row % 4 * 8;
    board.draw(triangles(Colors(samples.size(), Color(shift)), row * side, size));
    for (int sample = 0; sample < attribute_samples; ++sample) {
      const glm::vec<4, std::int64_t> value(glm::round(padded(samples[sample].values, size).low));
      expected[row * side + sample] = Color(value >> std::int64_t{shift} & std::int64_t{255}) / 255.0;
    }
  }
  board.expect(expected, "byte y % 4 of each sample (x) with y / 4 + 1 components");
}

void read_attributes(const AttributeType& type, Board& board) {
  const bool allows_old_rule = !board.driver.has(gl(4, 2) | es(3, 0));
  std::vector<Sample> samples(attribute_samples);
  for (int number = 0; number < attribute_samples; ++number) samples[number] = type.sample(number, allows_old_rule);
  (type.conversion == Conversion::integer ? read_integers : read_floats)(type, samples, board);
}

// The value changes between draws, and must give way to the array again.
void read_constant_attribute(Board& board) {
  const Color a = color_of(1), b = color_of(2);
  board.load(triangles(Colors(4, green)));
  glDisableVertexAttribArray(location::color);
  glVertexAttrib4f(location::color, a.r, a.g, a.b, a.a);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glVertexAttrib2f(location::color, b.r, b.g);
  glDrawArrays(GL_TRIANGLES, 3, 3);
  glVertexAttrib3fv(location::color, glm::value_ptr(glm::vec3(a)));
  glDrawArrays(GL_TRIANGLES, 6, 3);
  glEnableVertexAttribArray(location::color);
  glDrawArrays(GL_TRIANGLES, 9, 3);
  board.expect({a, {b.r, b.g, 0, 1}, {a.r, a.g, a.b, 1}, green});
}

void read_matrix_attribute(Board& board) {
  board.use({.vertex_head = "ATTRIBUTE mat4 extra0;", .vertex = "pass_on(); tint = extra0 * color;"});
  board.load(triangles({{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}));
  const glm::mat4 matrix(color_of(0), color_of(1), color_of(2), color_of(3));
  const gl::Buffer buffer = make_buffer(GL_ARRAY_BUFFER, std::vector(12, matrix));
  for (GLuint column = 0; column < 4; ++column) {
    glVertexAttribPointer(location::extra + column, 4, GL_FLOAT, GL_FALSE, sizeof matrix,
                          at_byte(column * sizeof matrix[0]));
    glEnableVertexAttribArray(location::extra + column);
  }
  glDrawArrays(GL_TRIANGLES, 0, 12);
  board.expect(colors_of(0, 4));
}

// Some drivers share this location with the fixed-function colour, which starts out white.
void read_unset_attribute(Board& board, Way way) {
  board.use({.vertex_head = "ATTRIBUTE vec4 unset;", .vertex = "pass_on(); tint = 0.2 + 0.6 * unset;"});
  if (way == Way::workaround) glVertexAttrib4f(location::unset, 0, 0, 0, 1);
  board.draw(triangle(0, red));
  board.expect({{0.2, 0.2, 0.2, 0.8}});
}

// The fourth component is 1 by both rules, and the others differ by under one step of the target.
void read_packed_normals(Board& board, Way way) {
  const std::vector<glm::ivec3> normals{{511, 0, 0}, {0, -511, 0}, {-295, 295, -295}, {100, -300, 401}};
  Bytes bytes;
  Colors expected;
  for (const glm::ivec3 normal : normals) {
    expected.emplace_back(glm::dvec3(normal) / 1022.0 + 0.5, 1);
    const glm::ivec3 bits = normal & 1023;
    for (int corner = 0; corner < 3; ++corner) {
      way == Way::direct ? put(bytes, bytes.size(), bits.x | bits.y << 10 | bits.z << 20 | 1 << 30)
                         : put(bytes, bytes.size(), glm::vec<4, GLshort>(glm::ivec4(normal, 511) * 32767 / 511));
    }
  }
  board.use({.vertex = "pass_on(); tint = color * 0.5 + 0.5;"});
  board.load(triangles(Colors(normals.size(), blank)));
  const gl::Buffer buffer = make_buffer(GL_ARRAY_BUFFER, bytes);
  glVertexAttribPointer(location::color, 4, way == Way::direct ? GL_INT_2_10_10_10_REV : GL_SHORT, GL_TRUE, 0, nullptr);
  glDrawArrays(GL_TRIANGLES, 0, 3 * std::ssize(normals));
  board.expect(expected, "", 1.5);
}

}  // namespace

Checks attribute_checks() {
  const char* misread = "Meshes are distorted, or have wrong colours, normals or texture coordinates.";
  Checks checks{
      on_board({"draw", "constant-attribute"},
               {"Takes a colour from glVertexAttrib in three draws, and from an array in a fourth.",
                "Use a uniform, or an array that repeats the value.", misread},
               rules::shaders, read_constant_attribute),
      on_board({"draw", "matrix-attribute"},
               {"Reads a mat4 from four arrays.", "Declare four vec4 attributes, and build the matrix.", misread},
               rules::shaders, read_matrix_attribute),
  };
  for (const AttributeType& type : attribute_types()) {
    checks.push_back(on_board(row_id("draw", "attribute", "type", type.name),
                              {"Reads the type's extremes and values between from interleaved arrays of each size.",
                               "Convert the array to floats, or to a type that passes.", misread},
                              type.promised, std::bind_front(read_attributes, type)));
  }
  return engine::joined({
      checks,
      known_faults({
          {"attribute-default",
           read_unset_attribute,
           rules::shaders,
           {"Reads an attribute that has no array and was never set, which must be 0, 0, 0, 1.",
            "Set every attribute with glVertexAttrib4f at the start.", misread},
           "NVIDIA",
           "Chromium 65 init_vertex_attributes"},
          {"packed-normals",
           read_packed_normals,
           gl(3, 3) | es(3, 0),
           {"Reads normals that are packed as signed 2-10-10-10.", "Use normalized shorts.", "Meshes are wrongly lit."},
           "AMD Polaris, from 20.11",
           "Blender use_hq_normals_workaround"},
      }),
  });
}

}  // namespace glproof::probes::cells
