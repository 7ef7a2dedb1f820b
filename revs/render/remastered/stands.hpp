// The models of grandstands and pits, in the style of a circuit's Architecture. Both are made in
// bays, so that a row of them can follow a bend. buildings.hpp places them.
#pragma once

#include "revs/render/remastered/prop_builder.hpp"

namespace revs::remastered {

/// One length of a building, about 9 m, beside the road.
struct Bay {
  static constexpr int kStations = 4;
  static constexpr i32 kLength = kStations * Station::kSpacing;
  static constexpr i32 kDepth = 12'000;

  int seed;
  i32 footing;  // the height of the ground at the back, where that is lower than the road
  /// How much longer the bay is at each end of its back, where stands fan out round a bend.
  i32 flare = 0;
  bool is_first = false;  // of its row
  bool is_last = false;
};

void add_stand(PropBuilder& stand, const Bay& bay, const Countryside::Architecture& style);
/// Two garage doors, with `storeys` of windows above them.
void add_garages(PropBuilder& pits, const Bay& bay, const Countryside::Architecture& style,
                 int storeys);

}  // namespace revs::remastered
