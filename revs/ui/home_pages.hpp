// What one of the core's own menus shows, with nothing said about how it is drawn.
#pragma once

#include <tuple>

#include "revs/menu/comparison.hpp"
#include "revs/model/page.hpp"
#include "revs/ui/home.hpp"

namespace revs {

/// A control, as it is being held.
struct Gauge {
  std::string_view label;  // empty for none
  int travel = 0;          // out of kFullTravel
  bool two_way = false;
};

struct HomePage {
  Menu menu;
  Page list;
  bool is_front_page = false;
  bool can_go_back = false;

  // For the menu's panel.
  Text track{};
  Text best_lap_label{};
  Text best_lap{};
  Page table{};
  std::optional<Comparison> comparison{};
  std::array<Gauge, std::tuple_size_v<Axes>> gauges{};
};

/// What the pages tell of.
struct HomeFacts {
  const Home& home;
  const Home::Situation& situation;
  const Adapter& adapter;
  int port;  // whose controls are shown, unless another's are being moved
  const PlaySettings& rules;
  const OutputSettings& output;
  std::string_view track;
  const Profile& profile;
  u32 track_key;
  TrackId track_id = TrackId::kUnknown;
  int player = 0;  // whose lap is compared
};

HomePage home_page(const HomeFacts& facts);

}  // namespace revs
