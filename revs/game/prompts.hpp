// Answers the game's menus, questions and "press SPACE" pages from a pad, or by itself for a quick
// start. The game draws them, and its own keys go on working.
#pragma once

#include "emu/os/typing.hpp"
#include "revs/game/hook.hpp"
#include "revs/model/menu_input.hpp"
#include "revs/model/prompt.hpp"
#include "revs/model/text_field.hpp"

namespace revs {

/// What prompts are filled with. It follows the player's answers.
struct Suggestions {
  u8 rear_wing = 20;
  u8 front_wing = 20;
  TextField name;  // the first driver's; empty until they give one

  template <class Archive>
  void serialize(Archive& archive) {
    archive(rear_wing, front_wing, name);
  }
};

class Prompts {
 public:
  /// Once a frame.
  void update(const MenuInput& input, const emu::Keyboard& keyboard);

  /// The game has started, or restarted.
  void begin_game(const SeatSettings& settings);
  /// At any hook in the menus. Returns whether it sent the CPU away.
  bool restart_if_asked(const HookContext& game);

  // Each kind of prompt has a hook where it begins, and one in its loop.
  void begin_menu(const HookContext& game);
  void run_menu(HookContext& game);
  void begin_text(const HookContext& game);
  void run_text(HookContext& game);
  void begin_wait(const HookContext& game);
  void run_wait(const HookContext& game);

  /// The car is on the track.
  void finish(ConstMemory memory);
  /// Starts the game again from whatever prompt is up.
  void restart() { restart_ = true; }

  bool restarting() const { return restart_; }
  Prompt current() const { return prompt_; }
  RaceKind quick_start() const { return quick_start_; }
  bool quick_starting() const { return quick_start_ != RaceKind::kGameMenus; }
  /// As the option stood when the game last started.
  bool two_players() const { return two_players_; }
  bool is_in_championship() const { return is_in_championship_; }
  Suggestions& suggestions() { return suggestions_; }
  const Suggestions& suggestions() const { return suggestions_; }
  Bytes typed() const { return field_.text(); }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(prompt_, quick_start_, suggestions_, field_, typing_, first_option_, move_, answer_,
            space_is_stale_, restart_, two_players_);
    // An old state cannot tell, so the core asks before abandoning anything.
    archive.since(3, is_in_championship_,
                  quick_start_ == RaceKind::kGameMenus && prompt_ != Prompt::kMode);
    archive.require(prompt_ <= Prompt::kLastTable);
  }

 private:
  enum class Answer : u8 { kNone, kConfirm, kReturnKey, kBack };

  void begin(Prompt prompt);
  void accept_text(const HookContext& game);

  Prompt prompt_ = Prompt::kNone;
  RaceKind quick_start_ = RaceKind::kGameMenus;
  Suggestions suggestions_;
  TextField field_;
  emu::Typing typing_;  // the game would block in OSRDCH, deaf to the pad
  u8 first_option_ = 1;
  i8 move_ = 0;
  Answer answer_ = Answer::kNone;
  bool space_is_stale_ = false;
  bool restart_ = false;
  bool two_players_ = false;
  bool is_in_championship_ = false;
};

}  // namespace revs
