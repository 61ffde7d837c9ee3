#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace glproof::engine {

/// Which check this is: a family, and a value on each of its axes. Code asks for an axis, and never parses the name.
class Id {
 public:
  struct Axis {
    std::string_view name;
    std::string value;
  };

  Id(std::string_view family, std::vector<Axis> axes);

  /// With the one axis `topic`.
  Id(std::string_view family, const char* topic) : Id(family, {{"topic", topic}}) {}

  [[nodiscard]] const std::string& family() const { return family_; }
  [[nodiscard]] const std::vector<Axis>& axes() const { return axes_; }

  /// The value on an axis, or nothing if there is no such axis.
  [[nodiscard]] std::string_view axis(std::string_view name) const;

  /// As in a report: the family and the values, joined by slashes.
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  std::string family_;
  std::vector<Axis> axes_;
  std::string name_;
};

}  // namespace glproof::engine
