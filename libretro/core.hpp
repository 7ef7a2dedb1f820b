// A loaded game, as the frontend drives it.
#pragma once

#include <libretro.h>

#include <memory>
#include <vector>

#include "libretro/devices.hpp"
#include "libretro/feedback.hpp"
#include "libretro/frontend.hpp"
#include "libretro/options.hpp"
#include "revs/app/presenter.hpp"
#include "revs/app/session.hpp"
#include "revs/sound/mixer.hpp"

namespace libretro {

class Core {
 public:
  /// Null if the content or the frontend will not do.
  static std::unique_ptr<Core> load(Frontend& frontend, const retro_game_info* game);

  Core(Frontend& frontend, std::vector<revs::Disc> discs, const revs::AcornRoms& acorn_roms);

  retro_system_av_info av_info() const;
  void run(const Devices& devices);
  void reset();
  bool save(emu::Span<emu::u8> state);
  bool restore(emu::Bytes state);
  emu::Span<emu::u8> memory(unsigned id);
  revs::Session& session() { return session_; }

 private:
  revs::PlaySettings first_settings();
  void apply_options();
  /// Whether the state being loaded is from run-ahead or netplay, and not from the player.
  bool is_rolling_back() const;
  void explain_missing_roms() const;
  void announce_changes();
  void publish_memory_map();
  void send_sound(const revs::Frame& frame);

  Frontend& frontend_;
  OptionWatcher options_;
  revs::OutputSettings output_;
  revs::Session session_;
  revs::Session scratch_;  // for trying states on
  revs::Presenter presenter_;
  revs::Picture picture_;
  retro_system_av_info announced_{};
  Feedback feedback_;
  revs::Profile profile_;
  revs::Mixer mixer_;
  retro_memory_descriptor ram_descriptor_{};
};

}  // namespace libretro
