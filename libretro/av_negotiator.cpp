#include "libretro/av_negotiator.hpp"

#include <algorithm>
#include <string>

#include "revs/render/fit.hpp"

namespace libretro {
namespace {

using revs::Geometry;

bool same_shape(const Geometry& a, const Geometry& b) {
  return a.width == b.width && a.height == b.height && a.aspect_width == b.aspect_width &&
         a.aspect_height == b.aspect_height;
}

bool fits_limit(const Geometry& size, const Geometry& limit) {
  return size.max_width <= limit.max_width && size.max_height <= limit.max_height;
}

bool ask_for_same_shape(const revs::OutputSettings& a, const revs::OutputSettings& b) {
  return a.view == b.view && a.aspect == b.aspect && a.lines == b.lines;
}

}  // namespace

bool AvNegotiator::Format::is_met_by(const Format& other) const {
  return same_shape(size, other.size) && fits_limit(size, other.size) && refresh == other.refresh;
}

AvNegotiator::AvNegotiator(const Frontend& frontend, revs::Session& session,
                           revs::Presenter& presenter)
    : frontend_(frontend), session_(session), presenter_(presenter) {
  presenter_.configure(options().output());
  accepted_ = present();
  negotiate();
}

retro_system_av_info AvNegotiator::describe(const Format& format) {
  const Geometry& size = format.size;
  const retro_game_geometry geometry = {
      static_cast<unsigned>(size.width), static_cast<unsigned>(size.height),
      static_cast<unsigned>(size.max_width), static_cast<unsigned>(size.max_height),
      static_cast<float>(size.aspect_width) / static_cast<float>(size.aspect_height)};
  return {geometry, {static_cast<double>(format.refresh), emu::Sound::kSampleRate}};
}

void AvNegotiator::negotiate() {
  const revs::OutputSettings& wanted = options().output();
  presenter_.configure(wanted);
  const Format format = present();
  if (!format.is_met_by(accepted_) && !(refused_ && format.is_met_by(*refused_))) request(format);

  if (wants_another_rate()) {
    revs::PlaySettings play = options().play();
    play.refresh = accepted_.refresh;
    options().impose(play);
  }
  if (same_shape(format.size, accepted_.size)) {
    accepted_output_ = wanted;
    return;
  }
  revs::OutputSettings held = wanted;
  held.view = accepted_output_.view;
  held.aspect = accepted_output_.aspect;
  held.lines = accepted_output_.lines;
  presenter_.configure(held);
}

// SET_SYSTEM_AV_INFO makes the frontend restart its drivers, so it is used only for a new frame
// rate or a larger maximum size. Any other change goes by SET_GEOMETRY.
void AvNegotiator::request(Format format) {
  refused_.reset();
  if ((format.refresh != accepted_.refresh || !fits_limit(format.size, accepted_.size)) &&
      frontend_.set<RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO>(describe(format))) {
    accepted_ = format;
    return;
  }
  if (format.refresh != accepted_.refresh) {
    frontend_.show(RETRO_LOG_WARN,
                   "This frontend cannot change its frame rate, so the game stays at " +
                       std::to_string(accepted_.refresh) + " Hz. A restart is needed: with Frame " +
                       "Rate at " + std::to_string(format.refresh) +
                       " Hz, close the game and load it again.");
    format.refresh = accepted_.refresh;
  }
  refused_ = format;

  Geometry& size = format.size;
  if (same_shape(size, accepted_.size)) return;
  size.max_width = accepted_.size.max_width;
  size.max_height = accepted_.size.max_height;
  if (size.width <= size.max_width && size.height <= size.max_height &&
      frontend_.set<RETRO_ENVIRONMENT_SET_GEOMETRY>(describe(format).geometry)) {
    accepted_ = format;
  } else if (!ask_for_same_shape(options().output(), accepted_output_)) {
    // A restart helps only if an option is the cause, and not when the game changes its own
    // picture.
    frontend_.show(RETRO_LOG_WARN,
                   "This frontend cannot change the picture's size or shape. A restart is needed: "
                   "close the game and load it again.");
  }
}

revs::Picture AvNegotiator::fit(const revs::Picture& picture) {
  const Geometry from = presenter_.plan(session_).geometry();
  const Geometry& to = accepted_.size;
  if (same_shape(from, to)) return picture;
  fitted_.resize(static_cast<std::size_t>(to.width) * to.height);
  const revs::Picture whole = {fitted_.data(), to.width, to.height, to.width};
  const emu::i64 wide = emu::i64{from.aspect_width} * to.aspect_height;
  const emu::i64 room = emu::i64{to.aspect_width} * from.aspect_height;
  const emu::i64 larger = std::max(wide, room);
  const auto share = [larger](int pixels, emu::i64 part) {
    return static_cast<int>((pixels * part + larger / 2) / larger);
  };
  revs::fit_picture(picture, whole, share(to.width, wide), share(to.height, room));
  return whole;
}

}  // namespace libretro
