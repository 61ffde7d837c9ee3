// A browser gives no result until its event loop turns, so none of these runs in WebGL.
#include <fmt/format.h>

#include "probes/cells/checks.hpp"

namespace glproof::probes::cells {
namespace {

/// Leaves the depth test on, and the first three cells red and near.
void lay_occluders(Board& board) {
  board.add_depth();
  glEnable(GL_DEPTH_TEST);
  board.draw(triangles(Colors(3, red), 0, -0.5F));
}

gl::Query counted_draw(Board& board, GLenum target, int cells) {
  gl::Query query;
  board.load(triangles(Colors(cells, green)));
  glBeginQuery(target, query.id());
  glDrawArrays(GL_TRIANGLES, 0, 3 * cells);
  glEndQuery(target);
  return query;
}

void expect_count(const gl::Query& query, GLuint expected) {
  GLuint count = ~0U;
  glGetQueryObjectuiv(query.id(), GL_QUERY_RESULT, &count);
  gl::throw_on_error("the query");
  if (count != expected) throw gl::Wrong("the query's result", std::to_string(expected), std::to_string(count));
}

void count_samples(GLenum target, Board& board) {
  if (!is_es(board.driver.api())) {
    GLint bits = 0;
    glGetQueryiv(target, GL_QUERY_COUNTER_BITS, &bits);
    if (bits == 0) throw gl::Unsupported("the counter has no bits");
  }
  lay_occluders(board);
  const gl::Query hidden = counted_draw(board, target, 3), in_sight = counted_draw(board, target, 5);
  expect_count(hidden, 0);
  expect_count(in_sight, target == GL_SAMPLES_PASSED ? 2 : 1);
  board.expect({red, red, red, green, green});
}

void draw_on_condition(Board& board) {
  lay_occluders(board);
  for (const int cells : {3, 4}) {
    const gl::Query query = counted_draw(board, GL_SAMPLES_PASSED, cells);
    board.load(triangle(cells + 1, green));
    glBeginConditionalRender(query.id(), GL_QUERY_WAIT);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glEndConditionalRender();
  }
  board.expect({red, red, red, green, blank, green});
}

void wait_for_occlusion(Board& board, Way way) {
  if (way == Way::direct) return count_samples(GL_ANY_SAMPLES_PASSED, board);
  lay_occluders(board);
  board.draw(triangles(Colors(5, green)));
  board.expect({red, red, red, green, green});
}

// Drivers hand out the name that was deleted last, so the second query has the name of the first.
void reuse_timestamp_name(Board& board, Way way) {
  if (way == Way::direct) glQueryCounter(gl::Query().id(), GL_TIMESTAMP);
  const gl::Query second = counted_draw(board, GL_TIME_ELAPSED, 1);
  gl::throw_on_error("a query with a deleted timestamp's name");
  board.expect({green});
}

}  // namespace

Checks query_checks() {
  const char* draw_all = "Do without occlusion queries, and cull on the CPU.";
  const char* affects = "Things in plain sight vanish, or lens flares shine through walls.";
  const Rule any_samples = rules::any_samples_query & spec::native();
  return engine::joined({
      {on_board(row_id("fragment", "occlusion", "function", "samples"),
                {"Counts the samples of a hidden draw and of one that is partly in sight.", draw_all, affects},
                gl(1, 5), std::bind_front(count_samples, GL_SAMPLES_PASSED)),
       on_board(row_id("fragment", "occlusion", "function", "any-samples"),
                {"Asks whether a hidden draw and one that is partly in sight had any samples.", draw_all, affects},
                any_samples, std::bind_front(count_samples, GL_ANY_SAMPLES_PASSED)),
       on_board({"fragment", "conditional-render"},
                {"Draws on the condition of a query that found no samples, and of one that found some.",
                 "Read the query's result, and decide on the CPU.", affects},
                gl(3, 0), draw_on_condition)},
      known_faults({
          {"occlusion-hang",
           wait_for_occlusion,
           any_samples,
           {"Waits for the results of occlusion queries that were never flushed.", draw_all, "The application hangs."},
           "PowerVR SGX 544",
           "Chromium 106"},
          {"query-name-reuse",
           reuse_timestamp_name,
           gl(3, 3) | gl("ARB_timer_query") | (es("EXT_disjoint_timer_query") & spec::native()),
           {"Deletes a timestamp query, and uses the next new name for another kind of query.",
            "Do without timestamp queries.", "Queries fail with GL errors once a profiler has run."},
           "Adreno",
           "Chromium 272"},
      }),
  });
}

}  // namespace glproof::probes::cells
