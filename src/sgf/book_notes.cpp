#include "sgf/book_notes.h"

#include <algorithm>
#include <iterator>

#include "sgf/sgf_values.h"

namespace ponnuki {
namespace {

using Phrases = std::initializer_list<std::string_view>;

bool is_ascii_letter(std::string_view text, std::size_t index) {
  return index < text.size() && (text[index] | 0x20) >= 'a' && (text[index] | 0x20) <= 'z';
}

// Where `word` stands on its own, so that UPRIGHT does not hold RIGHT.
std::size_t find_word(std::string_view text, std::string_view word) {
  std::size_t at = text.find(word);
  while (at != std::string_view::npos &&
         ((at > 0 && is_ascii_letter(text, at - 1)) || is_ascii_letter(text, at + word.size()))) {
    at = text.find(word, at + 1);
  }
  return at;
}

std::string without_outer_space(const std::string& text) {
  const std::size_t first = text.find_first_not_of(" \t\n");
  return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t\n") + 1 - first);
}

// Only the start counts: "The correct move is at A" is said of a wrong one.
bool opens_with(std::string_view text, Phrases phrases) {
  return std::ranges::any_of(phrases, [&](std::string_view phrase) {
    return text.starts_with(phrase) && !is_ascii_letter(text, phrase.size());
  });
}

BookValue value_in_words(const std::string& words) {
  const std::string text = lower_case(without_outer_space(words));
  if (opens_with(text, {"wrong", "incorrect", "not correct", "fail", "fails", "failed", "failure", "失败",
                        "失敗", "错误", "錯誤", "不正解", "실패", "오답"})) {
    return BookValue::Wrong;
  }
  // "Right side" is no verdict, so that word needs its punctuation.
  const bool is_right = text == "right" || text == "+" || text.starts_with("right!") ||
                        text.starts_with("right.") ||
                        opens_with(text, {"correct", "also correct", "solution", "success", "solved", "正解",
                                          "正确", "正確", "정해", "정답"});
  return is_right ? BookValue::Right : BookValue::Unstated;
}

// goproblems.com's keywords steer its player, and are never shown.
std::string shown_comment(const std::string& comment) {
  std::string shown;
  for (std::size_t at = 0; at < comment.size();) {
    std::size_t end = at;
    while (is_ascii_letter(comment, end)) ++end;
    const std::string_view word = std::string_view(comment).substr(at, std::max(end, at + 1) - at);
    if (!std::ranges::contains(Phrases{"RIGHT", "CHOICE", "FORCE", "NOTTHIS"}, word)) shown += word;
    at += word.size();
  }
  shown = without_outer_space(shown);
  return shown == "+" ? "" : shown;
}

}  // namespace

void add_book_notes(BookNotes& notes, const Record& record, NodeId node) {
  const GameTree& tree = record.tree();
  const std::string comment = shown_comment(tree.text(node, "C"));
  notes.comment += (notes.comment.empty() || comment.empty() ? "" : "\n") + comment;
  std::ranges::move(point_marks(record, node), std::back_inserter(notes.marks));
}

BookValue stated_value(const GameTree& tree, NodeId node) {
  const std::string comment = tree.text(node, "C");
  if (find_word(comment, "RIGHT") != std::string::npos) return BookValue::Right;
  if (!tree.values(node, "WV").empty()) return BookValue::Wrong;
  const BookValue value = value_in_words(comment);
  return value == BookValue::Unstated ? value_in_words(tree.text(node, "N")) : value;
}

bool sets_a_task(const std::string& comment) {
  const std::string text = lower_case(comment);
  return std::ranges::any_of(
      Phrases{"to play", "to live", "to kill", "to capture", "黑先", "黒先", "白先", "흑선", "백선"},
      [&](std::string_view phrase) { return find_word(text, phrase) != std::string::npos; });
}

}  // namespace ponnuki
