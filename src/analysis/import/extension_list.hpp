#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace glproof::import {

/// Reads the list of extensions that begins with `first`, and takes the lines that continue it off the front of
/// `lines`. A list that was cut short says nothing about the names that it lacks, so it counts as no list, with a note.
/// `ends_abruptly` is as in Lines.
std::optional<std::vector<std::string>> take_extensions(const std::string& first, std::span<const std::string>& lines,
                                                        bool ends_abruptly, std::vector<std::string>& notes);

}  // namespace glproof::import
