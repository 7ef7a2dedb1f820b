// Everything that happens between loading a disc and unloading it, a frame at a time.
#pragma once

#include <vector>

#include "emu/base/log.hpp"
#include "revs/app/launcher.hpp"
#include "revs/app/other_software.hpp"
#include "revs/menu/screen_keyboard.hpp"
#include "revs/race/timekeeper.hpp"
#include "revs/sound/soundscape.hpp"
#include "revs/ui/home.hpp"
#include "revs/ui/pause_menu.hpp"

namespace revs {

/// What the controls are working. Saved states hold these numbers.
enum class Mode : u8 {
  kCard,      // there is no game
  kMenu,      // choosing a track
  kPlay,      // Revs, its own menus included, or other software
  kKeyboard,  // the same, with the pad typing
  kPause,
  kRecords,
  kFullPause,  // the pause menu that has the settings, or a page of them
  kHome,       // or a page that it leads to, or the result of its race
};

/// The original view, the enhanced one, and the remastered from each of its cameras.
constexpr int kViewSteps = 5;

struct Frame {
  Sounds sounds{};
  const emu::Monitor* shown_on = nullptr;  // the monitor that was given a whole field, if any
  const char* notice = nullptr;            // something to tell the player
};

class Session {
 public:
  /// With no discs, it shows the test card.
  Session(std::vector<Disc> discs, const PlaySettings& settings, const AcornRoms& acorn_roms = {});

  void reset();

  /// The monitor may be null. The profile is told only of what happens during the frame, so loading
  /// a state changes no record.
  Frame run_frame(const Controls& raw, Profile& profile, emu::Monitor* monitor, emu::Log& log);

  Mode mode() const { return mode_; }
  /// Whether `home()` has the controls.
  bool in_own_menus() const { return mode_ >= Mode::kFullPause; }
  /// Whether it has had a frame.
  bool has_begun() const { return prompter_.has_recalled(); }
  /// The settings as they are played by, which in a session from Home are not all the options'.
  PlaySettings rules() const;
  PlaySettings& settings() { return settings_; }
  const PlaySettings& settings() const { return settings_; }
  const Launcher& launcher() const { return launcher_; }
  Race& race() { return race_; }
  const Race& race() const { return race_; }
  const Seat& seat(int player = 0) const { return race_[player].seat(); }
  /// Stays where it is for as long as the session lives.
  Span<u8> ram(int player = 0) { return race_[player].seat().machine().ram(); }
  /// The present track's, for the profile.
  u32 track() const { return track_key(seat().game()); }

  /// As the last frame left it.
  const Soundscape& soundscape() const { return soundscape_; }
  const Timekeeper& timekeeper() const { return timekeeper_; }
  /// Says so if the settings ask for what this edition of the game lacks; otherwise null.
  const char* unavailable_assist() const;
  /// Once the other player has been waiting for a while.
  std::optional<Awaited> long_awaited() const;
  /// How many times a player has pressed X for the next view, modulo kViewSteps.
  int view_steps(int player) const { return view_steps_[player]; }
  const PauseMenu& pause_menu() const { return pause_menu_; }
  PauseMenu::Objections objections() const;
  const ScreenKeyboard& keyboard() const { return keyboard_; }
  const OtherSoftware& other_software() const { return other_software_; }
  const Home& home() const { return home_; }
  Home::Situation situation() const;
  /// The one that Home has chosen, or that is being played; null if there is none.
  const Track* shown_track() const;
  Home& home() { return home_; }
  const Reel& reel() const { return reel_; }
  bool is_replaying() const {
    return in_own_menus() && home_.navigator().screen() == Screen::kReplay;
  }
  int pausing_player() const { return race_.linked() ? paused_by_ : 0; }
  const Adapter& adapter() const { return adapter_; }
  /// The first player's.
  int driving_pad() const;

  void set_discs(std::vector<Disc> discs);
  /// For a session that is about to have a state loaded over everything else.
  void share_discs(const Session& other) { launcher_ = other.launcher_; }
  void set_drive(unsigned selected, bool ejected);

  Motors motors(int pad) const;
  /// Whether the player is only waiting for the game, so that frames may as well come faster.
  bool waiting() const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(launcher_, settings_, menu_input_, pads_used_, mode_, paused_from_, pause_menu_,
            keyboard_, break_down_, race_, paused_by_, prompter_);
    archive.since(2, timekeeper_);
    archive.since(2, typist_);
    archive.since(2, typist_input_, menu_input_);
    archive.since(2, frames_waited_);
    archive.since(2, view_steps_);
    archive.since(2, view_buttons_);
    archive.since(2, soundscape_);
    archive.since(2, home_);
    archive.since(2, adapter_);
    archive.since(2, reel_);
    archive.since(2, other_software_);
    archive.require((mode_ >= Mode::kHome ? mode_ : std::min(mode_, Mode::kPlay)) ==
                    launched_mode());
    archive.require(!in_own_menus() || (mode_ == Mode::kFullPause) ==
                                           (home_.navigator().first_screen() == Screen::kPause));
    archive.require(paused_from_ == Mode::kPlay || paused_from_ == Mode::kKeyboard);
    archive.require(paused_by_ < kPlayers && typist_ < kMaxPads);
    if constexpr (Archive::kLoading) launcher_.restore_drive(race_.host());
  }

 private:
  bool paused() const { return mode_ >= Mode::kPause && mode_ != Mode::kHome; }
  /// The mode that goes with what the launcher has started.
  Mode launched_mode() const;
  void follow_launcher();
  void change_track();

  Frame paused_frame();
  void update_pause();
  void obey(PauseMenu::Item item);

  void play(const Controls& controls, Profile& profile);
  const char* note_waiting();
  void give_pad(int player, const Controls& controls, bool typing);
  void step_view(int player, const Pad& pad, bool typing);

  // In session_keys.cpp.
  void open_keyboard(Button by, OtherSoftware::Task task);
  emu::Keyboard update_keyboard(Profile& profile);
  emu::Keyboard keys_from_pad(const Controls& controls, bool typing, const Profile& profile);
  void plug_in_both_joysticks(const Controls& controls, bool typing);

  // In session_home.cpp.
  /// Returns the controls with every device as a pad, and gives them to the menus.
  const Controls& adapt(const Controls& raw, const Profile& profile);
  void look_for_result(Profile& profile, bool netplay);
  bool asks_for_home() const;
  void go_home();
  void arrive_home(int track);
  void greet_launcher();
  void start_outing(const Track& track);
  void run_own_menus(Profile& profile);

  Launcher launcher_;
  PlaySettings settings_;
  MenuInput menu_input_;
  u8 pads_used_ = 0;  // a bit for each pad that anyone has used
  Mode mode_ = Mode::kCard;
  Mode paused_from_ = Mode::kPlay;
  u8 paused_by_ = 0;
  PauseMenu pause_menu_;
  ScreenKeyboard keyboard_;
  u8 typist_ = 0;  // the pad that last opened the keyboard
  MenuInput typist_input_;
  bool break_down_ = false;
  Race race_;
  u8 frames_waited_ = 0;
  std::array<u8, kPlayers> view_steps_{};
  std::array<bool, kPlayers> view_buttons_{};
  Prompter prompter_;
  Timekeeper timekeeper_;
  Soundscape soundscape_;
  Home home_;
  Adapter adapter_;
  Reel reel_;
  OtherSoftware other_software_;
};

}  // namespace revs
