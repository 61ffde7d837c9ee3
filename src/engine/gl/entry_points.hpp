#pragma once

#include "engine/gl/driver.hpp"

namespace glproof::gl {

/// Loads what the current context's version and extensions name. Throws NoContext.
void load_entry_points(Api api, const Context& context);

/// Points the core names at the extension's functions, where the context has only the extension.
void alias_entry_points(const Driver& driver, const Context& context);

}  // namespace glproof::gl
