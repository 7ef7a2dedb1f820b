// A session in the test's own process, which is given a core's state and save file. It lets a test
// read what the libretro API does not show, such as a menu's page or the second player's machine.
// Rig::twin() keeps one in step with its core.
#pragma once

#include "revs/app/director.hpp"
#include "tools/headless/frontend/base.hpp"

namespace stand_in {

class Twin {
 public:
  Twin(std::vector<revs::Disc> discs, const revs::Settings& settings, const revs::AcornRoms& roms);

  headless::Bytes save();
  /// Throws if the state is refused.
  void load(const headless::Bytes& state);

  /// Runs on with `controls`, apart from the core. This is for what no state holds, such as the
  /// recording that a replay shows.
  void run(int frames = 1);
  /// Asks before each frame. Returns whether it came true in time.
  template <class Condition>
  bool run_until(Condition done, int frames) {
    for (; !done(); run()) {
      if (frames-- == 0) return false;
    }
    return true;
  }

  const revs::SessionState& state() const { return session.state(); }
  const revs::Game& game(int player = 0) const { return session.seat(player).game(); }
  revs::Memory memory(int player = 0) { return revs::Memory(session.ram(player)); }

  revs::Session session;
  revs::Profile profile;
  revs::Director director;
  revs::Controls controls;

 private:
  revs::Session scratch_;
};

}  // namespace stand_in
