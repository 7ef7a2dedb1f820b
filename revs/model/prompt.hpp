// The questions that the original game asks between drives, and the controls that answer each.
// game/prompts.hpp detects which one is showing.
#pragma once

#include "revs/model/control_names.hpp"

namespace revs {

enum class Prompt : u8 {
  kNone,
  kMode,  // practice or competition
  kClass,
  kQualifying,
  kAnotherDriver,
  kLaps,
  kName,
  kRearWing,
  kFrontWing,
  kPage,       // any page that waits for SPACE
  kLastTable,  // SPACE goes on, and RETURN shows the results again
};

constexpr bool is_wing(Prompt prompt) {
  return prompt == Prompt::kRearWing || prompt == Prompt::kFrontWing;
}
constexpr bool asks_for_text(Prompt prompt) { return prompt == Prompt::kName || is_wing(prompt); }

/// Whether a prompt comes only between one session (practice, qualifying or a race) and the next,
/// and never in a pit stop.
constexpr bool comes_before_a_session(Prompt prompt) {
  return prompt != Prompt::kNone && prompt != Prompt::kPage && prompt != Prompt::kLastTable &&
         !is_wing(prompt);
}

/// What the controls do at a prompt. The core's Home menu can be reached only from the game's first
/// menu, kMode.
constexpr Legend legend_for(Prompt prompt) {
  constexpr LegendEntry kPick = {Control::kPick, "choose"};
  constexpr LegendEntry kChange = {Control::kEdit, "change"};
  constexpr LegendEntry kAccept = {Control::kAccept, "OK"};
  constexpr LegendEntry kContinue = {Control::kContinue, "continue"};
  switch (prompt) {
    case Prompt::kNone: return {};
    case Prompt::kMode: return {{kPick, {Control::kContinue, "OK"}, {Control::kHome, "Home"}}};
    case Prompt::kName:
      return {{{Control::kEdit, "letters"}, kAccept, {Control::kDeleteLetter, "delete"}}};
    case Prompt::kRearWing: return {{kChange, kAccept}};
    case Prompt::kFrontWing: return {{kChange, kAccept, {Control::kPrevious, "back"}}};
    case Prompt::kPage: return {{kContinue}};
    case Prompt::kLastTable: return {{kContinue, {Control::kShowAgain, "show again"}}};
    default: return {{kPick, {Control::kContinue, "OK"}}};
  }
}

}  // namespace revs
