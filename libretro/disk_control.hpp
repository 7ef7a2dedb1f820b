// Implements the frontend's Disc Control menu, by which the player ejects, swaps and adds discs. It
// keeps nothing itself, and acts on the session's DiscDrive.
#pragma once

#include <libretro.h>

#include "libretro/frontend.hpp"
#include "revs/app/session.hpp"

namespace libretro {

/// Each function is one of retro_disk_control_ext_callback's.
class DiskControl {
 public:
  /// Gives the callbacks in the newest form that the frontend takes.
  static void declare(const Frontend& frontend, const retro_disk_control_ext_callback& callbacks);

  /// Without a session, there are no discs and every request fails.
  DiskControl(const Frontend& frontend, revs::Session* session)
      : frontend_(frontend), session_(session) {}

  bool ejected() const { return session_ && session_->state().drive.ejected(); }
  bool set_ejected(bool ejected) const;
  unsigned index() const { return session_ ? session_->state().drive.selected() : 0; }
  bool set_index(unsigned index) const;
  unsigned count() const;
  bool add() const;
  /// A null `game` removes the disc from the list.
  bool replace(unsigned index, const retro_game_info* game) const;
  bool label(unsigned index, char* out, std::size_t size) const;

 private:
  const Frontend& frontend_;
  revs::Session* session_;
};

}  // namespace libretro
