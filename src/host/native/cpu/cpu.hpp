#pragma once

#include <filesystem>
#include <functional>

#include "shader/execute/compile.hpp"

// What the executor needs of a native host.
namespace glproof::native {

/// Runs glproof-glslang, by default the one beside this executable. The compiler throws InputError if there is none.
shader::Compiler glslang(std::filesystem::path executable = {});

/// Calls `job(0)` to `job(count - 1)`, on every core.
void on_every_core(int count, const std::function<void(int)>& job);

}  // namespace glproof::native
