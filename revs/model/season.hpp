// A championship over a disc's tracks: how it was set up, and each round's result.
#pragma once

#include "revs/model/result.hpp"

namespace revs {

struct Season {
  static constexpr int kMostRounds = 6;
  /// Drivers, the best first.
  using Order = std::array<u8, kDrivers>;

  struct Round {
    u32 track = 0;  // see track_key()
    Order order{};
    u8 fastest = 0;  // the driver with the best lap

    int points(int driver) const;

    template <class Archive>
    void serialize(Archive& archive) {
      archive(track, order, fastest);
    }
  };

  u32 id = 0;  // tells it from the one before, and from another player's
  u8 round_count = 0;
  u8 raced = 0;
  bool two_players = false;
  u8 race_class = 0;
  u8 race_length = 0;
  std::array<Assists, kPlayers> seats{};
  std::array<Round, kMostRounds> rounds{};
  std::array<DriverName, kDrivers> names{};

  bool exists() const { return round_count > 0; }
  bool is_over() const { return exists() && raced == round_count; }
  int players() const { return two_players ? kPlayers : 1; }
  /// The next, or the last once it is over. The season must exist.
  const Round& present_round() const { return rounds[std::min(+raced, round_count - 1)]; }

  /// Unless it is over.
  void add(const Result& result);
  int points(int driver) const;
  /// Equal points are parted by wins, then by second places, and so on.
  Order standings() const;
  /// Whether it is the same season with all the same results, and perhaps more.
  bool includes(const Season& other) const;

  // The save RAM has this layout too.
  template <class Archive>
  void serialize(Archive& archive) {
    archive(round_count);
    archive.require(round_count <= kMostRounds);
    if constexpr (Archive::kLoading) {
      if (round_count == 0 || round_count > kMostRounds) *this = {};
    }
    if (!exists()) return;
    archive(id, raced, two_players, race_class, race_length);
    for (Assists& seat : seats) {
      archive(seat.aids, seat.automatic_gearbox, seat.steering_assistance);
      archive.require(seat.aids <= Aids::kFull);
    }
    archive(rounds, names);
    archive.require(raced <= round_count && race_class <= kRookieClass &&
                    race_length < kRaceLaps.size());
  }
};

}  // namespace revs
