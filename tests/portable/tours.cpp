#include "tests/portable/tours.hpp"

#include "tests/support/plain_settings.hpp"
#include "tools/drive/test_driver.hpp"

namespace portable {
namespace {

using revs::Button;
namespace at = revs::at;

void tap(Host& host, std::initializer_list<Button> buttons) {
  for (const Button button : buttons) {
    host.pads[0].buttons = mask(button);
    host.run(3);
    host.pads[0].buttons = 0;
    host.run(3);
  }
}

/// Unseen, which is quicker under emulation.
template <class Condition>
void wait_for(Host& host, const char* what, Condition done) {
  constexpr int kMostFrames = 20000;
  const Host::Output output = std::exchange(host.output, Host::Output::kDiscarded);
  int frames = 0;
  for (; frames < kMostFrames && !done(); ++frames) host.run();
  require(frames < kMostFrames, std::string("gave up waiting for ") + what);
  host.output = output;
}

int speed() { return Host::ram()[at::kPlayerSpeed.high]; }

void weave(Host& host, int frames) {
  for (int frame = 0; frame < frames; ++frame) {
    host.pads[0].left_x = static_cast<emu::i16>(frame % 40 * 500 - 9750);
    host.pads[1].left_x = static_cast<emu::i16>(7000 - frame % 29 * 500);
    host.pads[0].right_trigger = host.pads[1].right_trigger = 30000;
    host.run();
  }
}

void try_controls(Host& host) {
  weave(host, 20);
  tap(host, {Button::kL, Button::kR, Button::kA, Button::kY});
}

void drive_on(Host& host) {
  weave(host, 120);
  require(speed() > 0, "the car is not moving");
}

void drive_off(Host& host) {
  host.run(100);
  weave(host, 20);
  host.pads[0].left_x = host.pads[1].left_x = 0;
  wait_for(host, "the car to move off", [] { return speed() > 20; });
  weave(host, 40);
}

/// From the track menu, through practice and the wings' two questions.
void choose_practice(Host& host) {
  for (int page = 0; page < 5; ++page) {
    host.run(20);
    tap(host, {Button::kA});
  }
  drive_off(host);
}

/// Through the pause menu's REPLAY AND LAPS, and back to the car.
void look_at_records(Host& host) {
  tap(host, {Button::kStart, Button::kUp, Button::kUp, Button::kA, Button::kUp, Button::kA});
  tap(host, {Button::kB, Button::kB, Button::kB});
}

/// The records page, the keyboard, and then practice on the next track, from Home. Home is
/// always remastered.
void drive_on_and_change_track(Host& host) {
  drive_on(host);
  host.pads = {};
  look_at_records(host);
  tap(host, {Button::kSelect, Button::kRight, Button::kA, Button::kSelect});
  const int length = Host::ram().word(at::kTrackLength);
  tap(host, {Button::kStart, Button::kUp, Button::kA});
  tap(host, {Button::kRight, Button::kDown, Button::kDown, Button::kA, Button::kA});
  drive_off(host);
  require(Host::ram().word(at::kTrackLength) != length, "the track has not changed");
}

void almost_finish_a_lap(Host& host) {
  revs::PlaySettings settings = support::plain_play();
  settings.seats[0].automatic_gearbox = true;
  support::TestDriver driver(settings);
  host.run(100);
  wait_for(host, "the end of a lap", [&] {
    const emu::Bytes ram = Host::memory(RETRO_MEMORY_SYSTEM_RAM);
    host.pads[0] = driver.drive(ram);
    const support::RoadAhead road(ram);
    return road.lap() == 1 && road.along() > road.memory().word(at::kTrackLength) - 2;
  });
}

void set_a_record(Host& host) {
  const auto bytes_used = [] {
    const emu::Bytes save_ram = Host::memory(RETRO_MEMORY_SAVE_RAM);
    return std::count_if(save_ram.begin(), save_ram.end(), [](emu::u8 byte) { return byte != 0; });
  };
  host.run();
  const auto before = bytes_used();
  drive_on(host);
  host.run(60);
  require(bytes_used() > before + 500, "no ghost has reached the save RAM");
}

/// Scenery is built over this many frames at the most.
constexpr int kFramesToBuild = 12;

/// The remastered view may allocate when it is first shown, and while it builds a new circuit.
template <void (*kPart)(Host&), int kCircuits>
void remastered(Host& host) {
  host.frames_that_may_allocate = 1 + kCircuits * kFramesToBuild;
  kPart(host);
  host.frames_that_may_allocate = 0;
}

/// Low detail has no edge smoothing, and the others have two kinds.
void try_cameras(Host& host) {
  for (const std::string detail : {"low", "medium", "high"}) {
    for (const std::string camera : {"cockpit", "chase", "nose"}) {
      host.set_option("revs_detail=" + detail);
      host.set_option("revs_camera=" + camera);
      for (const std::string motion : {"original", "smooth"}) {
        host.set_option("revs_motion=" + motion);
        weave(host, 2);
      }
    }
  }
}

/// The pause menu and the records, and then round the views with X.
void pause_and_step_views(Host& host) {
  look_at_records(host);
  tap(host, {Button::kX, Button::kX, Button::kX, Button::kX, Button::kX});
}

void begin_season(Host& host) {
  host.run(5);
  tap(host, {Button::kA, Button::kA});
  drive_off(host);
}

/// From the television and helicopter cameras.
void watch_replay(Host& host) {
  tap(host, {Button::kStart, Button::kUp, Button::kUp, Button::kA, Button::kA});
  tap(host, {Button::kY, Button::kX, Button::kX, Button::kX, Button::kUp});
}

void race_and_watch(Host& host) {
  begin_season(host);
  watch_replay(host);
  tap(host, {Button::kB, Button::kStart});
}

/// The plain game with automatic gearboxes, and then these options.
Options with(const Options& changes) {
  Options options;
  for (const auto& option :
       support::plain({{"revs_gearbox", "automatic"}, {"revs_gearbox_2", "automatic"}}))
    options.push_back(option.first + '=' + option.second);
  options.insert(options.end(), changes.begin(), changes.end());
  return options;
}

}  // namespace

void race_from_home(Host& host) {
  host.frames_that_may_allocate = 3;
  host.run(5);
  tap(host, {Button::kA, Button::kA});
  host.pads[0].buttons = mask(Button::kB);
  wait_for(host, "the green light",
           [] { return Host::ram().flag(at::kRaceStarted) && speed() > 30; });
  host.run(30);
}

std::vector<Tour> tours() {
  return {
      {"test-card", false, with({}), try_controls, try_controls},
      {"race", true, with({"revs_track=silverstone", "revs_start=race"}), drive_off, drive_on},
      {"original-view", true, with({"revs_view=original"}), choose_practice, drive_on},
      {"menus", true, with({"revs_resolution=240", "revs_aspect=4:3", "revs_refresh=60"}),
       choose_practice, remastered<drive_on_and_change_track, 1>},
      {"two-players", true, with({"revs_track=brands_hatch", "revs_start=race", "revs_players=2"}),
       drive_off, drive_on},
      {"record", true, with({"revs_track=snetterton", "revs_start=practice"}), almost_finish_a_lap,
       set_a_record, true},
      {"remastered-card",
       false,
       {"revs_view=remastered", "revs_resolution=240"},
       remastered<try_controls, 0>,
       try_cameras},
      {"remastered-race", true,
       with({"revs_view=remastered", "revs_resolution=240", "revs_track=oulton_park",
             "revs_start=race", "revs_sound=remastered", "revs_aids=full", "revs_line=full"}),
       remastered<drive_off, 1>, try_cameras},
      {"remastered-two-players", true,
       with({"revs_view=remastered", "revs_detail=low", "revs_track=donington_park",
             "revs_start=race", "revs_players=2", "revs_sound=remastered", "revs_refresh=60"}),
       remastered<drive_off, 1>, remastered<try_controls, 0>},
      {"season", true,
       with({"revs_start=season", "revs_view=remastered", "revs_camera=chase",
             "revs_sound=remastered", "revs_aids=full", "revs_class=rookie", "revs_resolution=240",
             "revs_detail=low"}),
       remastered<race_and_watch, 3>, remastered<drive_on, 1>},
      {"defaults", true, {}, race_from_home, remastered<drive_on, 1>},
      {"remastered-menus", true,
       with({"revs_view=remastered", "revs_resolution=240", "revs_detail=low"}),
       remastered<choose_practice, 1>, remastered<pause_and_step_views, 0>},
  };
}

}  // namespace portable
