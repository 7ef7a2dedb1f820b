#include "revs/app/other_software.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace revs {

void OtherSoftware::start_afresh() {
  overscans = false;
  frames_to_change = kFramesToSettle;
  peak = 0;
}

void OtherSoftware::use_disc(u32 crc, const Profile& profile) {
  if (std::exchange(disc_crc, crc) != crc) pad_keys = profile.pad_keys(crc).value_or(PadKeys());
}

void OtherSoftware::recall_keys(const Profile& profile) {
  pad_keys = profile.pad_keys(disc_crc).value_or(pad_keys);
}

void OtherSoftware::change_keys(const Typist::Outcome& outcome, emu::Key key, Profile& profile,
                                bool lasting) {
  PadKeys saved;
  if (outcome.button_to_toggle) {
    pad_keys.toggle(*outcome.button_to_toggle, key);
    saved = profile.pad_keys(disc_crc).value_or(saved);
    saved.copy_key(*outcome.button_to_toggle, pad_keys);
  } else {
    pad_keys = {};
  }
  if (lasting) profile.keep_pad_keys(disc_crc, saved);
}

emu::Keyboard OtherSoftware::keys_of(Pad pad) {
  ignored_buttons &= pad.buttons;
  pad.buttons &= static_cast<u16>(~ignored_buttons);
  return pad_keys.pressed_by(pad);
}

void OtherSoftware::watch(const Seat& seat, Span<const i16> sound) {
  if (!seat.runs_other_software()) return start_afresh();
  for (const i16 sample : sound) peak = std::max(peak, static_cast<u16>(std::abs(sample)));
  if (seat.machine().display().overflows(kFullRaster) == overscans) {
    frames_to_change = kFramesToSettle;
  } else if (frames_to_change-- == 0) {
    overscans = !overscans;
    frames_to_change = kFramesToSettle;
  }
}

}  // namespace revs
