// Lets a pad answer the game's menus, questions and "press SPACE" pages, which were written for a
// keyboard. In a quick start, Prompts answers them all by itself, to take the player straight to
// the track. The game still draws the pages, and its own keys go on working. Game owns this, and
// calls it from the hooks.
#pragma once

#include "emu/os/typing.hpp"
#include "revs/game/hook.hpp"
#include "revs/model/menu_input.hpp"
#include "revs/model/prompt.hpp"
#include "revs/model/text_field.hpp"

namespace revs {

/// The answers that the prompts start with. They are updated to whatever the player last gave.
struct PromptDefaults {
  u8 rear_wing = 20;
  u8 front_wing = 20;
  TextField name;         // the first driver's; empty until they give one
  TextField second_name;  // the second driver's, from the garage

  template <class Archive>
  void serialize(Archive& archive) {
    archive(rear_wing, front_wing, name);
    archive.since(3, second_name);
  }
};

class Prompts {
 public:
  /// Called once a frame.
  void update(const MenuInput& input, const emu::Keyboard& keyboard);

  /// Called when the game has started or restarted.
  void begin_game(const SeatSettings& settings);
  /// Called at any hook in the menus. Returns whether it sent the CPU to restart the game.
  bool restart_if_asked(const HookContext& context);

  // Each kind of prompt has a hook where it begins, and one in its loop.
  void begin_menu(const HookContext& context);
  void run_menu(HookContext& context);
  void begin_text(const HookContext& context);
  void run_text(HookContext& context);
  void begin_wait(const HookContext& context);
  void run_wait(const HookContext& context);

  /// Called when the car is on the track, and the prompts are over.
  void finish(ConstMemory memory);
  /// Starts the game again from whatever prompt is up.
  void restart() { restart_ = true; }

  bool restarting() const { return restart_; }
  Prompt current() const { return prompt_; }
  RaceKind quick_start() const { return quick_start_; }
  bool quick_starting() const { return quick_start_ != RaceKind::kGameMenus; }
  /// Whether two were playing when the game last started.
  bool two_players() const { return two_players_; }
  bool is_in_championship() const { return is_in_championship_; }
  PromptDefaults& prompt_defaults() { return prompt_defaults_; }
  const PromptDefaults& prompt_defaults() const { return prompt_defaults_; }
  Bytes typed() const { return field_.text(); }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(prompt_, quick_start_, prompt_defaults_, field_, typing_, first_option_, move_, answer_,
            space_is_stale_, restart_, two_players_);
    // Older states lack this flag. Assume that it is set if it could be, so that the core asks
    // before abandoning anything.
    archive.since(3, is_in_championship_,
                  quick_start_ == RaceKind::kGameMenus && prompt_ != Prompt::kMode);
    archive.require(prompt_ <= Prompt::kLastTable);
  }

 private:
  enum class Answer : u8 { kNone, kConfirm, kReturnKey, kBack };

  void begin(Prompt prompt);
  void accept_text(const HookContext& context);

  Prompt prompt_ = Prompt::kNone;
  RaceKind quick_start_ = RaceKind::kGameMenus;
  PromptDefaults prompt_defaults_;
  TextField field_;
  /// The core reads typed keys itself, because the game would wait in the OS's OSRDCH call, where
  /// the pad could not answer.
  emu::Typing typing_;
  u8 first_option_ = 1;  // the option that a menu highlights at first
  i8 move_ = 0;          // a move of the highlight that has yet to be made
  Answer answer_ = Answer::kNone;
  bool space_is_stale_ = false;  // SPACE has been down since before this menu
  bool restart_ = false;
  bool two_players_ = false;
  bool is_in_championship_ = false;
};

}  // namespace revs
