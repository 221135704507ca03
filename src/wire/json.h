#pragma once

#include <array>
#include <cstddef>
#include <nlohmann/json.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ponnuki {

using Json = nlohmann::json;

// The name of the first field that was missing, mistyped or out of range, if there was one.
using BadField = std::optional<std::string>;

// Reads JSON that may be damaged. A bad field reads as a harmless default, and its name is kept for the
// caller to check once at the end.
class JsonReader {
 public:
  // Both must outlive the reader and every reader taken from it.
  JsonReader(const Json& value, BadField& bad_field) : JsonReader(value, bad_field, "value") {}

  JsonReader operator[](const char* key) const;
  std::vector<JsonReader> items(std::size_t most) const;
  // False for null as well.
  bool is_present() const { return !value_->is_null(); }

  // For a part that has a reader of its own.
  const Json& json() const { return *value_; }

  bool flag() const;
  int integer(int least, int most) const;
  double number(double least, double most) const;
  std::string text(std::size_t most_bytes) const;
  // `names` are in the order of the enumerators.
  template <typename Enum, std::size_t Count>
  Enum choice(const std::array<std::string_view, Count>& names) const {
    return static_cast<Enum>(index_in(names));
  }

  // Calls this field bad, for a reason that only the caller can see.
  void reject() const;

 private:
  JsonReader(const Json& value, BadField& bad_field, const char* name)
      : value_(&value), bad_field_(&bad_field), name_(name) {}

  int index_in(std::span<const std::string_view> names) const;

  const Json* value_;
  BadField* bad_field_;
  const char* name_;
};

template <typename Enum, std::size_t Count>
Json choice_json(Enum value, const std::array<std::string_view, Count>& names) {
  return names[static_cast<std::size_t>(value)];
}

// write(*value), or null.
Json optional_json(const auto& value, auto write) {
  return value ? Json(write(*value)) : Json();
}

// An array of write(item).
Json array_json(const auto& items, auto write) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(write(item));
  return array;
}

}  // namespace ponnuki
