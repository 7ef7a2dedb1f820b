// A session with no frontend, for tests that need both machines or what the menus offer.
#pragma once

#include <random>

#include "revs/app/save_state.hpp"
#include "tests/stand_in/rig.hpp"

namespace stand_in {

class BareSession {
 public:
  BareSession(const std::string& disc, const revs::PlaySettings& settings)
      : session({revs::examine_disc(Rig::read(disc))}, settings), scratch_(session) {
    profile.refresh();
  }

  void run(int frames = 1) {
    emu::SilentLog log;
    while (frames-- > 0) {
      session.run_frame(controls, profile, nullptr, log);
      timeline.follow(session.reel(), session.race());
    }
  }

  /// Asks before each frame. Returns whether it came true in time.
  template <class Condition>
  bool run_until(Condition done, int seconds) {
    for (int frames = seconds * session.settings().refresh; !done(); run()) {
      if (frames-- == 0) return false;
    }
    return true;
  }

  void tap(revs::Button button, int pad = 0) {
    for (const int buttons : {int{revs::mask(button)}, 0}) {
      controls.pads[pad].buttons = static_cast<emu::u16>(buttons);
      run();
    }
  }

  /// From an open pause menu.
  void point_at(revs::PauseMenu::Item item) {
    while (session.pause_menu().cursor() != item) tap(revs::Button::kDown);
  }

  /// Moves to an item of one of the core's own menus. Returns whether the menu has it.
  bool point_at(std::string_view label) {
    const revs::Navigator& navigator = session.home().navigator();
    const auto items = revs::menu_for(navigator.screen()).items;
    const auto is_there = [&] { return items[navigator.cursor()].label == label; };
    for (int step = 0; step < 30 && !is_there(); ++step) tap(revs::Button::kDown);
    return is_there();
  }

  /// Each in turn.
  void choose(std::initializer_list<std::string_view> labels) {
    for (const std::string_view label : labels) {
      if (!session.in_own_menus() || !point_at(label))
        throw headless::CheckFailure("no menu with " + std::string(label));
      tap(revs::Button::kA);
    }
  }

  headless::Bytes save() {
    headless::Bytes state(revs::kStateSize);
    revs::save_state(session, state);
    return state;
  }
  std::string load(const headless::Bytes& state) {
    return revs::load_state(session, scratch_, state);
  }

  revs::Memory memory(int player = 0) { return revs::Memory(session.ram(player)); }
  const revs::Game& game(int player = 0) const { return session.seat(player).game(); }

  revs::Session session;
  revs::Profile profile;
  revs::Timeline timeline;
  revs::Controls controls;

 private:
  revs::Session scratch_;
};

}  // namespace stand_in
