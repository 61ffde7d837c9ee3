#pragma once

#include <functional>

#include "host/web/order/order.hpp"

namespace glproof::web_page {

/// Runs the order's shader on the CPU, in each set of formats that a browser may settle on. Throws InputError if the
/// CPU cannot run it.
void add_answers(web::Order& order, const std::function<void()>& on_progress);

}  // namespace glproof::web_page
