// One loaded game, as the frontend drives it. exports.cpp forwards the libretro API to a Core. It
// owns the Session that plays, the Presenter and Mixer that make the picture and sound, and the
// Profile that is the save file, and it connects them to the frontend.
#pragma once

#include <memory>
#include <string>

#include "libretro/av_negotiator.hpp"
#include "libretro/content.hpp"
#include "libretro/devices.hpp"
#include "libretro/feedback.hpp"
#include "libretro/frontend.hpp"
#include "libretro/notices.hpp"
#include "libretro/options.hpp"
#include "libretro/state_context.hpp"
#include "revs/app/presenter.hpp"
#include "revs/sound/mixer.hpp"
#include "revs/sound/replay_sound.hpp"

namespace libretro {

class Core {
 public:
  /// Returns null if the content is refused, or the frontend lacks something essential.
  static std::unique_ptr<Core> load(Frontend& frontend, const retro_game_info* game);

  Core(Frontend& frontend, OpenedContent content, const revs::AcornRoms& acorn_roms);

  retro_system_av_info av_info() const { return av_.av_info(); }
  void run(const Devices& devices);
  void reset();
  /// Called when the player changes an option in the frontend's menu. No frame may follow, so the
  /// change is saved at once.
  void on_options_changed();
  /// Called before unloading. The destructor makes no calls to the frontend, so this does the last
  /// of them.
  void stop();

  bool save(emu::Span<emu::u8> state);
  bool restore(emu::Bytes state);

  emu::Span<emu::u8> memory(unsigned id);
  revs::Session& session() { return session_; }

 private:
  void publish_memory_map();
  void replace_save_file();
  void send_sound(const revs::Frame& frame, bool heard);
  void send_picture(const revs::Frame& frame, bool seen);

  Frontend& frontend_;
  revs::Profile profile_;
  FrontendOptions options_;
  revs::Session session_;
  revs::Session scratch_;  // a state is loaded here first, so that a bad one changes nothing
  revs::Presenter presenter_;
  AvNegotiator av_;
  StateContext context_;
  Notices notices_;
  Feedback feedback_;
  revs::Mixer mixer_;
  revs::ReplaySound replay_sound_;
  bool has_run_ = false;
  retro_memory_descriptor ram_descriptor_{};
};

}  // namespace libretro
