// The frame rate and geometry that the frontend has accepted, and keeping to them.
#pragma once

#include <libretro.h>

#include <optional>
#include <vector>

#include "libretro/frontend.hpp"
#include "revs/app/presenter.hpp"

namespace libretro {

class AvTerms {
 public:
  /// A frontend takes whatever it is told after loading. The presenter is given the player's
  /// picture options from then on, as far as the frontend allows.
  AvTerms(const Frontend& frontend, revs::Session& session, revs::Presenter& presenter);

  retro_system_av_info av_info() const { return describe(accepted_); }
  const revs::Geometry& geometry() const { return accepted_.size; }

  /// For whenever an option, a state or the game may have changed them. What the frontend refuses
  /// is put back: the session's frame rate, and the shape of the presenter's picture.
  void settle();
  /// If so, settle() must come before the next frame, whose length depends on the answer.
  bool wants_another_rate() const { return options().play().refresh != accepted_.refresh; }
  /// The picture itself, unless the game has given it a shape that the frontend refused.
  revs::Picture fit(const revs::Picture& picture);

 private:
  struct Terms {
    revs::Geometry size;
    emu::u8 refresh;

    bool are_met_by(const Terms& other) const;
  };

  static retro_system_av_info describe(const Terms& terms);
  Terms present() const { return {presenter_.plan(session_).geometry(), options().play().refresh}; }
  revs::Options& options() const { return session_.state().options; }
  void request(Terms terms);

  const Frontend& frontend_;
  revs::Session& session_;
  revs::Presenter& presenter_;

  Terms accepted_{};
  revs::OutputSettings accepted_output_;  // what gave that shape
  std::optional<Terms> refused_;          // so as to ask only once
  std::vector<revs::Pixel> fitted_;
};

}  // namespace libretro
