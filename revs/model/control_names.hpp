// What to call a control in a hint or a legend. The name depends on the device that the player last
// used, so that a prompt never asks for a button which they do not have.
#pragma once

#include <array>
#include <string_view>

#include "revs/model/types.hpp"

namespace revs {

/// The kind of device that the player last used. Save states hold these numbers.
enum class InputStyle : u8 {
  kPad,
  /// The frontend turns some keys into a pad's buttons, as RetroArch does by default.
  kKeysAsButtons,
  kKeyboard,  // the keys are the BBC Micro's
  kMouse,
  kTouch,
};

/// Something that the player can do, whichever button does it.
enum class Control : u8 {
  // In the core's menus.
  kChoose,
  kBack,
  kLeftRight,
  kUpDown,
  kHome,
  kAllTracks,
  // At the game's own prompts.
  kPick,
  kEdit,
  kContinue,
  kAccept,
  kPrevious,
  kShowAgain,
  kDeleteLetter,
  // In the car.
  kThrottle,
  kBrake,
  kStarter,
  kGearUp,
  kGearDown,
  kPause,
  // In a replay.
  kPlayOrStop,
  kLeaveReplay,
  kCamera,
  kCar,
  kJump,
  // On the on-screen keyboard, which is worked only with a pad's buttons.
  kButtonA,
  kButtonB,
  kButtonX,
  kButtonY,
  kShoulders,
  kButtonSelect,
};

/// The name is empty if that kind of device has no such control.
std::string_view name_of(Control control, InputStyle style);

/// One entry in the legend at the foot of a page.
struct LegendEntry {
  Control control = Control::kChoose;
  std::string_view action;  // empty for an entry that is not used
};
using Legend = std::array<LegendEntry, 4>;

}  // namespace revs
