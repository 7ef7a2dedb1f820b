// A loaded game, as the frontend drives it.
#pragma once

#include <libretro.h>

#include <memory>
#include <string>
#include <vector>

#include "libretro/av_terms.hpp"
#include "libretro/devices.hpp"
#include "libretro/feedback.hpp"
#include "libretro/frontend.hpp"
#include "libretro/options.hpp"
#include "libretro/state_context.hpp"
#include "revs/app/presenter.hpp"
#include "revs/app/replay_sound.hpp"
#include "revs/app/session.hpp"
#include "revs/sound/mixer.hpp"

namespace libretro {

class Core {
 public:
  /// Null if the content or the frontend will not do.
  static std::unique_ptr<Core> load(Frontend& frontend, const retro_game_info* game);

  Core(Frontend& frontend, std::vector<revs::Disc> discs, const revs::AcornRoms& acorn_roms);

  retro_system_av_info av_info() const { return terms_.av_info(); }
  void run(const Devices& devices);
  void reset();
  /// For unloading. The destructor tells the frontend nothing.
  void stop();
  bool save(emu::Span<emu::u8> state);
  bool restore(emu::Bytes state);
  emu::Span<emu::u8> memory(unsigned id);
  revs::Session& session() { return session_; }

 private:
  static constexpr int kLongAfterLoad = 2;

  revs::PlaySettings first_settings() const;
  void apply_saved_options();
  void apply_options();
  void show_hints();
  void explain_settings();
  void explain_missing_roms() const;
  void publish_memory_map();
  void send_sound(const revs::Frame& frame);
  void send_picture(const revs::Frame& frame, bool seen);

  Frontend& frontend_;
  revs::Profile profile_;
  OptionKeeper options_;
  revs::Session session_;
  revs::OutputSettings output_;
  revs::Session scratch_;  // for trying states on
  revs::Presenter presenter_;
  AvTerms terms_;
  StateContext context_;
  KeyEcho echo_;
  int frames_since_load_ = kLongAfterLoad;  // a player's
  std::string last_differences_;
  std::array<revs::Advice, revs::kPlayers> advice_{};  // as last seen
  Feedback feedback_;
  revs::Mixer mixer_;
  revs::ReplaySound replay_sound_;
  retro_memory_descriptor ram_descriptor_{};
};

}  // namespace libretro
