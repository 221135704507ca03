#pragma once

#include <string>
#include <variant>
#include <vector>

#include "game/setup.h"
#include "rules/verdict.h"

namespace ponnuki {

// What a bot says with its move: an offer, or why it answers a pass with a stone.
enum class Remark { None, OffersResignation, OpenPoints, UnsettledStones, CaptureDeadStones };

struct Played {
  Move move;
  Remark remark = Remark::None;
  // Its player's clock once it was made. Game fills this in.
  std::optional<TimeLeft> time_left;

  bool operator==(const Played&) const = default;
};

// The judge's answer to two passes. It is kept, because another run might answer otherwise.
struct Judged {
  Verdict verdict;

  bool operator==(const Judged&) const = default;
};

// Two players mark the group at `stone` dead, or alive again.
struct Toggled {
  Point stone;

  bool operator==(const Toggled&) const = default;
};

// A person rejects the count, and play resumes.
struct Disputed {
  bool operator==(const Disputed&) const = default;
};

// The count stands.
struct Accepted {
  bool operator==(const Accepted&) const = default;
};

// The person turns down a bot's offer to resign, and play goes on to the count.
struct Declined {
  bool operator==(const Declined&) const = default;
};

// The person has passed, the bot has played on for open points, and the person asks for the count all the
// same.
struct Stopped {
  bool operator==(const Stopped&) const = default;
};

struct Resigned {
  Colour colour = Colour::Black;

  bool operator==(const Resigned&) const = default;
};

// The side to move has no time left.
struct TimedOut {
  bool operator==(const TimedOut&) const = default;
};

using Event =
    std::variant<Played, Judged, Toggled, Disputed, Accepted, Resigned, TimedOut, Declined, Stopped>;

// A game as it is stored. Everything else about it is replayed from this.
struct GameRecord {
  Setup setup;
  std::vector<Event> events;
  // What Undo took back, with the next event to redo last.
  std::vector<Event> undone;
  // Each kind of help that was used, once: "undo", "estimate", "hint", "coach", "stop", "opponent".
  // Undo erases neither this nor time.
  std::vector<std::string> help;
  // What each clock shows now. Nothing until it has been touched.
  PerColour<std::optional<TimeLeft>> time_left;
};

}  // namespace ponnuki
