#include "wire/json.h"

#include <algorithm>
#include <cmath>

namespace ponnuki {

JsonReader JsonReader::operator[](const char* key) const {
  static const Json missing;
  const auto found = value_->find(key);
  return {found == value_->end() ? missing : *found, *bad_field_, key};
}

std::vector<JsonReader> JsonReader::items(std::size_t most) const {
  std::vector<JsonReader> readers;
  if (!value_->is_array() || value_->size() > most) {
    reject();
    return readers;
  }
  for (const Json& item : *value_) readers.push_back({item, *bad_field_, name_});
  return readers;
}

bool JsonReader::flag() const {
  if (value_->is_boolean()) return value_->get<bool>();
  reject();
  return false;
}

double JsonReader::number(double least, double most) const {
  if (value_->is_number()) {
    const auto value = value_->get<double>();
    if (value >= least && value <= most) return value;
  }
  reject();
  return least;
}

int JsonReader::integer(int least, int most) const {
  const double value = number(least, most);
  if (value != std::floor(value)) reject();
  return static_cast<int>(value);
}

std::string JsonReader::text(std::size_t most_bytes) const {
  const auto* value = value_->get_ptr<const std::string*>();
  if (value != nullptr && value->size() <= most_bytes) return *value;
  reject();
  return {};
}

int JsonReader::index_in(std::span<const std::string_view> names) const {
  if (const auto* value = value_->get_ptr<const std::string*>()) {
    const auto found = std::ranges::find(names, *value);
    if (found != names.end()) return static_cast<int>(found - names.begin());
  }
  reject();
  return 0;
}

void JsonReader::reject() const {
  if (!*bad_field_) *bad_field_ = name_;
}

}  // namespace ponnuki
