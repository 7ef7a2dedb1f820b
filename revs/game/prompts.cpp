#include "revs/game/prompts.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "revs/game/beginners_race.hpp"
#include "revs/game/qualifying.hpp"
#include "revs/model/text.hpp"

namespace revs {
namespace {

constexpr u8 kReturn = 13;

}  // namespace

void Prompts::update(const MenuInput& input, const emu::Keyboard& keyboard) {
  if (!keyboard.pressed(emu::Key::kSpace)) space_is_stale_ = false;
  if (quick_starting()) return;

  if (input.pressed(Button::kA)) answer_ = Answer::kConfirm;
  if (input.pressed(Button::kB) && prompt_ != Prompt::kName) answer_ = Answer::kBack;
  if (const int step = input.step(Button::kUp, Button::kDown)) move_ = static_cast<i8>(step);
  if (prompt_ == Prompt::kName) field_.edit_name(input);
  if (is_wing(prompt_)) field_.edit_number(input);

  // Twice, as the OS would in a frame, so that keys repeat at the usual rate.
  typing_.scan(keyboard);
  typing_.scan(keyboard);
  while (const auto character = typing_.take()) {
    if (!asks_for_text(prompt_)) continue;
    if (*character == kReturn) answer_ = Answer::kReturnKey;
    field_.type(*character, is_wing(prompt_) ? 2 : TextField::kLongest);
  }
}

bool Prompts::restart_if_asked(const HookContext& game) {
  if (restart_) game.cpu.pc = code::kRestartGame;
  return std::exchange(restart_, false);
}

void Prompts::begin_game(const SeatSettings& settings) {
  prompt_ = Prompt::kNone;
  quick_start_ = settings.kind;
  two_players_ = settings.players > 1;
  is_in_championship_ = false;
}

void Prompts::finish(ConstMemory memory) {
  begin(Prompt::kNone);
  quick_start_ = RaceKind::kGameMenus;
  restart_ = false;  // it is now for the driving loop to act on
  suggestions_.rear_wing = memory[at::kRearWingSetting];
  suggestions_.front_wing = memory[at::kFrontWingSetting];
}

void Prompts::begin(Prompt prompt) {
  prompt_ = prompt;
  // The game asks these only in a championship, and asks at least one before each of its rounds.
  if (!quick_starting() &&
      (prompt == Prompt::kName || prompt == Prompt::kAnotherDriver || prompt == Prompt::kLastTable))
    is_in_championship_ = true;
  move_ = 0;
  answer_ = quick_starting() ? Answer::kConfirm : Answer::kNone;
}

void Prompts::begin_menu(const HookContext& game) {
  const auto start = [this](Prompt prompt, int place) {
    begin(prompt);
    first_option_ = emu::low_byte(place + 1);
  };
  const bool competes = quick_start_ == RaceKind::kRace || quick_start_ == RaceKind::kQualifying;
  switch (game.return_address()) {
    case code::kAfterModeMenu: start(Prompt::kMode, competes ? 1 : 0); break;
    case code::kAfterClassMenu: start(Prompt::kClass, menu_place(game.settings.race_class)); break;
    case code::kAfterAnotherDriverMenu:
      start(Prompt::kAnotherDriver,
            two_players_ && game.memory[at::kCurrentPlayer] == car_of(0) ? 0 : 1);
      if (two_players_) answer_ = Answer::kConfirm;
      break;
    case code::kAfterLapsMenu: start(Prompt::kLaps, menu_place(game.settings.laps)); break;
    case code::kAfterQualifyingMenu: start(Prompt::kQualifying, 0); break;
    default: break;  // the game has no other menu
  }
  if (prompt_ == Prompt::kClass || prompt_ == Prompt::kLaps)
    reword_page(game, prompt_ == Prompt::kLaps);
  space_is_stale_ = game.machine.keyboard().pressed(emu::Key::kSpace);
}

// The routine has the number of options in U, the highlighted one in G, and W = 0 until there is
// one.
void Prompts::run_menu(HookContext& game) {
  const auto press = [&game](int option) {
    game.memory[at::kV] = emu::low_byte(option);
    game.cpu.pc = code::kMenuKeyPressed;
  };
  const int options = std::max<int>(1, game.memory[at::kU]);
  if (game.memory[at::kW] == 0) {
    press(first_option_);
  } else if (move_ != 0) {
    press((game.memory[at::kG] - 1 + options + std::exchange(move_, 0)) % options + 1);
  } else if (answer_ == Answer::kConfirm) {
    press(0);
    begin(Prompt::kNone);
  } else if (std::exchange(answer_, Answer::kNone) == Answer::kBack) {
    // Only while that would lose nothing.
    const bool nothing_done = prompt_ == Prompt::kClass || prompt_ == Prompt::kQualifying;
    if (nothing_done && game.memory[at::kCompetitionStarted] == 0) game.cpu.pc = code::kRestartGame;
  } else if (space_is_stale_) {
    // With an option highlighted from the start, the SPACE that left the last page would take it.
    game.hold();
  }
}

void Prompts::begin_text(const HookContext& game) {
  if (game.return_address() != code::kAfterDriverName) {
    const bool rear = game.return_address(1) == code::kAfterRearWing;
    begin(rear ? Prompt::kRearWing : Prompt::kFrontWing);
    if (!rear) suggestions_.rear_wing = game.memory[at::kRearWingSetting];
    const int wing = rear ? suggestions_.rear_wing : suggestions_.front_wing;
    field_.suggest(std::min(wing, TextField::kHighestWing));
    return;
  }
  begin(Prompt::kName);
  const int number = kDrivers - game.memory[at::kCurrentPlayer] % kDrivers;
  if (number == 1 && !suggestions_.name.text().empty()) {
    field_ = suggestions_.name;
    field_.offer_again();
  } else {
    field_.suggest(usual_driver_name(number - 1));
  }
}

// The routine has its text at (Q P), and its length in Y. Type whatever makes that equal the field.
void Prompts::run_text(HookContext& game) {
  const auto type = [&game](u8 character) {
    game.cpu.a = character;
    game.cpu.set_flag(emu::Mos6502::kCarry, false);
    game.cpu.pc = code::kCharacterRead;
  };
  const Bytes wanted = field_.text();
  const std::size_t typed = game.cpu.y;
  bool agrees = typed <= wanted.size();
  for (std::size_t i = 0; agrees && i < typed; ++i) {
    agrees = game.memory[game.memory.word(at::kP) + static_cast<int>(i)] == wanted[i];
  }

  if (!agrees) {
    type(TextField::kDelete);
  } else if (typed < wanted.size()) {
    type(wanted[typed]);
  } else if (answer_ == Answer::kConfirm || answer_ == Answer::kReturnKey) {
    type(kReturn);
    accept_text(game);
  } else if (answer_ == Answer::kBack && prompt_ == Prompt::kFrontWing) {
    game.abandon_calls(2);
    game.cpu.pc = code::kGetWingSettings;
  } else {
    game.hold();
  }
}

void Prompts::accept_text(const HookContext& game) {
  if (prompt_ == Prompt::kName && game.memory[at::kCurrentPlayer] == car_of(0)) {
    suggestions_.name = field_;
  }
  prompt_ = Prompt::kNone;
}

void Prompts::begin_wait(const HookContext& game) {
  // The A that took the front wing also leaves the pits.
  const bool answered =
      answer_ == Answer::kConfirm && game.return_address() == code::kAfterWingsWait;
  begin(game.cpu.a >= 0x80 ? Prompt::kLastTable : Prompt::kPage);
  if (answered) answer_ = Answer::kConfirm;
  reword_page(game, false);
}

void Prompts::run_wait(const HookContext& game) {
  const bool again = answer_ == Answer::kBack && prompt_ == Prompt::kLastTable;
  if (answer_ != Answer::kConfirm && !again) return;
  if (again) game.memory[at::kG] &= 0x7F;  // as RETURN would
  game.cpu.pc = code::kSpacePressed;
  begin(Prompt::kNone);
}

}  // namespace revs
