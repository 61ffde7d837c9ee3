#pragma once

#include <functional>
#include <initializer_list>

#include "probes/cells/board.hpp"
#include "probes/way.hpp"

// How work on a Board becomes a check.
namespace glproof::probes::cells {

using engine::Id;
using engine::Wording;
using Work = std::function<void(Board&)>;

/// One of a sweep, which shares its programs with the others.
Check on_board(Id id, Wording wording, const Rule& promised, Work work);

/// FAMILY/TOPIC/VALUE
Id row_id(std::string_view family, const char* topic, std::string_view axis, std::string value);

struct FaultRow {
  const char* name;
  void (*perform)(Board&, Way);
  Rule promised;
  Wording wording;
  const char *hardware, *source;
  Rule worth_trying;  ///< Where nothing promises it, but applications have met the fault.
};

/// Each compiles programs of its own.
Checks known_faults(std::initializer_list<FaultRow> rows);

}  // namespace glproof::probes::cells
