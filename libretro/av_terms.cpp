#include "libretro/av_terms.hpp"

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

bool same_limit(const Geometry& a, const Geometry& b) {
  return a.max_width == b.max_width && a.max_height == b.max_height;
}

}  // namespace

bool AvTerms::Terms::operator==(const Terms& other) const {
  return same_shape(size, other.size) && same_limit(size, other.size) && refresh == other.refresh;
}

AvTerms::AvTerms(const Frontend& frontend, revs::Session& session, revs::Presenter& presenter,
                 const revs::OutputSettings& wanted)
    : frontend_(frontend), session_(session), presenter_(presenter), wanted_(wanted) {
  presenter_.configure(wanted_);
  accepted_ = present();
  settle();
}

retro_system_av_info AvTerms::describe(const Terms& terms) {
  const Geometry& size = terms.size;
  const retro_game_geometry geometry = {
      static_cast<unsigned>(size.width), static_cast<unsigned>(size.height),
      static_cast<unsigned>(size.max_width), static_cast<unsigned>(size.max_height),
      static_cast<float>(size.aspect_width) / static_cast<float>(size.aspect_height)};
  return {geometry, {static_cast<double>(terms.refresh), emu::Sound::kSampleRate}};
}

void AvTerms::settle() {
  presenter_.configure(wanted_);
  const Terms terms = present();
  if (!(terms == accepted_) && !(terms == refused_)) request(terms);

  session_.settings().refresh = accepted_.refresh;
  if (same_shape(terms.size, accepted_.size)) {
    accepted_output_ = wanted_;
    accepted_other_software_ = session_.seat().runs_other_software();
    return;
  }
  revs::OutputSettings held = wanted_;
  held.view = accepted_output_.view;
  held.aspect = accepted_output_.aspect;
  held.lines = accepted_output_.lines;
  presenter_.configure(held);
}

// New timing or a new maximum makes the frontend restart its drivers, so anything less goes as
// geometry alone.
void AvTerms::request(Terms terms) {
  refused_.reset();
  if ((terms.refresh != accepted_.refresh || !same_limit(terms.size, accepted_.size)) &&
      frontend_.set<RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO>(describe(terms))) {
    accepted_ = terms;
    return;
  }
  if (terms.refresh != accepted_.refresh) {
    frontend_.show(RETRO_LOG_WARN,
                   "This frontend cannot change its frame rate, so the game stays at " +
                       std::to_string(accepted_.refresh) + " Hz. A restart is needed: with Frame " +
                       "Rate at " + std::to_string(terms.refresh) +
                       " Hz, close the game and load it again.");
    terms.refresh = accepted_.refresh;
  }
  refused_ = terms;

  Geometry& size = terms.size;
  if (same_shape(size, accepted_.size)) return;
  size.max_width = accepted_.size.max_width;
  size.max_height = accepted_.size.max_height;
  if (size.width <= size.max_width && size.height <= size.max_height &&
      frontend_.set<RETRO_ENVIRONMENT_SET_GEOMETRY>(describe(terms).geometry)) {
    accepted_ = terms;
  } else if (!session_.seat().runs_other_software() && !accepted_other_software_) {
    // No restart would help as Acorn's OS starts Revs, or other software widens its screen.
    frontend_.show(RETRO_LOG_WARN,
                   "This frontend cannot change the picture's size or shape. A restart is needed: "
                   "close the game and load it again.");
  }
}

revs::Picture AvTerms::fit(const revs::Picture& picture) {
  const Geometry from = presenter_.geometry(session_);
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
