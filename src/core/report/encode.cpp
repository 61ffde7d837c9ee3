#include <cmath>
#include <nlohmann/json.hpp>

#include "core/report/fields.hpp"
#include "core/report/json.hpp"

namespace glproof::report {
namespace {

using nlohmann::json;

class Encoder {
 public:
  template <class Value>
  static json encoded(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
      return name_of(value);
    } else if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>) {
      return value;
    } else {
      Encoder encoder;
      fields(encoder, value);
      return std::move(encoder.object_);
    }
  }

  /// Whole numbers are written without a fraction, so that a limit reads 16384 and not 16384.0.
  static json encoded(double value) {
    const bool whole = std::abs(value) < 0x1p53 && value == std::trunc(value);
    return whole ? json(static_cast<std::int64_t>(value)) : json(value);
  }

  template <class Value>
  static json encoded(const std::optional<Value>& value) {
    return encoded(*value);
  }

  template <class Value>
  static json encoded(const std::vector<Value>& values) {
    json array = json::array();
    for (const Value& value : values) array.push_back(encoded(value));
    return array;
  }

  template <class Value>
  static json encoded(const ByName<Value>& values) {
    json object = json::object();
    for (const auto& [name, value] : values) object[name] = encoded(value);
    return object;
  }

  void always(const char* name, const auto& value) { object_[name] = encoded(value); }
  void required(const char* name, const auto& value) { always(name, value); }

  template <class Value>
  void operator()(const char* name, const Value& value) {
    if (value != Value{}) always(name, value);
  }

  /// JSON has no infinity and no NaN.
  void operator()(const char* name, const std::optional<double>& value) {
    if (value && std::isfinite(*value)) always(name, value);
  }

 private:
  json object_ = json::object();
};

}  // namespace

template <class Value>
json encode(const Value& value) {
  json object = Encoder::encoded(value);
  if constexpr (std::is_same_v<Value, Report>) object["schema_version"] = schema_version;
  return object;
}

template json encode(const Report&);
template json encode(const Context&);
template json encode(const Check&);
template json encode(const Benchmark&);

std::string dump_json(const json& value, int indent) {
  return value.dump(indent, ' ', false, json::error_handler_t::replace);
}

}  // namespace glproof::report
