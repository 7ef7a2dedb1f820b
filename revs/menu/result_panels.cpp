// The part of panels.hpp that shows results, the season's standings and the podium.
#include <algorithm>
#include <cstdlib>

#include "revs/menu/panels.hpp"

namespace revs::panel {
namespace {

/// Drivers in order, of whom one or two are players. Places count from 0.
struct Ranking {
  Season::Order order;
  int cars;
  int players;

  int place_of(int player) const {
    const auto* const found = std::find(order.begin(), order.end(), car_of(player));
    return std::min(static_cast<int>(found - order.begin()), kDrivers - 1);
  }
  int leading_player() const { return players > 1 && place_of(1) < place_of(0) ? 1 : 0; }

  /// Whether a place is in the table. There is not room for all, so it shows the top three, the
  /// players, and those nearest to the players.
  bool shows(int place) const {
    constexpr int kRows = 10;
    const auto remoteness = [this](int each) {
      int least = each < 3 ? 0 : kDrivers;
      for (int player = 0; player < players; ++player)
        least = std::min(least, std::abs(each - place_of(player)));
      return std::pair(least, each);
    };
    int nearer = 0;
    for (int other = 0; other < cars; ++other)
      nearer += remoteness(other) < remoteness(place) ? 1 : 0;
    return place < cars && nearer < kRows;
  }

  Page::Row row(int place, const DriverName& name, const Text& value) const {
    const int player = car_of(0) - order[place];
    Page::Row row = {Text() << place + 1, trimmed(printable(name)), value, player < players};
    row.driver = order[place];
    if (row.chosen && players == 1 && row.label.view() == usual_driver_name(0).view())
      row.label = "YOU";
    return row;
  }
};

Text time_behind(const Result::Entry& entry, const Result::Entry& first, bool qualifying) {
  if (!entry.finished()) return qualifying ? "NO TIME" : "OUT";
  if (&entry == &first) return time_text(entry.time, 1);
  const int gap = std::max(entry.time.count - first.time.count, 0);
  constexpr int kMinute = 60 * 100;
  if (gap < 10) return "+0.0";
  return gap < kMinute ? gap_text(gap, true) : Text("+") << time_text({gap}, 1);
}

/// Says how the player got on, or the better placed of two.
Text headline(const Ranking& ranking, const Result::Entry& own, bool qualifying) {
  const int place = ranking.place_of(ranking.leading_player());
  if (qualifying)
    return ranking.players > 1 ? Text("THE GRID") : Text("YOU START ") << ordinal(place + 1);
  if (!own.finished()) return "DID NOT FINISH";
  Text who = ranking.players > 1 ? Text(trimmed(printable(own.name))) : Text("YOU");
  if (place > 0) return who << " CAME " << ordinal(place + 1);
  return who << (ranking.players > 1 ? " WINS!" : " WIN!");
}

Ranking ranking_of(const Season& season) { return {season.standings(), kDrivers, season.players}; }

}  // namespace

void result(const Menu& menu, const MenuFacts& facts, MenuPage& page) {
  page.panel = MenuPage::Panel::kTable;
  const Result& result = facts.scoreboard.result;
  const bool qualifying = menu.present_page() == PageId::kGrid;
  Ranking ranking = {{}, result.cars, facts.race.plan().players.size()};
  for (int place = 0; place < kDrivers; ++place)
    ranking.order[place] = result.entries[place].driver;
  for (int place = 0; place < kDrivers; ++place) {
    const Result::Entry& entry = result.entries[place];
    if (ranking.shows(place))
      page.table.add(
          ranking.row(place, entry.name, time_behind(entry, result.entries[0], qualifying)));
  }

  const Result::Entry& own = result.entries[ranking.place_of(ranking.leading_player())];
  page.list.title = headline(ranking, own, qualifying);
  page.list.subtitle = page.track;
  if (ranking.players > 1 && menu.present_page() == PageId::kResult) {
    page.figure_label = "RACES WON, 1 V 2";
    page.figure = Text() << int{facts.scoreboard.wins[0]} << " - " << int{facts.scoreboard.wins[1]};
    page.list.row_list[0].label = "REMATCH";
  } else if (ranking.players == 1 && own.best_lap != Timing::kNoTime) {
    page.figure_label = "YOUR BEST LAP";
    page.figure = time_text(own.best_lap, 1);
  }
}

// The table of a result always begins with the first three.
void race_podium(const Menu& menu, const MenuFacts& facts, MenuPage& page) {
  result(menu, facts, page);
  page.panel = MenuPage::Panel::kPodium;
  page.table.row_count = 3;
  page.can_go_back = false;
  page.list.legend[1] = {};
}

void standings(const Menu& menu, const MenuFacts& facts, MenuPage& page) {
  track(menu, facts, page);
  const Season& season = facts.season.season;
  if (!season.exists()) return;
  if (!season.is_over()) {
    page.list.title = Text("ROUND ") << season.raced + 1 << " OF " << int{season.round_count};
    // If the round's track is not on the disc, the menu is showing another.
    if (page.circuit == season.present_round().circuit) {
      page.list.subtitle = page.track;
    } else if (is_new_circuit(season.present_round().circuit)) {
      page.list.subtitle = Text("MOVED TO ") << page.track.view();
      page.list.note = "This round's track file has gone or changed";
    } else {
      page.panel = MenuPage::Panel::kNone;
      page.figure_label = page.figure = "";
    }
  }
  if (season.raced == 0) return;
  page.panel = MenuPage::Panel::kTable;
  const Ranking ranking = ranking_of(season);
  for (int place = 0; place < kDrivers; ++place) {
    if (!ranking.shows(place)) continue;
    const int driver = ranking.order[place];
    const int latest = season.rounds[season.raced - 1].points(driver);
    const int total = season.points(driver);
    Text value;
    if (latest > 0) value << "(+" << latest << (total < 10 ? ")  " : ") ");
    page.table.add(ranking.row(place, season.names[driver], value << total));
  }
}

void podium(const Menu& menu, const MenuFacts& facts, MenuPage& page) {
  page.panel = MenuPage::Panel::kPodium;
  const Season& season = facts.season.season;
  const Ranking ranking = ranking_of(season);
  for (int place = 0; place < 3; ++place) {
    const int driver = ranking.order[place];
    page.table.add(
        ranking.row(place, season.names[driver], Text() << season.points(driver) << " PTS"));
  }
  const int leader = ranking.leading_player();
  const int place = ranking.place_of(leader);
  const Text who =
      ranking.players > 1 ? Text(trimmed(printable(season.names[car_of(leader)]))) : Text("YOU");
  page.list.title = place == 0 ? Text("CHAMPION!") : Text(who) << " CAME " << ordinal(place + 1);
  page.list.subtitle = "THE SEASON IS OVER";
  if (place == 0 && season.race_class != RaceClass::kProfessional &&
      season.race_class != RaceClass::kMatched && menu.cursor() == 0)
    page.list.note = "You are ready for the next class";
}

}  // namespace revs::panel
