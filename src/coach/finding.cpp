#include "coach/finding.h"

#include <utility>

namespace ponnuki {

std::string_view cause_name(Cause cause) {
  switch (cause) {
    case Cause::Unknown:
      return "unknown";
    case Cause::LeftInAtari:
      return "left-in-atari";
    case Cause::MissedCapture:
      return "missed-capture";
    case Cause::SelfAtari:
      return "self-atari";
    case Cause::RanInLadder:
      return "ran-in-ladder";
    case Cause::ChasedInBrokenLadder:
      return "chased-in-broken-ladder";
    case Cause::FilledOwnEye:
      return "filled-own-eye";
    case Cause::GroupDied:
      return "group-died";
    case Cause::AllowedCut:
      return "allowed-cut";
    case Cause::PassedWithOpenBorder:
      return "passed-with-open-border";
    case Cause::PassedTooSoon:
      return "passed-too-soon";
    case Cause::PlayedSmall:
      return "played-small";
  }
  std::unreachable();
}

}  // namespace ponnuki
