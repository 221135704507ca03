#include "sgf/record.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>

#include "rules/handicap.h"
#include "rules/rule_names.h"
#include "sgf/properties.h"
#include "sgf/reader.h"
#include "sgf/reading_notes.h"
#include "sgf/sgf_values.h"

namespace ponnuki {
namespace {

constexpr NodeId kRootNode = GameTree::kRoot;

std::string_view move_property(Colour colour) {
  return colour == Colour::Black ? "B" : "W";
}

// Text for one line of a list or a terminal: control characters become spaces.
std::string on_one_line(std::string text) {
  std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == 0x7f; }, ' ');
  text.erase(text.find_last_not_of(' ') + 1);
  return text.erase(0, text.find_first_not_of(' '));
}

// Pairs each SGF property with its field of a GameInfo, which may be const.
template <typename Info>
auto info_fields(Info& info) {
  return std::array{std::pair{"PB", &info.names.black}, std::pair{"PW", &info.names.white},
                    std::pair{"BR", &info.ranks.black}, std::pair{"WR", &info.ranks.white},
                    std::pair{"GN", &info.title},       std::pair{"DT", &info.date},
                    std::pair{"RE", &info.result},      std::pair{"RU", &info.rules}};
}

void state_format(GameTree& tree) {
  tree.set_text(kRootNode, "GM", "1");
  tree.set_text(kRootNode, "FF", "4");
  tree.set_text(kRootNode, "CA", "UTF-8");
}

std::unexpected<SgfError> bad_header(SgfError::Kind kind, const std::string& value) {
  return std::unexpected(SgfError{.kind = kind, .line = 0, .found = quotable(value)});
}

}  // namespace

std::expected<Record, SgfError> Record::open(GameTree tree) {
  Record record(std::move(tree), Size::square(19));
  if (const std::string game = record.game_property("GM"); !game.empty() && parse_sgf_number(game) != 1) {
    return bad_header(SgfError::Kind::NotGo, game);
  }
  if (const std::string text = record.game_property("SZ"); !text.empty()) {
    const auto size = parse_sgf_size(text);
    if (!size) return bad_header(SgfError::Kind::BadSize, text);
    record.size_ = *size;
  }
  state_format(record.tree_);
  record.tree_.set_text(kRootNode, "SZ", sgf_size(record.size_));
  record.correct_unversioned_rules();
  record.convert_komi();
  if (record.is_from_fox()) record.correct_fox_terms();
  record.place_implied_handicap();
  return record;
}

std::expected<Record, SgfError> Record::read(std::string_view text) {
  return read_sgf(text).and_then([](std::vector<GameTree> trees) { return open(std::move(trees.front())); });
}

Record::Record(const Position& position) : size_(position.size()) {
  state_format(tree_);
  sign();
  tree_.set_text(kRootNode, "SZ", sgf_size(size_));
  set_rules(position.rules());
  set_komi(position.komi());
  const int handicap = handicap_of(position);
  if (handicap >= 2) tree_.set_text(kRootNode, "HA", std::to_string(handicap));
  tree_.set_values(kRootNode, "AB", sgf_points(position.setup().all(Cell::Black)));
  tree_.set_values(kRootNode, "AW", sgf_points(position.setup().all(Cell::White)));
  if (position.moves().empty() && position.to_move() != (handicap >= 2 ? Colour::White : Colour::Black)) {
    tree_.set_text(kRootNode, "PL", move_property(position.to_move()));
  }
  NodeId node = kRootNode;
  for (const Move move : position.moves()) node = add_move(node, move);
}

// Facts about the game belong in the root, but some programs put them in a node just after it.
NodeId Record::node_with(std::string_view name) const {
  for (NodeId node = kRootNode; !mover(node); node = tree_.children(node).front()) {
    if (!tree_.values(node, name).empty()) return node;
    if (tree_.children(node).empty()) break;
  }
  return kRootNode;
}

std::string Record::game_property(std::string_view name) const {
  const auto values = tree_.values(node_with(name), name);
  return values.empty() ? std::string() : on_one_line(unescape_sgf_text(values.front()));
}

bool Record::is_from_fox() const {
  return lower_case(game_property("AP")).contains("foxwq");
}

void Record::sign() {
  tree_.set_values(node_with("AP"), "AP", {"Ponnuki:" PONNUKI_VERSION});
}

// Before AP had a version in it, Ponnuki had only its default rules, and called them Chinese. Those would
// give White compensation for a handicap.
void Record::correct_unversioned_rules() {
  if (game_property("AP") != "Ponnuki" || game_property("RU") != "Chinese") return;
  set_rules({});
  sign();
}

// Fox writes hundredths: KM[650]. Under Chinese rules it and others count komi in stones, each
// worth two points: KM[375], KM[3.75]. Editors that save a Fox record again replace its AP.
void Record::convert_komi() {
  const auto written = parse_sgf_number(game_property("KM"));
  if (!written || names_ponnuki(game_property("AP"))) return;
  constexpr std::array kUsualInHundredths{275.0, 325.0, 375.0, 550.0, 650.0, 750.0};
  const bool in_hundredths =
      std::ranges::find(kUsualInHundredths, *written) != kUsualInHundredths.end() ||
      (is_from_fox() && std::fmod(*written, 25) == 0 && std::abs(*written) <= kMaxKomi);
  double komi = in_hundredths ? *written / 100 : *written;
  const bool has_quarter = std::fmod(komi, 0.5) == 0.25;
  const bool chinese = rules().name == RuleSet::Chinese;
  // The usual komis in stones are 2.75, 3.25 and 3.75.
  if (komi > 2 && komi < 4 && (has_quarter || (in_hundredths && chinese))) komi *= 2;
  if (komi != *written) set_komi(komi);
}

// Fox often writes KM[0] for an even game with komi, and marks a game that truly has none with HA[1].
// Under Chinese rules it gives the margin in stones, each worth two points.
void Record::correct_fox_terms() {
  const bool chinese = rules().name == RuleSet::Chinese;
  if (stated_komi() == 0 && handicap() == 0 && !has_setup(node_with("AB"))) {
    set_komi(Rules::of(chinese ? RuleSet::Chinese : RuleSet::Japanese).usual_komi());
    set_note(tree_, ReadingNote::FoxKomi);
  }
  const std::string result = game_property("RE");
  if (!chinese || has_note(tree_, ReadingNote::FoxResult)) return;
  if (!result.starts_with("B+") && !result.starts_with("W+")) return;
  if (const auto stones = parse_sgf_number(result.substr(2))) {
    tree_.set_text(node_with("RE"), "RE", std::format("{}+{}", result.front(), *stones * 2));
    set_note(tree_, ReadingNote::FoxResult);
  }
}

void Record::place_implied_handicap() {
  const std::vector<Point> stones = fixed_handicap(size_, handicap());
  if (stones.empty() || !tree_.values(node_with("AB"), "AB").empty()) return;
  NodeId node = kRootNode;
  while (!mover(node) && !tree_.children(node).empty()) node = tree_.children(node).front();
  // When Black moves first, those moves are the handicap.
  if (mover(node) == Colour::White && tree_.values(node, "AB").empty()) {
    tree_.set_values(kRootNode, "AB", sgf_points(stones));
  }
}

std::optional<double> Record::stated_komi() const {
  const auto komi = parse_sgf_number(game_property("KM"));
  return komi && std::abs(*komi) <= kMaxKomi ? komi : std::nullopt;
}

double Record::komi() const {
  return stated_komi().value_or(rules().usual_komi(handicap() >= 2 ? handicap() : 0));
}

void Record::set_komi(double komi) {
  tree_.set_text(node_with("KM"), "KM", std::format("{}", komi));
  set_note(tree_, ReadingNote::FoxKomi, false);
  // Without Fox's mark, this komi would be corrected when the record is next opened.
  if (komi == 0 && handicap() == 0 && is_from_fox()) tree_.set_text(node_with("HA"), "HA", "1");
}

int Record::handicap() const {
  return static_cast<int>(std::clamp<double>(parse_sgf_number(game_property("HA")).value_or(0), 0, kMaxArea));
}

std::optional<Rules> Record::stated_rules() const {
  return parse_rules(game_property("RU"));
}

void Record::set_rules(const Rules& rules) {
  tree_.set_text(node_with("RU"), "RU", record_name(rules));
}

std::string Record::unknown_rules() const {
  return stated_rules() ? std::string() : game_property("RU");
}

GameInfo Record::info() const {
  GameInfo info;
  for (const auto& [name, field] : info_fields(info)) *field = game_property(name);
  // Cyberoro and the Nihon Ki-in have their own names for these.
  if (info.title.empty()) info.title = game_property("EV");
  if (info.title.empty()) info.title = game_property("TE");
  if (info.date.empty()) info.date = game_property("RD");
  return info;
}

void Record::set_info(const GameInfo& info) {
  // What has not changed keeps its spelling, and the property that it stands under.
  const GameInfo old = this->info();
  const auto old_fields = info_fields(old);
  const auto fields = info_fields(info);
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const auto& [name, field] = fields[i];
    if (*field != *old_fields[i].second) tree_.set_text(node_with(name), name, *field);
  }
}

void Record::rename_player(std::string_view from, const std::string& to) {
  GameInfo renamed = info();
  for (const Colour colour : {Colour::Black, Colour::White}) {
    if (renamed.names[colour] == from) renamed.names[colour] = to;
  }
  set_info(renamed);
}

std::optional<Colour> Record::mover(NodeId node) const {
  for (const Colour colour : {Colour::Black, Colour::White}) {
    if (!tree_.values(node, move_property(colour)).empty()) return colour;
  }
  return std::nullopt;
}

std::optional<Move> Record::move(NodeId node) const {
  const auto colour = mover(node);
  if (!colour) return std::nullopt;
  const auto values = tree_.values(node, move_property(*colour));
  const auto point = values.size() == 1 ? parse_sgf_move(values.front(), size_) : std::nullopt;
  if (!point) return std::nullopt;
  return Move{.colour = *colour, .point = *point};
}

NodeId Record::add_move(NodeId node, Move move) {
  for (const NodeId child : tree_.children(node)) {
    if (this->move(child) == move && !has_setup(child)) return child;
  }
  const NodeId child = tree_.add_child(node);
  tree_.set_values(child, move_property(move.colour), {sgf_point(move.point)});
  return child;
}

bool Record::has_setup(NodeId node) const {
  return !tree_.values(node, "AB").empty() || !tree_.values(node, "AW").empty() ||
         !tree_.values(node, "AE").empty();
}

}  // namespace ponnuki
