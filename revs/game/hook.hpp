// A place at which the core steps into the running game. Hooks go by the program counter, and never
// patch code, because the extra tracks rewrite parts of it. hooks.cpp has them all.
#pragma once

#include "emu/bbc/machine.hpp"
#include "revs/disc/content.hpp"
#include "revs/game/memory.hpp"
#include "revs/game/occupant.hpp"

namespace revs {

class Game;
class Link;

/// What a seat is connected to while it runs.
struct Wiring {
  SeatSettings settings;
  Occupant& occupant;
  Link* link = nullptr;  // with two players on the track
  int player = 0;
};

/// What a hook has to work with.
struct HookContext : Wiring {
  emu::Machine& machine;
  emu::Mos6502& cpu;
  Memory memory;
  Engine engine;
  Cycles wake = emu::TrapHandler::kProceed;

  /// The CPU waits at the hook, serving interrupts. The hook runs again whenever it wakes.
  void hold(Cycles until = emu::kNever) { wake = until; }
  bool is_held() const { return wake != emu::TrapHandler::kProceed; }

  /// Where the routine `depth` calls up the stack will return to.
  u16 return_address(int depth = 0) const {
    const auto stacked = [this](int offset) {
      return memory[emu::Mos6502::kStackPage | emu::low_byte(cpu.s + offset)];
    };
    return static_cast<u16>(emu::word(stacked(2 * depth + 1), stacked(2 * depth + 2)) + 1);
  }

  void abandon_calls(int count) const { cpu.s = emu::low_byte(cpu.s + 2 * count); }

  void skip_routine() const {
    cpu.pc = return_address();
    abandon_calls(1);
  }
};

struct Hook {
  using Handler = void (*)(Game& game, HookContext& context);

  constexpr Hook(u16 place, const char* name, const char* why, Handler what)
      : address(place), routine(name), reason(why), handler(what) {}

  u16 address;
  const char* routine;  // in Mark Moxon's commentary
  const char* reason;
  Handler handler;
};

}  // namespace revs
