// Hooks are how the core steps into the running game. The CPU stops when it reaches a hook's
// address, and the handler may read or write memory, send the CPU elsewhere, or hold it there.
// Hooks never patch code, because some tracks rewrite parts of it. hooks.cpp lists them all.
#pragma once

#include "emu/bbc/machine.hpp"
#include "revs/disc/content.hpp"
#include "revs/game/memory.hpp"
#include "revs/game/seat_client.hpp"

namespace revs {

class Game;
class Link;

/// What the caller supplies to a Seat for as long as it runs.
struct SeatContext {
  SeatSettings settings;
  SeatClient& client;
  Link* link = nullptr;  // null unless two players are on the track
  int player = 0;
};

/// What a hook's handler has to work with.
struct HookContext : SeatContext {
  emu::Machine& machine;
  emu::Mos6502& cpu;
  Memory memory;
  Edition edition;
  Cycles wake = emu::TrapHandler::kProceed;

  /// Makes the CPU wait at the hook, though it still serves interrupts. The hook runs again
  /// whenever it wakes.
  void hold(Cycles until = emu::kNever) { wake = until; }
  bool is_held() const { return wake != emu::TrapHandler::kProceed; }

  /// The address that the present routine will return to. A `depth` of 1 gives its caller's, and so
  /// on.
  u16 return_address(int depth = 0) const {
    const auto stacked = [this](int offset) {
      return memory[emu::Mos6502::kStackPage | emu::low_byte(cpu.s + offset)];
    };
    return static_cast<u16>(emu::word(stacked(2 * depth + 1), stacked(2 * depth + 2)) + 1);
  }

  /// Drops return addresses from the 6502's stack.
  void abandon_calls(int count) const { cpu.s = emu::low_byte(cpu.s + 2 * count); }

  /// Returns from the present routine at once, as RTS would.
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
  const char* routine;  // its name in Mark Moxon's commentary on the game's source
  const char* reason;
  Handler handler;
};

}  // namespace revs
