// Agrees the frame rate and the picture's size and shape with the frontend. Options and the game
// can change them at any time, but a frontend may refuse. This asks for each change, and if it is
// refused, keeps the core's output in the format that the frontend last accepted.
#pragma once

#include <libretro.h>

#include <optional>
#include <vector>

#include "libretro/frontend.hpp"
#include "revs/app/presenter.hpp"

namespace libretro {

class AvNegotiator {
 public:
  /// The first format needs no negotiation, because a frontend takes whatever it is told after
  /// loading. From then on, this passes the player's picture options to the presenter, as far as
  /// the frontend allows.
  AvNegotiator(const Frontend& frontend, revs::Session& session, revs::Presenter& presenter);

  retro_system_av_info av_info() const { return describe(accepted_); }
  const revs::Geometry& geometry() const { return accepted_.size; }

  /// Call this whenever an option, a state or the game may have changed the format. If the frontend
  /// refuses, the session's frame rate and the shape of the presenter's picture are put back.
  void negotiate();
  /// If this is true, negotiate() must be called before the next frame, whose length depends on the
  /// answer.
  bool wants_another_rate() const { return options().play().refresh != accepted_.refresh; }
  /// Returns the picture unchanged, or scaled to fit if the game has given it a shape that the
  /// frontend refused.
  revs::Picture fit(const revs::Picture& picture);

 private:
  struct Format {
    revs::Geometry size;
    emu::u8 refresh;

    bool is_met_by(const Format& other) const;
  };

  static retro_system_av_info describe(const Format& format);
  Format present() const {
    return {presenter_.plan(session_).geometry(), options().play().refresh};
  }
  revs::Options& options() const { return session_.state().options; }
  void request(Format format);

  const Frontend& frontend_;
  revs::Session& session_;
  revs::Presenter& presenter_;

  Format accepted_{};
  revs::OutputSettings accepted_output_;  // the options that gave the accepted shape
  std::optional<Format> refused_;         // kept so that the frontend is not asked again
  std::vector<revs::Pixel> fitted_;
};

}  // namespace libretro
