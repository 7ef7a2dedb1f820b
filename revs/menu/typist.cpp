#include "revs/menu/typist.hpp"

#include <utility>

namespace revs {

void Typist::open(Task first_task, int opening_port, const MenuInput& menu) {
  keyboard.let_go();
  task = first_task;
  port = static_cast<u8>(opening_port);
  input = menu;
}

Typist::Outcome Typist::update(const MenuInput& menu, bool may_choose_keys) {
  Outcome outcome;
  if (may_choose_keys && choose_keys(outcome)) return outcome;
  outcome.closed = menu.pressed(Button::kSelect) || input.pressed(Button::kB);
  if (outcome.closed) {
    keyboard.let_go();
  } else {
    outcome.keys = keyboard.update(input);
  }
  return outcome;
}

// MenuInput repeats the d-pad, which may still be held from moving to the key.
std::optional<Button> Typist::newly_pressed_button() {
  std::optional<Button> pressed;
  const u16 held_before = std::exchange(held_buttons, 0);
  for (const auto& named : PadKeys::kButtons) {
    if (!input.held(named.first)) continue;
    held_buttons |= mask(named.first);
    if (input.pressed(named.first) && !(held_before & mask(named.first))) pressed = named.first;
  }
  return pressed;
}

bool Typist::choose_keys(Outcome& outcome) {
  const std::optional<Button> pressed = newly_pressed_button();
  if (task == Task::kAwaitingButton) {
    outcome.button_to_toggle = pressed;
    if (pressed || input.pressed(Button::kSelect)) task = Task::kChoosingKey;
    return true;
  }
  if (pressed == Button::kL || pressed == Button::kR ||
      (task == Task::kChoosingKey && pressed == Button::kA)) {
    task = Task::kAwaitingButton;
    keyboard.let_go();
    return true;
  }
  if (task == Task::kTyping || pressed == Button::kB || input.pressed(Button::kSelect))
    return false;
  outcome.wants_usual_keys = pressed == Button::kY;
  keyboard.move(input);
  return true;
}

}  // namespace revs
