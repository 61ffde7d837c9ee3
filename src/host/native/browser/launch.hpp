#pragma once

#include <filesystem>
#include <string>

#include "host/native/child/child.hpp"
#include "host/native/protocol/options.hpp"

namespace glproof::browser {

/// The command that opens `address` in the chosen browser, which keeps all its files in the empty `folder`. Throws
/// InputError if there is no such browser.
runner::Command launch_command(const protocol::DriverChoice& choice, const std::string& address,
                               const std::filesystem::path& folder);

}  // namespace glproof::browser
