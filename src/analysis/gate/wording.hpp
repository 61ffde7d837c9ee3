#pragma once

#include <string>
#include <vector>

#include "analysis/gate/comparison.hpp"
#include "core/base/table.hpp"

// What the formats for people say, before each escapes it in its own way.
namespace glproof::gate {

/// Whether anything in it was compared or found.
bool has_news(const Section& section);

std::string title_of(const Section& section);

/// Each table begins with its headings. A row's first cell is glproof's own word, in capitals for a failure.
std::vector<TextRow> table_of(const std::vector<Finding>& findings);
std::vector<TextRow> table_of(const std::vector<Timing>& timings);

/// Whether the gate passed, and what it counted.
std::string outcome_of(const Comparison& comparison);

/// What the data could not have shown, how to do better, and the comparison's notes. No text from a report is in it.
std::vector<std::string> remarks_on(const Comparison& comparison);

}  // namespace glproof::gate
