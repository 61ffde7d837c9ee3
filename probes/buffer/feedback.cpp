// Vertices are captured with the rasteriser off, and judged by drawing them.
#include <cstddef>

#include "probes/cells/checks.hpp"

namespace glproof::probes::cells {
namespace {

constexpr int captured_cells = 4;
constexpr GLsizeiptr triangle_bytes = 3 * sizeof(Vertex);

/// Loads a triangle for each cell, and a program that captures it with red and blue swapped.
void prepare_capture(Board& board, GLenum mode = GL_INTERLEAVED_ATTRIBS) {
  board.use({.vertex = "pass_on(); tint = color.bgra;", .capture = mode});
  board.load(triangles(colors_of(0, captured_cells)));
  glEnable(GL_RASTERIZER_DISCARD);
}

Color captured(int cell) {
  const Color color = color_of(cell);
  return {color.b, color.g, color.r, color.a};
}

/// It starts out with red triangles in those cells.
gl::Buffer capture_buffer(GLenum target = GL_TRANSFORM_FEEDBACK_BUFFER) {
  gl::Buffer buffer = make_buffer(target, triangles(Colors(captured_cells, red)), GL_DYNAMIC_COPY);
  glBindBuffer(target, 0);
  return buffer;
}

void draw_cells(int first, int count) { glDrawArrays(GL_TRIANGLES, 3 * first, 3 * count); }

void capture_cells(int first, int count) {
  glBeginTransformFeedback(GL_TRIANGLES);
  draw_cells(first, count);
  glEndTransformFeedback();
}

/// WebGL will not draw from a buffer that is still bound for capture.
void prepare_showing(Board& board, const gl::Buffer& buffer) {
  for (const GLuint binding : {0, 1}) glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, binding, 0);
  glDisable(GL_RASTERIZER_DISCARD);
  board.use({});
  glBindBuffer(GL_ARRAY_BUFFER, buffer.id());
  board.point_at();
}

void expect_captured(Board& board, const gl::Buffer& buffer, const Colors& expected) {
  prepare_showing(board, buffer);
  draw_cells(0, captured_cells);
  board.expect(expected);
}

// The second draw must follow on from the first.
void capture_interleaved(Board& board) {
  const gl::Buffer buffer = capture_buffer();
  prepare_capture(board);
  glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer.id());
  glBeginTransformFeedback(GL_TRIANGLES);
  draw_cells(0, 1);
  draw_cells(1, 2);
  glEndTransformFeedback();
  expect_captured(board, buffer, {captured(0), captured(1), captured(2), red});
}

void capture_separately(Board& board) {
  const std::array buffers{capture_buffer(), capture_buffer()};
  prepare_capture(board, GL_SEPARATE_ATTRIBS);
  for (const GLuint binding : {0, 1}) glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, binding, buffers.at(binding).id());
  capture_cells(0, 3);
  prepare_showing(board, buffers[0]);
  for (const GLuint attribute : {location::position, location::color}) {
    glBindBuffer(GL_ARRAY_BUFFER, buffers.at(attribute).id());
    glVertexAttribPointer(attribute, 4, GL_FLOAT, GL_FALSE, 0, nullptr);
  }
  draw_cells(0, 3);
  board.expect({captured(0), captured(1), captured(2)});
}

void capture_into_range(Board& board, const gl::Buffer& buffer) {
  prepare_capture(board);
  glBindBufferRange(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer.id(), triangle_bytes, 2 * triangle_bytes);
  capture_cells(1, 2);
  expect_captured(board, buffer, {red, captured(1), captured(2), red});
}

void bind_by_index_alone(Board& board, Way way) {
  const gl::Buffer buffer = capture_buffer(GL_ARRAY_BUFFER);
  if (way == Way::workaround) glBindBuffer(GL_TRANSFORM_FEEDBACK_BUFFER, buffer.id());
  capture_into_range(board, buffer);
}

void pause_capture(Board& board, Way way) {
  const gl::Handle<&glad_glGenTransformFeedbacks, &glad_glDeleteTransformFeedbacks> feedback;
  glBindTransformFeedback(GL_TRANSFORM_FEEDBACK, feedback.id());
  const gl::Buffer buffer = capture_buffer();
  prepare_capture(board);
  glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer.id());
  glBeginTransformFeedback(GL_TRIANGLES);
  draw_cells(0, 1);
  glPauseTransformFeedback();
  draw_cells(3, 1);
  if (way == Way::workaround) {
    for (const GLuint name : {0U, feedback.id()}) glBindTransformFeedback(GL_TRANSFORM_FEEDBACK, name);
  }
  glResumeTransformFeedback();
  draw_cells(1, 2);
  glEndTransformFeedback();
  expect_captured(board, buffer, {captured(0), captured(1), captured(2), red});
}

// As a particle system does: each pass reads what the last one captured.
void capture_back_and_forth(Board& board) {
  const std::array buffers{capture_buffer(), capture_buffer()};
  prepare_capture(board);
  for (const int pass : {0, 1, 0}) {
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffers.at(pass).id());
    capture_cells(0, captured_cells);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
    glBindBuffer(GL_ARRAY_BUFFER, buffers.at(pass).id());
    board.point_at();
    glBindBuffer(GL_ARRAY_BUFFER, 0);
  }
  expect_captured(board, buffers[0], {captured(0), captured(1), captured(2), captured(3)});
}

}  // namespace

Checks feedback_checks() {
  const char* affects = "Particles and skinning that run on the GPU freeze or scatter.";
  const auto sweep = [&](const char* name, const char* what, Work work) {
    return on_board(row_id("buffer", "feedback", "function", name),
                    {what, "Keep the values in a float texture, or compute them on the CPU.", affects},
                    rules::integer_shaders, std::move(work));
  };
  return engine::joined({
      {sweep("interleaved", "Captures two draws into one buffer, and draws what was captured.", capture_interleaved),
       sweep("separate", "Captures positions and colours into two buffers, and draws them.", capture_separately),
       sweep("range", "Captures into the middle of a buffer, and draws all of it.",
             [](Board& board) { capture_into_range(board, capture_buffer()); }),
       sweep("ping-pong", "Captures three passes, each from the buffer that the last one filled.",
             capture_back_and_forth)},
      known_faults({
          {"feedback-resume",
           pause_capture,
           gl(4, 0) | (gl(3, 0) & gl("ARB_transform_feedback2")) | es(3, 0),
           {"Pauses a capture for one draw, and resumes it.", "Unbind and bind the feedback object before resuming.",
            affects},
           "Intel on macOS",
           "Chromium 179 rebind_transform_feedback_before_resume"},
          {"feedback-indexed-bind",
           bind_by_index_alone,
           rules::integer_shaders,
           {"Captures into a buffer that was never on the general feedback binding.",
            "Call glBindBuffer before glBindBufferRange.", affects},
           "macOS",
           "ANGLE bind_transform_feedback_buffer_before_bind_buffer_range"},
      }),
  });
}

}  // namespace glproof::probes::cells
