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

  // Scan twice, as the OS would in a fiftieth of a second, so that keys repeat at the usual rate.
  for (int scan = 0; input.is_beat() && scan < 2; ++scan) typing_.scan(keyboard);
  while (const auto character = typing_.take()) {
    if (!asks_for_text(prompt_)) continue;
    if (*character == kReturn) answer_ = Answer::kReturnKey;
    field_.type(*character, is_wing(prompt_) ? 2 : TextField::kLongest);
  }
}

bool Prompts::restart_if_asked(const HookContext& context) {
  if (restart_) context.cpu.pc = code::kRestartGame;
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
  restart_ = false;  // from here, Game passes any restart to the driving loop
  prompt_defaults_.rear_wing = memory[at::kRearWingSetting];
  prompt_defaults_.front_wing = memory[at::kFrontWingSetting];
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

void Prompts::begin_menu(const HookContext& context) {
  const auto start = [this](Prompt prompt, int place) {
    begin(prompt);
    first_option_ = emu::low_byte(place + 1);
  };
  const bool competes = quick_start_ == RaceKind::kRace || quick_start_ == RaceKind::kQualifying;
  switch (context.return_address()) {
    case code::kAfterModeMenu: start(Prompt::kMode, competes ? 1 : 0); break;
    case code::kAfterClassMenu:
      start(Prompt::kClass, menu_place(context.settings.race_class));
      break;
    case code::kAfterAnotherDriverMenu:
      start(Prompt::kAnotherDriver,
            two_players_ && context.memory[at::kCurrentPlayer] == car_of(0) ? 0 : 1);
      if (two_players_) answer_ = Answer::kConfirm;
      break;
    case code::kAfterLapsMenu: start(Prompt::kLaps, menu_place(context.settings.laps)); break;
    case code::kAfterQualifyingMenu: start(Prompt::kQualifying, 0); break;
    default: break;  // the game has no other menu
  }
  if (prompt_ == Prompt::kClass || prompt_ == Prompt::kLaps)
    reword_page(context, prompt_ == Prompt::kLaps);
  space_is_stale_ = context.machine.keyboard().pressed(emu::Key::kSpace);
}

// The game's GetMenuOption keeps the number of options in U and the highlighted one in G. W is 0
// until one is highlighted.
void Prompts::run_menu(HookContext& context) {
  const auto press = [&context](int option) {
    context.memory[at::kV] = emu::low_byte(option);
    context.cpu.pc = code::kMenuKeyPressed;
  };
  const int options = std::max<int>(1, context.memory[at::kU]);
  if (context.memory[at::kW] == 0) {
    press(first_option_);
  } else if (move_ != 0) {
    press((context.memory[at::kG] - 1 + options + std::exchange(move_, 0)) % options + 1);
  } else if (answer_ == Answer::kConfirm) {
    press(0);
    begin(Prompt::kNone);
  } else if (std::exchange(answer_, Answer::kNone) == Answer::kBack) {
    // Going back means restarting the game, so allow it only while that would lose nothing.
    const bool nothing_done = prompt_ == Prompt::kClass || prompt_ == Prompt::kQualifying;
    if (nothing_done && context.memory[at::kCompetitionStarted] == 0)
      context.cpu.pc = code::kRestartGame;
  } else if (space_is_stale_) {
    // An option is highlighted from the start, so the SPACE that left the last page would choose
    // it. Wait for the key to come up.
    context.hold();
  }
}

void Prompts::begin_text(const HookContext& context) {
  if (context.return_address() != code::kAfterDriverName) {
    const bool rear = context.return_address(1) == code::kAfterRearWing;
    begin(rear ? Prompt::kRearWing : Prompt::kFrontWing);
    if (!rear) prompt_defaults_.rear_wing = context.memory[at::kRearWingSetting];
    const int wing = rear ? prompt_defaults_.rear_wing : prompt_defaults_.front_wing;
    field_.suggest(std::min(wing, TextField::kHighestWing));
    return;
  }
  begin(Prompt::kName);
  const int number = kDrivers - context.memory[at::kCurrentPlayer] % kDrivers;
  const TextField& known = number == 1 ? prompt_defaults_.name : prompt_defaults_.second_name;
  if (number <= kPlayers && !known.text().empty()) {
    field_ = known;
    field_.offer_again();
  } else {
    field_.suggest(usual_driver_name(number - 1));
  }
}

// The game's GetTextInput keeps its text at the address in at::kP, and the length in Y. Type
// whichever character brings that text closer to the field's.
void Prompts::run_text(HookContext& context) {
  const auto type = [&context](u8 character) {
    context.cpu.a = character;
    context.cpu.set_flag(emu::Mos6502::kCarry, false);
    context.cpu.pc = code::kCharacterRead;
  };
  const Bytes wanted = field_.text();
  const std::size_t typed = context.cpu.y;
  bool agrees = typed <= wanted.size();
  for (std::size_t i = 0; agrees && i < typed; ++i) {
    agrees = context.memory[context.memory.word(at::kP) + static_cast<int>(i)] == wanted[i];
  }

  if (!agrees) {
    type(TextField::kDelete);
  } else if (typed < wanted.size()) {
    type(wanted[typed]);
  } else if (answer_ == Answer::kConfirm || answer_ == Answer::kReturnKey) {
    type(kReturn);
    accept_text(context);
  } else if (answer_ == Answer::kBack && prompt_ == Prompt::kFrontWing) {
    context.abandon_calls(2);
    context.cpu.pc = code::kGetWingSettings;
  } else {
    context.hold();
  }
}

void Prompts::accept_text(const HookContext& context) {
  if (prompt_ == Prompt::kName && context.memory[at::kCurrentPlayer] == car_of(0)) {
    prompt_defaults_.name = field_;
  }
  prompt_ = Prompt::kNone;
}

void Prompts::begin_wait(const HookContext& context) {
  // The press of A that accepted the front wing also answers the page that follows it.
  const bool answered =
      answer_ == Answer::kConfirm && context.return_address() == code::kAfterWingsWait;
  begin(context.cpu.a >= 0x80 ? Prompt::kLastTable : Prompt::kPage);
  if (answered) answer_ = Answer::kConfirm;
  reword_page(context, false);
}

void Prompts::run_wait(const HookContext& context) {
  const bool again = answer_ == Answer::kBack && prompt_ == Prompt::kLastTable;
  if (answer_ != Answer::kConfirm && !again) return;
  if (again) context.memory[at::kG] &= 0x7F;  // as RETURN would
  context.cpu.pc = code::kSpacePressed;
  begin(Prompt::kNone);
}

}  // namespace revs
