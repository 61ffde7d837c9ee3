#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "report/fields.hpp"
#include "report/json.hpp"

namespace glproof::report {
namespace {

using nlohmann::json;

/// Gains its place on the way out, so that reading a sound file builds no paths.
struct Fault {
  std::string cause, place;
};

void expect(bool holds, std::string_view wanted, const json& found) {
  if (!holds) throw Fault{fmt::format("expected {}, found {}", wanted, found.type_name())};
}

class Decoder {
 public:
  template <class Value>
  static void read(const json& source, Value& value) {
    if constexpr (std::is_enum_v<Value>) {
      std::string name;
      read(source, name);
      const auto known = from_name<Value>(name);
      if (!known) throw Fault{fmt::format("\"{:.80}\" is not one of {}", name, fmt::join(names_of(value), ", "))};
      value = *known;
    } else {
      expect(source.is_object(), "an object", source);
      Decoder decoder(source);
      fields(decoder, value);
    }
  }

  static void read(const json& source, bool& value) { read_plain(source.is_boolean(), "true or false", source, value); }
  static void read(const json& source, double& value) { read_plain(source.is_number(), "a number", source, value); }
  static void read(const json& source, std::string& value) {
    read_plain(source.is_string(), "a string", source, value);
  }
  static void read(const json& source, std::int64_t& value) {
    read_plain(source.is_number_integer(), "a whole number", source, value);
  }

  template <class Value>
  static void read(const json& source, std::optional<Value>& value) {
    read(source, value.emplace());
  }

  template <class Value>
  static void read(const json& source, std::vector<Value>& values) {
    expect(source.is_array(), "an array", source);
    values.resize(source.size());
    for (std::size_t i = 0; i < values.size(); ++i) read_at(i, source[i], values[i]);
  }

  template <class Value>
  static void read(const json& source, ByName<Value>& values) {
    expect(source.is_object(), "an object", source);
    for (const auto& [name, item] : source.get_ref<const json::object_t&>()) {
      read_at(name, item, values.try_emplace(values.end(), name)->second);
    }
  }

  void operator()(std::string_view name, auto& value) const {
    if (const auto found = object_.find(name); found != object_.end()) read_at(name, *found, value);
  }

  void always(std::string_view name, auto& value) const { (*this)(name, value); }

  void required(std::string_view name, auto& value) const {
    if (!object_.contains(name)) throw Fault{fmt::format("\"{}\" is missing", name)};
    (*this)(name, value);
  }

 private:
  explicit Decoder(const json& object) : object_(object) {}

  static void read_plain(bool fits, std::string_view wanted, const json& source, auto& value) {
    expect(fits, wanted, source);
    source.get_to(value);
  }

  static void read_at(const auto& key, const json& source, auto& value) {
    try {
      read(source, value);
    } catch (Fault& fault) {
      fault.place = fmt::format(".{}{}", key, fault.place);
      throw;
    }
  }

  const json& object_;
};

void check_schema_version(const json& source) {
  if (!source.is_object() || !source.contains("schema_version")) {
    throw InputError("not a glproof report: it has no \"schema_version\"");
  }
  const json& version = source["schema_version"];
  if (version.is_number_integer() && version > schema_version) {
    throw InputError(fmt::format("schema_version {} is newer than this glproof, which reads up to {}; upgrade glproof",
                                 version.dump(), schema_version));
  }
  if (version != schema_version) throw InputError("at schema_version: expected a whole number from 1");
}

/// The parser does not recurse, but copying and printing what it built do.
bool deeper_than(const json& value, int depth) {
  if (!value.is_structured()) return false;
  return depth == 0 ||
         std::any_of(value.begin(), value.end(), [&](const json& item) { return deeper_than(item, depth - 1); });
}

}  // namespace

json parse_json(std::string_view text) try {
  json value = json::parse(text);
  if (deeper_than(value, max_json_depth)) throw InputError(fmt::format("nested more than {} deep", max_json_depth));
  return value;
} catch (const json::exception& error) {
  const std::string_view message = error.what();
  throw InputError(fmt::format("not valid JSON: {:.300}", message.substr(message.find(' ') + 1)));
}

template <class Value>
Value decode(const json& source) try {
  if constexpr (std::is_same_v<Value, Report>) check_schema_version(source);
  Value value;
  Decoder::read(source, value);
  return value;
} catch (const Fault& fault) {
  throw InputError(fault.place.empty() ? fault.cause : fmt::format("at {}: {}", fault.place.substr(1), fault.cause));
}

template Report decode(const json&);
template Context decode(const json&);
template Check decode(const json&);
template Benchmark decode(const json&);

}  // namespace glproof::report
