#include "host/web/ledger/user_agent.hpp"

#include <array>
#include <string>

namespace glproof::web {
namespace {

struct Sign {
  std::string_view token, name;
};

// Browsers also give the tokens of those that they descend from, so the first match counts. Safari's own version
// follows "Version/".
constexpr auto browser_signs = std::to_array<Sign>({
    {"Edg/", "Edge"},
    {"EdgA/", "Edge"},
    {"EdgiOS/", "Edge"},
    {"OPR/", "Opera"},
    {"SamsungBrowser/", "Samsung Internet"},
    {"CriOS/", "Chrome"},
    {"FxiOS/", "Firefox"},
    {"Firefox/", "Firefox"},
    {"Chrome/", "Chromium"},
    {"Version/", "Safari"},
});

// Browsers have frozen the versions that they give for these, so none is kept.
constexpr auto system_signs = std::to_array<Sign>({
    {"Android", "Android"},
    {"iPhone", "iOS"},
    {"iPad", "iOS"},
    {"CrOS", "ChromeOS"},
    {"Windows", "Windows"},
    {"Macintosh", "macOS"},
    {"Linux", "Linux"},
});

bool has(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

std::string_view after(std::string_view text, std::string_view part) {
  return has(text, part) ? text.substr(text.find(part) + part.size()) : "";
}

std::string browser_of(std::string_view user_agent, std::string_view os) {
  constexpr std::size_t most_digits = 4;
  for (const auto& [token, name] : browser_signs) {
    const std::string_view version = after(user_agent, token).substr(0, most_digits);
    const std::string_view major = version.substr(0, version.find_first_not_of("0123456789"));
    if (major.empty()) continue;
    // Safari is not made for Linux. WebKitGTK poses as it there, with a version that never changes.
    if (name == "Safari" && os == "Linux") return "WebKitGTK";
    return std::string(name) + ' ' + std::string(major);
  }
  return "Unknown browser";
}

/// From "(Linux; Android 13; Pixel 7 Build/TQ3A)". Chromium now says "K" for every model, and Firefox gives none.
std::string model_of(std::string_view user_agent) {
  constexpr std::size_t longest = 60;
  std::string_view model = after(after(user_agent, "Linux; Android"), "; ");
  for (const char* end : {" Build/", ") AppleWebKit", ";"}) model = model.substr(0, model.find(end));
  return model == "K" || model.size() > longest ? "" : std::string(model);
}

}  // namespace

report::System system_of(std::string_view user_agent) {
  report::System system{.model = model_of(user_agent)};
  for (const auto& [token, name] : system_signs) {
    if (system.os.empty() && has(user_agent, token)) system.os = name;
  }
  system.browser = browser_of(user_agent, system.os);
  return system;
}

}  // namespace glproof::web
