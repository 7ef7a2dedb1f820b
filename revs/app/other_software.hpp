// What the core does for software other than Revs: buttons press keys, the picture is whole, and
// the sound does not clip. docs/acorn.md describes each.
#pragma once

#include "revs/drive/pad_keys.hpp"
#include "revs/game/seat.hpp"
#include "revs/menu/screen_keyboard.hpp"
#include "revs/profile/profile.hpp"

namespace revs {

/// Every mode's dots are whole pixels, and there is room for *TV to move the picture a row.
constexpr emu::Raster kFullRaster = {14, 24, 42, 272, 16};
/// All that a PAL picture has.
constexpr emu::Raster kOverscanRaster = {9, 16, 52, 288, 16};

class OtherSoftware {
 public:
  /// What the on-screen keyboard is doing. Saved states hold these numbers.
  enum class Task : u8 { kTyping, kChoosingKey, kAwaitingButton };

  /// The machine has been switched off and on.
  void start_afresh();

  /// Takes the disc's keys from the save RAM, unless it has them: so a state keeps its own.
  void recall(u32 disc, const Profile& profile);
  const PadKeys& pad_keys() const { return pad_keys_; }
  /// Once a frame. A button that was held while the pad worked a menu must first be let go.
  emu::Keyboard keys_of(Pad pad);
  void ignore_held_buttons() { ignored_buttons_ = 0xFFFF; }

  Task task() const { return task_; }
  void set_task(Task task) { task_ = task; }
  /// Once a frame, while the keyboard is open. Returns whether it has taken the input.
  bool assign_keys(const MenuInput& input, ScreenKeyboard& keyboard, Profile& profile);

  /// After each frame that the machine has run.
  void watch(const Seat& seat, Span<const i16> sound);
  const emu::Raster& raster() const { return overscans_ ? kOverscanRaster : kFullRaster; }
  /// The size of the loudest sample that it has made.
  int peak() const { return peak_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(disc_, pad_keys_, ignored_buttons_, task_, held_buttons_);
    archive(overscans_, frames_to_change_, peak_);
    archive.require(task_ <= Task::kAwaitingButton);
  }

 private:
  /// A screen may pass through any shape as it is set up.
  static constexpr u8 kFramesToSettle = 10;

  void keep(Profile& profile);

  u32 disc_ = 0;  // whose keys these are
  PadKeys pad_keys_;
  u16 ignored_buttons_ = 0;
  Task task_ = Task::kTyping;
  u16 held_buttons_ = 0;
  bool overscans_ = false;
  u8 frames_to_change_ = kFramesToSettle;
  u16 peak_ = 0;
};

}  // namespace revs
