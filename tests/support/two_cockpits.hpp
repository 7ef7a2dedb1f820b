// A session with two players, each with a test driver who can be switched off.
#pragma once

#include "revs/menu/page_table.hpp"
#include "tests/support/cockpit.hpp"

namespace support {

class TwoCockpits {
 public:
  static revs::PlaySettings starting(revs::Start start, revs::CircuitId track = kSilverstone) {
    revs::PlaySettings settings = Cockpit::practice(track);
    settings.players = 2;
    settings.start = start;
    settings.seats[1].automatic_gearbox = true;
    return settings;
  }

  explicit TwoCockpits(const revs::PlaySettings& settings, const std::string& disc = Cockpit::kDisc)
      : session({revs::examine_disc(read_disc(disc))}, {settings, plain_output()}),
        drivers{TestDriver(settings), TestDriver(settings, {}, 1)} {
    drivers[0].style().across = 0.68;
    drivers[1].style().across = 0.32;
    if (settings.start == revs::Start::kMenu) return;
    if (!run_until([this] { return both_driving(); }, 100))
      throw std::runtime_error("no quick start");
  }

  bool linked() const { return session.race().size() == 2; }
  revs::Link::Status presence(int player) const { return session.race().link().status(player); }
  bool driving(int player) const {
    return linked() && presence(player) == revs::Link::Status::kDriving && game(player).on_track();
  }
  bool both_driving() const { return driving(0) && driving(1); }
  const revs::Game& game(int player) const { return session.seat(player).game(); }
  revs::Memory memory(int player) { return revs::Memory(session.ram(player)); }
  RoadAhead road(int player) { return RoadAhead(session.ram(player)); }

  void run(int frames = 1) {
    emu::SilentLog log;
    for (; frames > 0; --frames) {
      for (int player = 0; player < 2; ++player) {
        if (autopilot[player])
          controls.pads[player] =
              driving(player) ? drivers[player].drive(session.ram(player)) : revs::Pad{};
      }
      frame = session.run_frame(controls, profile, nullptr, log);
    }
  }

  template <class Condition>
  bool run_until(Condition done, int most_frames) {
    for (; !done(); run()) {
      if (most_frames-- == 0) return false;
    }
    return true;
  }

  void tap(int player, revs::Button button) {
    const bool was_on = std::exchange(autopilot[player], false);
    controls.pads[player] = {revs::mask(button)};
    run();
    controls.pads[player] = {};
    run();
    autopilot[player] = was_on;
  }

  /// Through the pause menu, saying yes if it asks.
  void retire(int player) {
    const auto choose = [&](std::string_view label) {
      const revs::Menu& menu = session.state().menu;
      const std::vector<revs::MenuItem>& items = revs::find_page(menu.present_page())->items;
      for (std::size_t step = 0; items.at(menu.cursor()).label != label; ++step) {
        if (step == items.size()) throw std::runtime_error("no item " + std::string(label));
        tap(player, revs::Button::kDown);
      }
      tap(player, revs::Button::kA);
    };
    tap(player, revs::Button::kStart);
    choose("RETIRE");
    if (session.mode() == revs::Mode::kPaused) choose("YES");
  }

  revs::Session session;
  revs::Profile profile;
  revs::Controls controls;
  revs::Frame frame;
  std::array<TestDriver, 2> drivers;
  std::array<bool, 2> autopilot = {true, true};
};

}  // namespace support
