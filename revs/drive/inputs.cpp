#include "revs/drive/inputs.hpp"

#include "revs/model/settings.hpp"

namespace revs {

void Inputs::update(Controls raw, const Adapter::Uses& uses, bool stick_moves_cursor) {
  echo.filter(raw);
  adapter.update(raw, uses);

  Controls for_menus = controls();
  for_menus.is_beat = raw.is_beat;
  for (Pad& pad : for_menus.pads) pad = stick_moves_cursor ? pad : Pad{pad.buttons};
  menu.update(for_menus);

  ports_empty = 0;
  for (int port = 0; port < kMaxPads; ++port) {
    if (raw.devices[port] == Device::kNone) ports_empty |= emu::low_byte(1 << port);
    if (controls().pads[port].in_use()) ports_used |= emu::low_byte(1 << port);
  }
  ports_used &= emu::low_byte(~ports_empty);
  note_style(raw);
}

// Only a pad's buttons count as use, because a wheel's pedals may rest anywhere on their axes.
void Inputs::note_style(const Controls& raw) {
  for (int port = 0; port < kMaxPads; ++port) {
    const Mouse& mouse = raw.mice[port];
    constexpr u16 kTriggers = mask(Button::kL2) | mask(Button::kR2);
    const u16 buttons =
        raw.pads[port].buttons & ~(raw.devices[port] == Device::kWheel ? kTriggers : 0);
    if (buttons != 0) style = InputStyle::kPad;
    if (mouse.left || mouse.right || mouse.scroll_up || mouse.scroll_down)
      style = InputStyle::kMouse;
  }
  if (raw.touches[0].down) style = InputStyle::kTouch;
  if (raw.bound_keys != 0 || !(raw.keyboard == emu::Keyboard{}))
    style = echo.is_echoing() ? InputStyle::kKeysAsButtons : InputStyle::kKeyboard;
}

int Inputs::solo_port(int turn) const {
  if (turn > 0 && turn < kMaxPads && emu::bit(ports_used, turn)) return turn;
  const int candidates = ports_used != 0 ? ports_used : ~ports_empty;
  for (int port = 0; port < kMaxPads; ++port) {
    if (emu::bit(candidates, port)) return port;
  }
  return 0;
}

int Inputs::port_of(int player) const {
  if (!emu::bit(ports_empty, player)) return player;
  int spares_taken = 0;
  for (int earlier = 0; earlier < player; ++earlier) spares_taken += emu::bit(ports_empty, earlier);
  for (int port = kPlayers; port < kMaxPads; ++port) {
    if (!emu::bit(ports_empty, port) && spares_taken-- == 0) return port;
  }
  return player;
}

int Inputs::port_holding(Button button) const {
  for (int port = 0; port < kMaxPads; ++port) {
    if (controls().pads[port].held(button)) return port;
  }
  return 0;
}

void Inputs::let_pad_in_use_drive() {
  for (int port = 0; port < kMaxPads; ++port) {
    if (!controls().pads[port].in_use()) continue;
    ports_used &= emu::low_byte(0xFF << port);
    return;
  }
}

}  // namespace revs
