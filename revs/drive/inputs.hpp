// The first step of every frame. It takes what the frontend read from its devices, and gives pads
// for the cars and presses for the menus. It also decides which port each player drives with.
#pragma once

#include "revs/drive/adapter.hpp"
#include "revs/drive/key_echo.hpp"
#include "revs/model/control_names.hpp"
#include "revs/model/menu_input.hpp"

namespace revs {

struct Inputs {
  KeyEcho echo;
  Adapter adapter;
  MenuInput menu;                       // the presses of every pad together, and of the keyboard
  InputStyle style = InputStyle::kPad;  // of the device that was used last
  u8 ports_used = 0;                    // a bit for each port whose pad may drive
  u8 ports_empty = 0;                   // a bit for each port with nothing plugged in

  /// Called once a frame. While a stick is being tried out, it does not move the cursor.
  void update(Controls raw, const Adapter::Uses& uses, bool stick_moves_cursor);

  /// This frame's controls, with every device made to look like a pad.
  const Controls& controls() const { return adapter.adapted(); }

  /// The port that drives when one person plays at a time. Drivers who take turns each have their
  /// own pad, if it has been used. Otherwise it is the lowest port that has been used.
  int solo_port(int turn) const;
  /// The port that a player drives with in a two-player game: their own, or a spare one if theirs
  /// is empty.
  int port_of(int player) const;
  /// The lowest port on which a button is down, or else port 0.
  int port_holding(Button button) const;

  /// Called after a frame in which nobody drove. A pad that works a menu takes over the driving
  /// from the ports below it, until one of those is used again. So a pad that is unplugged and
  /// comes back in another port can resume and drive.
  void let_pad_in_use_drive();

  template <class Archive>
  void serialize(Archive& archive) {
    archive(echo, adapter, menu, style, ports_used, ports_empty);
    archive.require(style <= InputStyle::kTouch);
  }

 private:
  void note_style(const Controls& raw);
};

}  // namespace revs
