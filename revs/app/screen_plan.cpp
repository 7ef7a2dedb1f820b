#include "revs/app/screen_plan.hpp"

#include <algorithm>

namespace revs {

ScreenPlan::ScreenPlan(const Session& session, const OutputSettings& options)
    : settings(session.as_played(options)), raster(kGameRaster) {
  const SessionState& state = session.state();
  const Race& race = state.race;
  for (int player = 0; player < kPlayers; ++player)
    viewpoints[player] = state.views.viewpoint(settings, player);
  splits = race.linked() && settings.watch == Watch::kBoth && state.mode != Mode::kReplay;
  watched = race.linked() && settings.watch == Watch::kSecond ? 1 : 0;

  // Home and replays exist only in the remastered view. The track page alone can do without it.
  if (state.is_at_home() || state.mode == Mode::kReplay) {
    viewpoints.fill({View::kRemastered, settings.camera});
  } else if (race.first_seat().runs_other_software()) {
    viewpoints.fill({View::kOriginal, settings.camera});
    raster = state.other_software.raster();
  }
  is_wide = shows(View::kEnhanced) || shows(View::kRemastered);

  // The size must not change as two players head for the track.
  const bool may_split =
      (race.plan().players.size() > 1 || race.linked()) && settings.watch == Watch::kBoth;
  layout = Layout::of(settings.aspect, std::max(settings.lines, may_split ? kSplitLines : 0));
}

bool ScreenPlan::shows(View view) const {
  return splits ? viewpoints[0].view == view || viewpoints[1].view == view
                : viewpoints[watched].view == view;
}

Geometry ScreenPlan::geometry() const {
  const int max_width = Layout::of(Aspect::k32To9, layout.height).width;
  const int max_height = std::max({layout.height, kFullRaster.height(), raster.height()});
  if (is_wide)
    return {layout.width, layout.height, max_width, max_height, layout.width, layout.height};

  // A PAL picture has the shape 4:3.
  constexpr int kPalMicroseconds = 52;
  constexpr int kPalLines = 288;
  return {raster.width(),
          raster.height(),
          max_width,
          max_height,
          4 * raster.microseconds * kPalLines,
          3 * raster.lines * kPalMicroseconds};
}

}  // namespace revs
