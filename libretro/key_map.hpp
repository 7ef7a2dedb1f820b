// Maps the keys of the host's keyboard to the BBC Micro's, for devices.cpp. docs/controls.md lists
// those whose names differ.
#pragma once

#include <libretro.h>

#include <array>

#include "emu/bbc/keyboard.hpp"
#include "revs/model/controls.hpp"

namespace libretro {

using emu::Key;

/// The button that RetroArch binds a key to by default, as a revs::mask(), or 0 if there is none.
constexpr emu::u16 default_button(retro_key key) {
  using revs::Button;
  switch (key) {
    case RETROK_x: return revs::mask(Button::kA);
    case RETROK_z: return revs::mask(Button::kB);
    case RETROK_s: return revs::mask(Button::kX);
    case RETROK_a: return revs::mask(Button::kY);
    case RETROK_q: return revs::mask(Button::kL);
    case RETROK_w: return revs::mask(Button::kR);
    case RETROK_RETURN: return revs::mask(Button::kStart);
    case RETROK_RSHIFT: return revs::mask(Button::kSelect);
    case RETROK_UP: return revs::mask(Button::kUp);
    case RETROK_DOWN: return revs::mask(Button::kDown);
    case RETROK_LEFT: return revs::mask(Button::kLeft);
    case RETROK_RIGHT: return revs::mask(Button::kRight);
    default: return 0;
  }
}

struct KeyBinding {
  retro_key host;
  Key bbc;
};

// clang-format off
constexpr std::array<KeyBinding, 95> kKeyMap = {{
    {RETROK_a, Key::kA}, {RETROK_b, Key::kB}, {RETROK_c, Key::kC}, {RETROK_d, Key::kD},
    {RETROK_e, Key::kE}, {RETROK_f, Key::kF}, {RETROK_g, Key::kG}, {RETROK_h, Key::kH},
    {RETROK_i, Key::kI}, {RETROK_j, Key::kJ}, {RETROK_k, Key::kK}, {RETROK_l, Key::kL},
    {RETROK_m, Key::kM}, {RETROK_n, Key::kN}, {RETROK_o, Key::kO}, {RETROK_p, Key::kP},
    {RETROK_q, Key::kQ}, {RETROK_r, Key::kR}, {RETROK_s, Key::kS}, {RETROK_t, Key::kT},
    {RETROK_u, Key::kU}, {RETROK_v, Key::kV}, {RETROK_w, Key::kW}, {RETROK_x, Key::kX},
    {RETROK_y, Key::kY}, {RETROK_z, Key::kZ}, {RETROK_0, Key::k0}, {RETROK_1, Key::k1},
    {RETROK_2, Key::k2}, {RETROK_3, Key::k3}, {RETROK_4, Key::k4}, {RETROK_5, Key::k5},
    {RETROK_6, Key::k6}, {RETROK_7, Key::k7}, {RETROK_8, Key::k8}, {RETROK_9, Key::k9},
    {RETROK_F1, Key::kF1}, {RETROK_F2, Key::kF2}, {RETROK_F3, Key::kF3}, {RETROK_F4, Key::kF4},
    {RETROK_F5, Key::kF5}, {RETROK_F6, Key::kF6}, {RETROK_F7, Key::kF7}, {RETROK_F8, Key::kF8},
    {RETROK_F9, Key::kF9}, {RETROK_F10, Key::kF0}, {RETROK_SPACE, Key::kSpace},
    {RETROK_RETURN, Key::kReturn}, {RETROK_KP_ENTER, Key::kReturn}, {RETROK_TAB, Key::kTab},
    {RETROK_ESCAPE, Key::kEscape}, {RETROK_BACKSPACE, Key::kDelete}, {RETROK_DELETE, Key::kDelete},
    {RETROK_END, Key::kCopy}, {RETROK_LSHIFT, Key::kShift}, {RETROK_RSHIFT, Key::kShift},
    {RETROK_LCTRL, Key::kCtrl}, {RETROK_RCTRL, Key::kCtrl}, {RETROK_CAPSLOCK, Key::kCapsLock},
    {RETROK_INSERT, Key::kShiftLock}, {RETROK_LEFT, Key::kLeft}, {RETROK_RIGHT, Key::kRight},
    {RETROK_UP, Key::kUp}, {RETROK_DOWN, Key::kDown}, {RETROK_MINUS, Key::kMinus},
    {RETROK_EQUALS, Key::kCaret}, {RETROK_BACKSLASH, Key::kBackslash}, {RETROK_BACKQUOTE, Key::kAt},
    {RETROK_LEFTBRACKET, Key::kLeftBracket}, {RETROK_RIGHTBRACKET, Key::kRightBracket},
    {RETROK_HOME, Key::kUnderscore}, {RETROK_SEMICOLON, Key::kSemicolon},
    {RETROK_QUOTE, Key::kColon}, {RETROK_COMMA, Key::kComma}, {RETROK_PERIOD, Key::kFullStop},
    {RETROK_SLASH, Key::kSlash}, {RETROK_F12, revs::kBreakKey}, {RETROK_PAUSE, revs::kBreakKey},
    {RETROK_KP0, Key::k0}, {RETROK_KP1, Key::k1}, {RETROK_KP2, Key::k2}, {RETROK_KP3, Key::k3},
    {RETROK_KP4, Key::k4}, {RETROK_KP5, Key::k5}, {RETROK_KP6, Key::k6}, {RETROK_KP7, Key::k7},
    {RETROK_KP8, Key::k8}, {RETROK_KP9, Key::k9}, {RETROK_KP_PERIOD, Key::kFullStop},
    {RETROK_KP_DIVIDE, Key::kSlash}, {RETROK_KP_MINUS, Key::kMinus},
    {RETROK_KP_MULTIPLY, Key::kColon}, {RETROK_KP_MULTIPLY, Key::kShift},
    {RETROK_KP_PLUS, Key::kSemicolon}, {RETROK_KP_PLUS, Key::kShift},
}};
// clang-format on

}  // namespace libretro
