#include "sgf/properties.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>
#include "sgf/sgf_values.h"

namespace ponnuki {
namespace {

constexpr auto kFreeTextNames =
    std::to_array<std::string_view>({"C", "N", "GC", "GN", "EV", "RO", "PC", "PB", "PW", "BR", "WR", "BT",
                                     "WT", "AN", "SO", "US", "CP", "ON", "TE"});
constexpr auto kPlayNames =
    std::to_array<std::string_view>({"B", "W", "AB", "AW", "AE", "PL", "SZ", "KM", "HA", "RU"});
constexpr auto kAnnotationNames = std::to_array<std::string_view>(
    {"C",  "N",  "V",  "DM", "GB", "GW", "HO", "UC", "BM", "DO", "IT", "TE", "KO", "MN", "BL",
     "WL", "OB", "OW", "LB", "MA", "TR", "SQ", "CR", "SL", "AR", "LN", "DD", "TB", "TW"});

bool is_annotation(const Property& property) {
  // TE marks a tesuji with 1 or 2, but Cyberoro also uses it for the title.
  if (property.name == "TE" && property.values.front().size() > 1) return false;
  return std::ranges::contains(kAnnotationNames, property.name);
}

// Removes a list of single points and gives them. A private property of the same name stays.
std::vector<std::string> take_points(std::vector<Property>& properties, std::string_view name) {
  const auto is_point = [](const std::string& value) {
    return value.size() == 2 && std::ranges::all_of(value, [](char c) { return c >= 'a' && c <= 'z'; });
  };
  const auto found = std::ranges::find(properties, name, &Property::name);
  if (found == properties.end() || !std::ranges::all_of(found->values, is_point)) return {};
  std::vector<std::string> points = std::move(found->values);
  properties.erase(found);
  return points;
}

void add_values(std::vector<Property>& properties, std::string_view name, std::vector<std::string> values) {
  if (values.empty()) return;
  const auto found = std::ranges::find(properties, name, &Property::name);
  Property& property = found != properties.end() ? *found : properties.emplace_back();
  property.name = name;
  std::ranges::move(values, std::back_inserter(property.values));
}

// How a record is read depends on its AP. Fox adds its name to another's, and the record is still Fox's;
// one that names Ponnuki beside another program is not Ponnuki's own.
int application_weight(const std::string& name) {
  if (lower_case(name).contains("foxwq")) return 3;
  if (name.empty()) return 0;
  return names_ponnuki(name) ? 1 : 2;
}

}  // namespace

bool names_ponnuki(std::string_view application) {
  return application.substr(0, application.find(':')) == "Ponnuki";
}

bool is_free_text(std::string_view name) {
  return std::ranges::contains(kFreeTextNames, name);
}

bool affects_play(std::string_view name) {
  return std::ranges::contains(kPlayNames, name);
}

void modernise(std::vector<Property>& properties) {
  constexpr std::size_t kLetters = 26;  // Labels past Z are numbers.
  std::vector<std::string> labels = take_points(properties, "L");
  for (std::size_t n = 0; n < labels.size(); ++n)
    labels[n] += ':' + (n < kLetters ? std::string(1, static_cast<char>('A' + n)) : std::to_string(n + 1));
  add_values(properties, "LB", std::move(labels));
  add_values(properties, "MA", take_points(properties, "M"));

  const auto application = std::ranges::find(properties, "AP", &Property::name);
  if (application == properties.end()) return;
  std::string kept;
  int most = 0;
  for (std::string& name : application->values) {
    if (const int weight = application_weight(name); weight >= most) {
      most = weight;
      kept = std::move(name);
    }
  }
  application->values = {std::move(kept)};
}

std::vector<Property> take_move_annotations(std::vector<Property>& root) {
  std::vector<Property> annotations;
  std::ranges::copy_if(root, std::back_inserter(annotations), is_annotation);
  std::erase_if(root, is_annotation);
  return annotations;
}

}  // namespace ponnuki
