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
  /// A frontend takes whatever it is told after loading. `wanted` is the player's choice, which the
  /// presenter gets as far as the frontend allows.
  AvTerms(const Frontend& frontend, revs::Session& session, revs::Presenter& presenter,
          const revs::OutputSettings& wanted);

  retro_system_av_info av_info() const { return describe(accepted_); }
  const revs::Geometry& geometry() const { return accepted_.size; }

  /// For whenever an option, a state or the game may have changed them. What the frontend refuses
  /// is put back: the session's frame rate, and the shape of the presenter's picture.
  void settle();
  /// The picture itself, unless the game has given it a shape that the frontend refused.
  revs::Picture fit(const revs::Picture& picture);

 private:
  struct Terms {
    revs::Geometry size;
    emu::u8 refresh;

    bool operator==(const Terms& other) const;
  };

  static retro_system_av_info describe(const Terms& terms);
  Terms present() const { return {presenter_.geometry(session_), session_.settings().refresh}; }
  void request(Terms terms);

  const Frontend& frontend_;
  revs::Session& session_;
  revs::Presenter& presenter_;
  const revs::OutputSettings& wanted_;

  Terms accepted_{};
  revs::OutputSettings accepted_output_;  // what gave that shape
  bool accepted_other_software_ = false;
  std::optional<Terms> refused_;  // so as to ask only once
  std::vector<revs::Pixel> fitted_;
};

}  // namespace libretro
