#include "sgf/reader.h"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "sgf/properties.h"
#include "sgf/reading_notes.h"

namespace ponnuki {
namespace {

constexpr std::string_view kSgfSpaces = " \t\r\n\v\f";
constexpr std::size_t kNowhere = std::string_view::npos;

bool is_capital(char c) {
  return c >= 'A' && c <= 'Z';
}
bool is_small(char c) {
  return c >= 'a' && c <= 'z';
}
bool is_letter(char c) {
  return is_capital(c) || is_small(c);
}
bool is_name_part(char c) {
  return is_letter(c) || (c >= '0' && c <= '9');
}
bool is_beyond_ascii(char c) {
  return static_cast<unsigned char>(c) >= 0x80;
}
bool is_move_name(std::string_view name) {
  return name == "B" || name == "W";
}

// A place in the text. Past the end it reads as NUL, which no rule of the syntax accepts.
struct Cursor {
  std::string_view text;
  std::size_t at = 0;

  bool ended() const { return at >= text.size(); }
  char peek() const { return ended() ? '\0' : text[at]; }

  void skip_spaces() {
    while (!ended()) {
      if (kSgfSpaces.contains(peek())) {
        ++at;
      } else if (text.substr(at).starts_with("\u00a0")) {  // Records copied from web pages.
        at += 2;
      } else {
        break;
      }
    }
  }

  bool take(char wanted) {
    skip_spaces();
    if (peek() != wanted) return false;
    ++at;
    return true;
  }

  // Before FF[4], small letters in a name were ignored: "AddBlack" is AB. A name with no capital, such as
  // "ab", is read as if typed in capitals.
  std::string take_name() {
    skip_spaces();
    if (!is_letter(peek())) return {};
    const std::size_t start = at;
    while (is_name_part(peek())) ++at;
    std::string name(text.substr(start, at - start));
    // What is left must start with a letter, or it could not be read again.
    const auto first_kept = std::ranges::find_if_not(name, is_small);
    if (first_kept != name.end() && is_capital(*first_kept)) std::erase_if(name, is_small);
    for (char& c : name) c = is_small(c) ? static_cast<char>(c - 'a' + 'A') : c;
    return name;
  }

  // From just after "[" to just after its "]".
  std::optional<std::string_view> take_value() {
    for (const std::size_t start = at; !ended(); at += peek() == '\\' ? 2 : 1) {
      if (peek() == ']') return text.substr(start, at++ - start);
    }
    return std::nullopt;
  }
};

// Whether the "(" just passed opens a game and not a remark in an e-mail around it.
bool opens_game(Cursor cursor) {
  if (cursor.take(';') && (cursor.take(';') || cursor.take('(') || cursor.take(')'))) return true;
  return !cursor.take_name().empty() && cursor.take('[');
}

std::size_t find_game(std::string_view text, std::size_t from) {
  std::size_t at = text.find('(', from);
  while (at != kNowhere && !opens_game({.text = text, .at = at + 1})) at = text.find('(', at + 1);
  return at;
}

// Whether the "]" just passed ends a text. One that pairs with a "[" in that text, as in "Ana [5k]", does
// so only before a property in capitals or the end of the file. Any other does unless a syntax error follows.
bool ends_text(Cursor cursor, bool is_paired) {
  bool punctuated = false;
  while (cursor.take(';') || cursor.take('(') || cursor.take(')')) punctuated = true;
  if (cursor.ended() || (!is_paired && (punctuated || cursor.peek() == '['))) return true;
  const std::size_t start = cursor.at;
  if (cursor.take_name().empty()) return false;
  const bool in_capitals = std::ranges::none_of(cursor.text.substr(start, cursor.at - start), is_small);
  return (in_capitals || !is_paired) && cursor.take('[');
}

// Whether a text seems to have run on past its true end, over a move or the like.
bool holds_play(std::string_view value) {
  for (Cursor cursor{.text = value}; !cursor.ended();) {
    const bool starts_node = cursor.take(';');
    const std::string name = cursor.take_name();
    if (starts_node) cursor.skip_spaces();
    if (affects_play(name) && cursor.peek() == '[') return true;
    if (name.empty() && !starts_node) ++cursor.at;
  }
  return false;
}

bool has_unpaired_close(std::string_view text) {
  return std::ranges::count(text, ']') > std::ranges::count(text, '[');
}

// Servers copy names and chat into a record without escaping them.
enum class Brackets { Strict, MayBeText };

class SgfReader {
 public:
  SgfReader(std::string_view text, Brackets brackets) : cursor_{.text = text}, brackets_(brackets) {}

  std::expected<std::vector<GameTree>, SgfError> read() {
    std::vector<GameTree> games;
    for (;;) {
      const std::size_t start = find_game(cursor_.text, cursor_.at);
      if (start == kNowhere && games.empty()) return fail(SgfError::Kind::NoGame);
      if (!games.empty() && has_unpaired_close(cursor_.text.substr(0, start).substr(cursor_.at)))
        may_have_ended_early_ = true;
      if (auto step = skip_text_until(start); !step) return std::unexpected(step.error());
      if (start == kNowhere) return games;
      if (games.size() == kMaxSgfGames) return fail(SgfError::Kind::TooManyGames);
      if (auto step = read_game(); !step) return std::unexpected(step.error());
      if (std::exchange(has_stray_bracket_, false)) set_note(tree_, ReadingNote::StrayBracket);
      games.push_back(std::exchange(tree_, {}));
    }
  }

  // Whether a "]" after a game suggests that it ended inside a comment, as at "(Ana [5k]) hi]".
  bool may_have_ended_early() const { return may_have_ended_early_; }

 private:
  using Step = std::expected<void, SgfError>;

  static std::unexpected<SgfError> fail(SgfError::Kind kind) {
    return std::unexpected(SgfError{.kind = kind, .line = 0, .found = {}});
  }

  std::unexpected<SgfError> fail_at(SgfError::Kind kind, std::size_t at, std::size_t length) const {
    const std::string found = quotable(cursor_.text.substr(at, length));
    const auto line = 1 + std::ranges::count(cursor_.text.substr(0, at), '\n');
    return std::unexpected(SgfError{.kind = kind, .line = static_cast<int>(line), .found = found});
  }

  // Text outside the games means nothing, unless a misplaced bracket has left moves there.
  Step skip_text_until(std::size_t end) {
    const std::string_view outside = cursor_.text.substr(0, end);
    for (auto at = outside.find(';', cursor_.at); at != kNowhere; at = outside.find(';', at + 1)) {
      Cursor ahead{.text = outside, .at = at + 1};
      if (is_move_name(ahead.take_name()) && ahead.take('[')) {
        return fail_at(SgfError::Kind::StrayMove, at, 6);
      }
    }
    cursor_.at = outside.size();
    return {};
  }

  Step read_game() {
    game_start_ = cursor_.at++;
    cursor_.take(';');  // Some servers leave it out.
    node_ = GameTree::kRoot;
    ++nodes_;
    if (auto step = read_properties(); !step) return step;

    std::vector<NodeId> forks;  // Where each open variation left its line.
    for (;;) {
      if (cursor_.take(')')) {
        if (forks.empty()) return {};
        node_ = forks.back();
        forks.pop_back();
      } else if (cursor_.take('(')) {
        if (forks.size() == kMaxSgfDepth) return fail(SgfError::Kind::TooDeep);
        forks.push_back(node_);
      } else if (cursor_.take(';') || is_letter(cursor_.peek())) {
        if (auto step = begin_node(); !step) return step;
        if (auto step = read_properties(); !step) return step;
      } else if (cursor_.ended()) {
        return fail_at(SgfError::Kind::CutShort, game_start_, 1);
      } else {
        return fail_at(SgfError::Kind::Unexpected, cursor_.at, 12);
      }
    }
  }

  Step begin_node() {
    if (++nodes_ > kMaxSgfNodes) return fail(SgfError::Kind::TooManyNodes);
    if (tree_.depth(node_) == kMaxSgfDepth) return fail(SgfError::Kind::TooDeep);
    node_ = tree_.add_child(node_);
    return {};
  }

  Step read_properties() {
    std::vector<Property> properties;
    std::map<std::string, std::size_t> places;
    std::vector<Property> later_moves;  // A move in the root, or a second move, gets a node of its own.
    bool may_take_move = node_ != GameTree::kRoot;
    for (cursor_.skip_spaces(); is_letter(cursor_.peek()); cursor_.skip_spaces()) {
      const std::size_t start = cursor_.at;
      std::string name = cursor_.take_name();
      Property* property = nullptr;
      if (is_move_name(name) && !std::exchange(may_take_move, false)) {
        if (later_moves.size() == kMaxSgfDepth) return fail(SgfError::Kind::TooDeep);
        property = &later_moves.emplace_back();
      } else {
        const auto [place, is_new] = places.try_emplace(name, properties.size());
        property = is_new ? &properties.emplace_back() : &properties[place->second];
      }
      property->name = std::move(name);
      if (auto step = read_values(start, *property); !step) return step;
    }
    modernise(properties);
    std::vector<Property> annotations;
    if (node_ == GameTree::kRoot && !later_moves.empty()) annotations = take_move_annotations(properties);
    tree_.set_properties(node_, std::move(properties));
    for (Property& move : later_moves) {
      if (auto step = begin_node(); !step) return step;
      annotations.insert(annotations.begin(), std::move(move));
      tree_.set_properties(node_, std::exchange(annotations, {}));
    }
    return {};
  }

  Step read_values(std::size_t name_start, Property& property) {
    if (!cursor_.take('[')) {
      if (cursor_.ended()) return fail_at(SgfError::Kind::CutShort, game_start_, 1);
      return fail_at(SgfError::Kind::Unexpected, name_start, 12);
    }
    for (bool more = true; more; more = cursor_.take('[')) {
      if (++values_ > kMaxSgfValues) return fail(SgfError::Kind::TooManyValues);
      const std::size_t bracket = cursor_.at - 1;
      const auto value = cursor_.take_value();
      if (!value) return fail_at(SgfError::Kind::CutShort, bracket, 1);
      property.values.emplace_back(*value);
      if (brackets_ == Brackets::Strict || !is_free_text(property.name)) continue;
      if (!read_rest_of_text(property.values.back())) return fail_at(SgfError::Kind::Unexpected, bracket, 1);
    }
    return {};
  }

  // Adds to `value` for as long as the "]" that ended it is text. False when that leaves the moves in doubt.
  bool read_rest_of_text(std::string& value) {
    const std::size_t first_length = value.size();
    std::ptrdiff_t unpaired = std::ranges::count(value, '[');
    while (!ends_text(cursor_, unpaired > 0)) {
      const auto more = cursor_.take_value();
      if (!more) return false;
      unpaired = std::max<std::ptrdiff_t>(unpaired - 1, 0) + std::ranges::count(*more, '[');
      value.append("\\]").append(*more);
    }
    if (value.size() == first_length) return true;
    has_stray_bracket_ = true;
    return !holds_play(value);
  }

  Cursor cursor_;
  Brackets brackets_;
  bool has_stray_bracket_ = false;  // In the game being read.
  bool may_have_ended_early_ = false;
  GameTree tree_;
  NodeId node_ = GameTree::kRoot;
  std::size_t game_start_ = 0;
  std::size_t nodes_ = 0;
  std::size_t values_ = 0;
};

}  // namespace

std::expected<std::vector<GameTree>, SgfError> read_sgf(std::string_view text) {
  if (text.size() > kMaxSgfBytes) {
    return std::unexpected(SgfError{.kind = SgfError::Kind::TooLarge, .line = 0, .found = {}});
  }
  SgfReader strict(text, Brackets::Strict);
  auto games = strict.read();
  using enum SgfError::Kind;
  const bool blames_bracket = games ? strict.may_have_ended_early()
                                    : games.error().kind == Unexpected || games.error().kind == StrayMove;
  if (!blames_bracket) return games;
  // Only now, so that a correct file is never read in any other way.
  auto mended = SgfReader(text, Brackets::MayBeText).read();
  return mended ? std::move(mended) : std::move(games);
}

std::size_t find_sgf_game(std::string_view text) {
  return find_game(text, 0);
}

std::string declared_encoding(std::string_view bytes) {
  // Values before CA cannot be skipped reliably until the encoding is known. So every place where
  // a property might start is tried, up to the first node after the root.
  constexpr std::size_t kLongestLabel = 40;
  const auto is_label_part = [](char c) { return c > ' ' && c <= '~' && c != '\\' && c != '['; };
  const std::size_t start = find_game(bytes, 0);
  if (start == kNowhere) return {};
  Cursor cursor{.text = bytes, .at = start + 1};
  cursor.take(';');
  for (bool escaped = false;;) {
    if (!escaped && cursor.take(';')) return {};
    if (cursor.take_name() == "CA" && cursor.take('[')) {
      cursor.skip_spaces();
      const std::size_t from = cursor.at;
      while (is_label_part(cursor.peek()) && cursor.peek() != ']') ++cursor.at;
      const std::string_view label = bytes.substr(from, cursor.at - from);
      if (label.size() <= kLongestLabel && cursor.take(']')) return std::string(label);
    }
    for (;;) {
      const std::size_t close = bytes.find(']', cursor.at);
      if (close == kNowhere) return {};
      cursor.at = close + 1;
      const std::size_t before = bytes.find_last_not_of('\\', close - 1);
      escaped = (close - 1 - before) % 2 == 1;
      // A backslash after a byte beyond ASCII may be half a character, and no escape.
      if (!escaped || is_beyond_ascii(bytes[before])) break;
    }
  }
}

bool is_readable_undecoded(std::string_view bytes) {
  // A "]" that is half a character ends its value early, and the rest of it then fails to read.
  const auto may_be_one_character = [](char first, char second) {
    return is_beyond_ascii(first) && second == '\\';
  };
  return std::ranges::adjacent_find(bytes, may_be_one_character) == bytes.end() &&
         bytes.size() <= kMaxSgfBytes && SgfReader(bytes, Brackets::Strict).read().has_value();
}

}  // namespace ponnuki
