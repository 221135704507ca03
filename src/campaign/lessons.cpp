#include "campaign/lessons.h"

#include <array>

namespace ponnuki {
namespace {

// clang-format off
constexpr auto kLessons = std::to_array<Lesson>({
    {"place", R"(
        . . . . .
        . . . . .
        . . . . .
        . . . . .
        . . . . .)", "*", "", Emphasis::Liberties, ""},
    {"capture", R"(
        . . . . .
        . . . . .
        . . . . .
        . . X X .
        . X O O .)", "E1", "C1", Emphasis::Liberties, ""},
    {"suicide", R"(
        . O . . .
        O O . . .
        . . . X X
        . . X O O
        . . X O .)", "A5! E1", "", Emphasis::Nothing, ""},
    {"ko", R"(
        . . . . . . .
        . . X O . . .
        . X . X O . .
        . . X O . . .
        . . . . . . .
        . . . . . O X
        . . . . . X .)", "D5! E2 F3 D5, D5! F3 E2 D5", "", Emphasis::Nothing, "C5"},
    {"count", R"(
        . . . X O . .
        . . . X O . .
        . . . X O . .
        . . . . O . .
        . . . X O . .
        . . . X O O .
        . . . X X O .)", "D4 pass pass", "", Emphasis::Count, ""},
    {"corner", R"(
        . . X . X . . X .
        . . . . X . . X .
        X X . . . X X . .
        . . . . . . . . .
        . . . X X . . . .
        . . X . . X . . .
        . . X . . X . O .
        . . . X X . . . .
        . . . . . . . . .)", "C8", "", Emphasis::Territory, ""},
    {"atari", R"(
        . . . . .
        . . O . .
        . O X O .
        . . . . .
        . . . . .)", "C2", "C3", Emphasis::Liberties, ""},
    {"race", R"(
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        X X X O O O .
        X . O X . O .
        . . O X . O .)", "B2 E2 B1, B1 E2 B2", "C2", Emphasis::Nothing, ""},
    {"ladder", R"(
        . . . . . . .
        . . X . . . .
        . X O . . . .
        . X . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .)", "", "C5", Emphasis::Liberties, ""},
    {"net", R"(
        . . . . . . .
        . . X X . . .
        . X O . . . .
        . X . . . . .
        . . . . . O .
        . . . . O . .
        . . . . . . .)", "D4 D5 E5 C4 C3", "C5", Emphasis::Liberties, ""},
    {"snapback", R"(
        . . . . .
        . . . . O
        X X X X O
        X O O X O
        X . . O O)", "C1 B1 C1", "B2", Emphasis::Liberties, ""},
    {"eyes", R"(
        . . . . .
        . . . . .
        O O O O O
        X X X X O
        . . . X O)", "B1", "A2", Emphasis::Nothing, ""},
    {"false-eye", R"(
        . . . . .
        . . . . .
        X X X X X
        O O O . X
        . O . O X)", "D2 C1 A1", "A2", Emphasis::Nothing, ""},
    {"own-eye", R"(
        O . O . O
        O O O O O
        X X X X X
        X X X X X
        X . X . X)", "pass", "A2", Emphasis::Nothing, ""},
    {"tidy", R"(
        . . . X O . .
        . X . X O . .
        X O . X O . .
        X . X X O . .
        . . . X O . .
        . . . X O O .
        . . . X X O .)", "C5 pass B4, B4 pass C5", "B5", Emphasis::Count, ""},
});
// clang-format on

}  // namespace

std::span<const Lesson> lessons() {
  return kLessons;
}

const Lesson* find_lesson(std::string_view id) {
  for (const Lesson& lesson : kLessons) {
    if (lesson.id == id) return &lesson;
  }
  return nullptr;
}

}  // namespace ponnuki
