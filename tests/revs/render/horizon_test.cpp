// On hills the game's horizon hops by a line or two. The enhanced view follows it, and adds
// nothing.
#include <gtest/gtest.h>

#include <iostream>

#include "revs/race/live_scene.hpp"
#include "revs/render/enhanced/projection.hpp"
#include "tests/support/cockpit.hpp"
#include "tests/support/viewer.hpp"

namespace revs::horizon_test {
namespace {

/// Counts changes of direction of at least `least`.
int bounces(const std::vector<int>& rows, int least) {
  int count = 0;
  int way = 1;
  int furthest = rows.front();
  for (const int row : rows) {
    const int back = (furthest - row) * way;
    if (back >= least) {
      ++count;
      way = -way;
    }
    if (back >= least || back < 0) furthest = row;
  }
  return count;
}

/// The game's row below the sky on the emulated monitor, in the middle one of several columns.
int horizon_in(const support::Image& monitor) {
  constexpr int kMonitorTop = 48;
  std::vector<int> rows;
  for (int x = 20; x < monitor.width; x += 44) {
    int row = Layout::kLineZeroRow - 80;
    while (row < Layout::kLineZeroRow && monitor.at(x, kMonitorTop + 2 * row) == colour::kBlue)
      ++row;
    rows.push_back(row);
  }
  std::sort(rows.begin(), rows.end());
  return rows[rows.size() / 2];
}

TEST(HorizonOverLaps, BouncesNoMoreThanTheGamesOwn) {
  SKIP_WITHOUT_DISC(support::Cockpit::kDisc);
  const PlaySettings settings = support::Cockpit::practice(support::kBrandsHatch);
  support::Cockpit car(settings);
  support::TestDriver driver(settings);
  support::Viewer monitor = support::Viewer::original();
  const Layout layout = Layout::of(Aspect::k16To9, 1080);
  std::vector<int> ours;
  std::vector<int> games;
  const auto sample = [&] {
    const Projection projection(layout, live_scene(car.session.race(), 0, true, nullptr).camera);
    ours.push_back(projection.row(projection.horizon()));
    games.push_back(layout.y(horizon_in(monitor.look(car.session))));
    return false;
  };
  car.drive_until(driver, sample, 6000);

  // Moving smoothly, it may turn back just short of a whole line.
  const int least = layout.pixel_height - 1;
  std::cout << "bounces: enhanced " << bounces(ours, least) << ", original "
            << bounces(games, least) << '\n';
  EXPECT_GT(bounces(games, least), 50);
  EXPECT_LE(bounces(ours, least), bounces(games, least));
}

}  // namespace
}  // namespace revs::horizon_test
