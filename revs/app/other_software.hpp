// Support for BBC Micro software other than Revs, which the core can run with Acorn's ROMs. The
// pad's buttons press keys, the picture widens if the software draws outside the usual area, and
// the volume drops if its sound would clip. It is part of the SessionState.
#pragma once

#include "revs/game/seat.hpp"
#include "revs/menu/typist.hpp"
#include "revs/profile/profile.hpp"

namespace revs {

/// The usual area of the picture. Every screen mode's dots are whole pixels in it, and it has room
/// for the OS's *TV command to move the picture by a row.
constexpr emu::Raster kFullRaster = {14, 24, 42, 272, 16};
/// The whole of a PAL picture, for software that draws outside kFullRaster.
constexpr emu::Raster kOverscanRaster = {9, 16, 52, 288, 16};

struct OtherSoftware {
  /// The raster changes only after this many frames, because a screen may pass through any shape
  /// while it is being set up.
  static constexpr u8 kFramesToSettle = 10;

  u32 disc_crc = 0;  // the disc that `pad_keys` belongs to
  PadKeys pad_keys;
  u16 ignored_buttons = 0;  // held since the pad last worked a menu
  bool overscans = false;
  u8 frames_to_change = kFramesToSettle;
  u16 peak = 0;  // the size of the loudest sample that the software has made

  /// Called when the machine has been switched off and on.
  void start_afresh();

  /// Takes a disc's keys from the save file, unless they are the ones in use.
  void use_disc(u32 crc, const Profile& profile);
  /// Reads the present disc's keys from the save file again, if it has any, so that a loaded state
  /// does not replace the player's own.
  void recall_keys(const Profile& profile);
  /// Changes the keys as the typist asks. If `lasting`, the same change is made in the file.
  void change_keys(const Typist::Outcome& outcome, emu::Key key, Profile& profile, bool lasting);

  /// Called once a frame. Returns the keys that the pad is pressing.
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
