// What the core does for software other than Revs: buttons press keys, the picture is whole, and
// the sound does not clip. docs/acorn.md describes each.
#pragma once

#include "revs/game/seat.hpp"
#include "revs/menu/typist.hpp"
#include "revs/profile/profile.hpp"

namespace revs {

/// Every mode's dots are whole pixels, and there is room for *TV to move the picture a row.
constexpr emu::Raster kFullRaster = {14, 24, 42, 272, 16};
/// All that a PAL picture has.
constexpr emu::Raster kOverscanRaster = {9, 16, 52, 288, 16};

struct OtherSoftware {
  /// A screen may pass through any shape as it is set up.
  static constexpr u8 kFramesToSettle = 10;

  u32 disc_crc = 0;  // whose keys these are
  PadKeys pad_keys;
  u16 ignored_buttons = 0;  // held since the pad last worked a menu
  bool overscans = false;
  u8 frames_to_change = kFramesToSettle;
  u16 peak = 0;  // the size of the loudest sample that the software has made

  /// The machine has been switched off and on.
  void start_afresh();

  /// Takes a disc's keys from the save file, unless they are the ones in use.
  void use_disc(u32 crc, const Profile& profile);
  /// Takes the present disc's keys again, if the file has any: they are the player's, not a
  /// state's.
  void recall_keys(const Profile& profile);
  /// Changes the keys as the typist asks. If `lasting`, the same change is made in the file.
  void change_keys(const Typist::Outcome& outcome, emu::Key key, Profile& profile, bool lasting);

  /// Called once a frame.
  emu::Keyboard keys_of(Pad pad);
  void ignore_held_buttons() { ignored_buttons = 0xFFFF; }

  /// Called after each frame that the machine has run.
  void watch(const Seat& seat, Span<const i16> sound);
  const emu::Raster& raster() const { return overscans ? kOverscanRaster : kFullRaster; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(disc_crc, pad_keys, ignored_buttons, overscans, frames_to_change, peak);
  }
};

}  // namespace revs
