// What one of the core's own menus shows, with nothing said about how it is drawn. Menu::page()
// makes one, and render/ui/menu_drawing.hpp draws it.
#pragma once

#include <algorithm>

#include "revs/drive/calibration.hpp"
#include "revs/menu/comparison.hpp"
#include "revs/model/career.hpp"
#include "revs/model/page.hpp"

namespace revs {

/// A bar that shows how far a stick or a pedal is being pushed.
struct Gauge {
  std::string_view label;  // empty for none
  int travel = 0;          // out of kFullTravel
  bool two_way = false;
};

/// A circuit's medals, for one level of aid. Each list has bronze first.
struct MedalBoard {
  Text heading;
  std::array<Text, kMedals.size()> times;
  Medal earned = Medal::kNone;
  bool lists_all = false;  // otherwise only the next one to win is given
};

/// What the player has won on all circuits together.
struct Honours {
  Text pace;
  Text wins;
  std::array<int, kMedals.size()> medals;
};

struct MenuPage {
  /// What is drawn beside the items.
  enum class Panel : u8 { kNone, kTrack, kRecords, kTable, kPodium };

  // Where the items are, in page units from the top left corner. The Menu needs these too, to find
  // which item was touched.
  static constexpr int kTop = 58;
  static constexpr int kValueWidth = 98;
  /// A list of tracks is shown this many at a time.
  static constexpr int kTracksPerPage = 8;
  /// The step from one row to the next. Many rows are closed up, to stay clear of the note.
  static constexpr int pitch_for(int rows) {
    constexpr int kUsualPitch = 19;
    constexpr int kRoomForRows = 144;
    return std::min(kUsualPitch, kRoomForRows / std::max(rows, 1));
  }

  Page list;
  int width = 0;  // of the items
  int pitch = 0;
  int first_row = 0;  // of a list of tracks, the place of the first that is showing
  bool is_front_page = false;
  bool can_go_back = false;
  bool dims_view = true;

  Panel panel = Panel::kNone;
  CircuitId circuit = CircuitId::kNone;  // whose map goes with the page
  Text track{};
  Text figure_label{};  // such as "YOUR BEST LAP"
  Text figure{};
  std::optional<MedalBoard> medals{};
  std::optional<Honours> honours{};
  Page table{};
  std::optional<Comparison> comparison{};
  std::array<Gauge, std::tuple_size_v<Axes>> gauges{};
};

}  // namespace revs
