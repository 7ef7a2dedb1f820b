#include "revs/app/other_software.hpp"

#include <algorithm>
#include <cstdlib>

namespace revs {

void OtherSoftware::start_afresh() {
  task_ = Task::kTyping;
  overscans_ = false;
  frames_to_change_ = kFramesToSettle;
  peak_ = 0;
}

void OtherSoftware::recall(u32 disc, const Profile& profile) {
  if (std::exchange(disc_, disc) == disc) return;
  pad_keys_ = {};
  if (const std::optional<Chunk> chunk = profile.chunk(kPadKeysChunk, disc))
    emu::Reader{chunk->data}(pad_keys_);
}

void OtherSoftware::keep(Profile& profile) {
  std::array<u8, sizeof pad_keys_> data{};
  emu::Writer{data}(pad_keys_);
  profile.keep({kPadKeysChunk, disc_, data});
}

emu::Keyboard OtherSoftware::keys_of(Pad pad) {
  ignored_buttons_ &= pad.buttons;
  pad.buttons &= static_cast<u16>(~ignored_buttons_);
  return pad_keys_.pressed_by(pad);
}

bool OtherSoftware::assign_keys(const MenuInput& input, ScreenKeyboard& keyboard,
                                Profile& profile) {
  // MenuInput repeats the d-pad, which may still be held from moving to the key.
  std::optional<Button> pressed;
  const u16 held_before = std::exchange(held_buttons_, 0);
  for (const auto& named : PadKeys::kButtons) {
    if (!input.held(named.first)) continue;
    held_buttons_ |= mask(named.first);
    if (input.pressed(named.first) && !(held_before & mask(named.first))) pressed = named.first;
  }

  if (task_ == Task::kAwaitingButton) {
    if (pressed) {
      pad_keys_.toggle(*pressed, keyboard.key_at_cursor());
      keep(profile);
    }
    if (pressed || input.pressed(Button::kSelect)) task_ = Task::kChoosingKey;
    return true;
  }
  if (pressed == Button::kL || pressed == Button::kR ||
      (task_ == Task::kChoosingKey && pressed == Button::kA)) {
    task_ = Task::kAwaitingButton;
    keyboard.let_go();
    return true;
  }
  if (task_ == Task::kTyping || pressed == Button::kB || input.pressed(Button::kSelect))
    return false;
  if (pressed == Button::kY) {
    pad_keys_ = {};
    keep(profile);
  }
  keyboard.move(input);
  return true;
}

void OtherSoftware::watch(const Seat& seat, Span<const i16> sound) {
  if (!seat.runs_other_software()) return start_afresh();
  for (const i16 sample : sound) peak_ = std::max(peak_, static_cast<u16>(std::abs(sample)));
  if (seat.machine().display().overflows(kFullRaster) == overscans_) {
    frames_to_change_ = kFramesToSettle;
  } else if (frames_to_change_-- == 0) {
    overscans_ = !overscans_;
    frames_to_change_ = kFramesToSettle;
  }
}

}  // namespace revs
