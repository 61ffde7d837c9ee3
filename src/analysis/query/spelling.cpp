#include "analysis/query/spelling.hpp"

#include <fmt/format.h>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "probes/catalog/catalog.hpp"

namespace glproof::query {
namespace {

std::vector<std::string> built_in_names(NameKind kind) {
  if (kind == NameKind::limit) {
    static constexpr auto limits = std::to_array<const char*>({
#include "registry_limits.inc"
    });
    return {limits.begin(), limits.end()};
  }
  std::vector<std::string> names;
  if (kind == NameKind::check) {
    for (const engine::Check& feature : catalog::checks()) names.push_back(feature.name());
  }
  return names;
}

}  // namespace

void Spelling::expect(NameKind kind, const std::string& name) {
  names_[static_cast<std::size_t>(kind)].doubted.emplace(lower_case(name), name);
}

void Spelling::learn(NameKind kind, const std::string& name) {
  Names& names = names_[static_cast<std::size_t>(kind)];
  if (!names.doubted.empty() && names.known.insert(name).second) names.doubted.erase(lower_case(name));
}

void Spelling::learn_from(const report::Report& report) {
  for (const report::Context& context : report.contexts) {
    for (const auto& check : context.checks) learn(NameKind::check, check.first);
    for (const auto& benchmark : context.benchmarks) learn(NameKind::check, benchmark.first);
    for (const auto& limit : context.limits) learn(NameKind::limit, limit.first);
    if (!context.extensions) continue;
    for (const std::string& extension : *context.extensions) learn(NameKind::extension, extension);
  }
}

std::vector<std::string> Spelling::verify() {
  std::vector<std::string> warnings;
  for (const NameKind kind : {NameKind::check, NameKind::limit, NameKind::extension}) {
    for (const std::string& name : built_in_names(kind)) learn(kind, name);
    const Names& names = names_[static_cast<std::size_t>(kind)];
    const std::vector<std::string> known(names.known.begin(), names.known.end());
    for (const auto& [lower, name] : names.doubted) {
      const std::string hint = known.empty() ? "" : fmt::format("; did you mean {}?", nearest_name(name, known));
      if (kind != NameKind::extension) throw InputError(fmt::format("no {} is named {}{}", name_of(kind), name, hint));
      warnings.push_back(fmt::format("no report lists {}{}", name, hint));
    }
  }
  return warnings;
}

}  // namespace glproof::query
