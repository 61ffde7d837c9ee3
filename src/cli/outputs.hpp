#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "analysis/store/reader.hpp"
#include "host/native/protocol/scene_options.hpp"

// Where commands write: files, standard output and notes.
namespace glproof::cli {

using Paths = std::vector<std::filesystem::path>;

/// Throws InputError, before any work is done, unless `output` can be written and is neither one of the inputs nor a
/// file in a store. An input that is a folder stands for the reports in it, and one that is empty for nothing.
void require_safe_output(const std::filesystem::path& output, const Paths& inputs);

/// The files that a scene or a shader reads, beside `more`.
Paths inputs_of(const protocol::SceneOptions& scene, Paths more);

/// Whether the file holds a report, whole or damaged.
bool holds_report(const std::filesystem::path& file);

/// Prints to standard output before the next long wait. An error must not cost the report, so it waits for
/// `finish_printing`; a reader that has gone away is none.
void print_now(const std::string& text);

/// Throws InputError if standard output did not take all that was printed.
void finish_printing();

void print_note(const std::string& text);

/// A reader that prints its notes.
report::Reader reader_of(Paths paths);

}  // namespace glproof::cli
