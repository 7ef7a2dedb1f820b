#include "revs/drive/key_echo.hpp"

namespace revs {
namespace {

using emu::Key;

constexpr std::array<std::pair<Button, Key>, 12> kBoundKeys = {{
    {Button::kA, Key::kX},
    {Button::kB, Key::kZ},
    {Button::kX, Key::kS},
    {Button::kY, Key::kA},
    {Button::kL, Key::kQ},
    {Button::kR, Key::kW},
    {Button::kStart, Key::kReturn},
    {Button::kSelect, Key::kShift},
    {Button::kUp, Key::kUp},
    {Button::kDown, Key::kDown},
    {Button::kLeft, Key::kLeft},
    {Button::kRight, Key::kRight},
}};

}  // namespace

void KeyEcho::filter(Controls& controls) {
  const u16 keys = controls.bound_keys;
  const u16 buttons = controls.pads[0].buttons;
  const int new_keys = keys & ~keys_;
  const int new_buttons = buttons & ~buttons_;
  const int paired = (new_keys & (new_buttons | lone_buttons_)) | (lone_keys_ & new_buttons);
  const int proved_real = lone_keys_ & ~paired;
  echoes_ = static_cast<u16>((echoes_ | paired) & keys);

  // If the last key was an echo, a new key waits one frame in case its button arrives late.
  // Otherwise it goes through at once, to avoid lag.
  const int ready = is_echoing_ ? (keys & ~new_keys) | proved_real : keys;
  for (const auto& [button, key] : kBoundKeys) {
    if ((ready & ~echoes_ & mask(button)) != 0) controls.keyboard.set(key, true);
  }

  keys_ = keys;
  buttons_ = buttons;
  lone_keys_ = static_cast<u16>(new_keys & ~paired);
  lone_buttons_ = static_cast<u16>(new_buttons & ~paired);
  is_echoing_ = paired != 0 || (is_echoing_ && proved_real == 0);
}

KeyEcho KeyEcho::holding(const emu::Keyboard& keyboard) {
  KeyEcho echo;
  for (const auto& [button, key] : kBoundKeys) {
    if (keyboard.pressed(key)) echo.keys_ |= mask(button);
  }
  return echo;
}

}  // namespace revs
