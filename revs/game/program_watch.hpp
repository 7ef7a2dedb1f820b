// Notices when Revs starts and stops on a machine that runs Acorn's own OS, where the player may
// load any program. The Seat uses it to set the Game's hooks only while Revs is running. "Engine"
// here means the game's main program, as distinct from its tracks.
#pragma once

#include "emu/bbc/machine.hpp"
#include "revs/game/game.hpp"

namespace revs {

class ProgramWatch {
 public:
  static void set_traps(emu::Machine& machine);

  /// Called for every trap, before the game's hooks see it. Attaches or detaches the game.
  void on_trap(emu::Machine& machine, Game& game);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(main_loop_checksum_);
  }

 private:
  bool has_left(const emu::Machine& machine, const Game& game) const;

  u64 main_loop_checksum_ = 0;
};

}  // namespace revs
