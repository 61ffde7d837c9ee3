#include "probes/cells/checks.hpp"

#include <utility>

namespace glproof::probes::cells {
namespace {

engine::Experiment with_own_programs(void (*perform)(Board&, Way), Way way) {
  return [=](Gpu& gpu) {
    Programs programs(gpu.driver);
    Board board(gpu, programs);
    perform(board, way);
    return Observation{};
  };
}

}  // namespace

Check on_board(Id id, Wording wording, const Rule& promised, Work work) {
  const auto run = [work = std::move(work)](Gpu& gpu) {
    Board board(gpu, gpu.tool<Programs>());
    work(board);
    return Observation{.detail = board.detail};
  };
  return {.id = std::move(id), .wording = std::move(wording), .promised = promised, .run = run};
}

Id row_id(std::string_view family, const char* topic, std::string_view axis, std::string value) {
  return {family, {{"topic", topic}, {axis, std::move(value)}}};
}

Checks known_faults(std::initializer_list<FaultRow> rows) {
  Checks checks;
  for (const FaultRow& row : rows) {
    checks.push_back(
        {.id = {"fault", {{"name", row.name}}},
         .wording = row.wording,
         .promised = row.promised,
         .run = with_own_programs(row.perform, Way::direct),
         .can_try = wherever(row.worth_trying),
         .known_fault = engine::KnownFault{row.hardware, row.source, with_own_programs(row.perform, Way::workaround)}});
  }
  return checks;
}

}  // namespace glproof::probes::cells
