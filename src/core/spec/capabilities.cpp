#include "core/spec/capabilities.hpp"

#include <charconv>

namespace glproof::spec {
namespace {

/// The GLSL version that a desktop GL version includes.
int included_glsl(Version version) {
  if (version >= Version{3, 3}) return version.major * 100 + version.minor * 10;
  if (version >= Version{3, 0}) return 130 + version.minor * 10;
  return version >= Version{2, 0} ? 110 + version.minor * 10 : 0;
}

}  // namespace

Version parse_version(std::string_view text) {
  for (std::size_t dot = text.find('.', 1); dot != std::string_view::npos; dot = text.find('.', dot + 1)) {
    const char major = text[dot - 1];
    unsigned minor = 0;
    const bool has_minor = std::from_chars(text.data() + dot + 1, text.data() + text.size(), minor).ec == std::errc();
    if (major >= '0' && major <= '9' && has_minor && minor < 100) return {major - '0', static_cast<int>(minor)};
  }
  return {};
}

Capabilities capabilities_of(Api api, std::string_view version, std::string_view glsl_version,
                             const std::optional<std::vector<std::string>>& extensions) {
  Capabilities capabilities{.api = api, .version = parse_version(version)};
  const auto [major, minor] = parse_version(glsl_version);
  capabilities.glsl = major * 100 + (minor < 10 ? minor * 10 : minor);
  if (capabilities.glsl == 0 && !is_es(api)) capabilities.glsl = included_glsl(capabilities.version);
  if (is_web(api)) {  // Its strings have WebGL's own numbers.
    capabilities.version = {row_of(api).highest / 10, 0};
    capabilities.glsl = capabilities.version.major < 3 ? 100 : 300;
  }
  if (extensions) capabilities.extensions.emplace(extensions->begin(), extensions->end());
  return capabilities;
}

}  // namespace glproof::spec
