// What one player has to see at one moment: all that a renderer is given.
#pragma once

#include <array>
#include <optional>

#include "revs/model/artwork.hpp"
#include "revs/model/circuit.hpp"

namespace revs {

/// A car other than the player's own.
struct Car {
  enum class Kind : u8 { kRival, kPlayer, kGhost };

  Vector position;   // of its rear wing, on the road
  Vector direction;  // kSegmentLength long
  Kind kind = Kind::kRival;
  int number = 0;  // a rival's among the drivers; a player's among the players
};

struct Outlook {
  const Circuit& circuit;
  const Artwork& artwork;
  const Tick& tick;
  Camera camera;
  std::optional<Hundredths> lost_to_ghost{};
  std::size_t car_count = 0;
  std::array<Car, kDrivers + 2> car_list{};

  void add(const Car& car) { car_list[car_count++] = car; }
  Span<const Car> cars() const { return {car_list.data(), car_count}; }
};

}  // namespace revs
