// The part of Session in which a pad presses the BBC's keys: on the screen, or by its buttons.
#include "revs/app/session.hpp"
#include "revs/game/bbc_controls.hpp"

namespace revs {

// It takes over only the pad that opened it.
void Session::open_keyboard(Button by, OtherSoftware::Task task) {
  mode_ = Mode::kKeyboard;
  keyboard_.let_go();
  other_software_.set_task(task);
  for (u8 pad = kMaxPads; pad-- > 0;)
    typist_ = adapter_.adapted().pads[pad].held(by) ? pad : typist_;
  typist_input_ = menu_input_;
}

emu::Keyboard Session::update_keyboard(Profile& profile) {
  if (mode_ != Mode::kKeyboard) {
    if (!menu_input_.pressed(Button::kSelect)) return {};
    open_keyboard(Button::kSelect, OtherSoftware::Task::kTyping);
  } else if (seat().runs_other_software() &&
             other_software_.assign_keys(typist_input_, keyboard_, profile)) {
    return {};
  } else if (menu_input_.pressed(Button::kSelect) || typist_input_.pressed(Button::kB)) {
    mode_ = Mode::kPlay;
    keyboard_.let_go();
    return {};
  }
  return keyboard_.update(typist_input_);
}

// The discs of a playlist are one game, so they share the first one's keys.
emu::Keyboard Session::keys_from_pad(const Controls& controls, bool typing,
                                     const Profile& profile) {
  const std::vector<Disc>& discs = launcher_.discs();
  other_software_.recall(discs.empty() ? 1 : discs[0].crc, profile);
  if (typing && typist_ == driving_pad()) other_software_.ignore_held_buttons();
  return other_software_.keys_of(controls.pads[driving_pad()]);
}

void Session::plug_in_both_joysticks(const Controls& controls, bool typing) {
  const auto pad = [&](int port) {
    return typing && port == typist_ ? Pad{} : controls.pads[port];
  };
  plug_in_joysticks(race_.host().machine(), pad(0), pad(1));
}

}  // namespace revs
