// A championship of the core's own, over any circuits: how it was set up, and the result of
// each round. profile/season_keeper.hpp keeps the one being played in step with the save file.
#pragma once

#include <algorithm>

#include "revs/model/list.hpp"
#include "revs/model/result.hpp"

namespace revs {

/// The circuits of a season's rounds, in order.
using Calendar = List<CircuitId, 24>;

struct Season {
  static constexpr int kMostRounds = Calendar::kMost;
  /// Drivers' numbers, with the best placed first.
  using Order = std::array<u8, kDrivers>;

  struct Round {
    CircuitId circuit = CircuitId::kNone;
    Order order{};
    u8 fastest = 0;  // the driver with the best lap

    int points(int driver) const;

    template <class Archive>
    void serialize(Archive& archive) {
      archive(circuit, order, fastest);
    }
  };

  u32 id = 0;  // tells this season from the one before, and from another player's
  u8 round_count = 0;
  u8 raced = 0;  // how many rounds have a result
  u8 players = 1;
  RaceClass race_class = RaceClass::kNovice;
  u8 laps = kStoredRaceLengths[0];
  std::array<Assists, kPlayers> seats{};
  RivalSettings rivals{};  // serialize() leaves this out, as the save file has it in its own chunk
  std::array<Round, kMostRounds> rounds{};
  std::array<DriverName, kDrivers> names{};

  bool exists() const { return round_count > 0; }
  bool is_over() const { return exists() && raced == round_count; }
  /// The next round, or the last once the season is over. The season must exist.
  const Round& present_round() const { return rounds[std::min(+raced, round_count - 1)]; }

  /// Records the next round, unless the season is over.
  void add(const Result& result);
  bool has_yet_to_visit(CircuitId circuit) const;
  int points(int driver) const;
  /// Drivers with equal points are ranked by wins, then by second places, and so on.
  Order standings() const;
  /// Whether this is the same season as the other, with all the same results and perhaps more.
  bool includes(const Season& other) const;

  // The save file has this layout too, and docs/formats.md describes it.
  template <class Archive>
  void serialize(Archive& archive) {
    if constexpr (Archive::kLoading) *this = {};
    archive(round_count);
    archive.require(round_count <= kMostRounds);
    if (round_count > kMostRounds) round_count = 0;
    if (!exists()) return;

    auto other_players = static_cast<u8>(players - 1);
    auto length =
        static_cast<u8>(std::find(kStoredRaceLengths.begin(), kStoredRaceLengths.end(), laps) -
                        kStoredRaceLengths.begin());
    archive(id, raced, other_players, race_class, length);
    archive.require(raced <= round_count && other_players < kPlayers &&
                    race_class <= RaceClass::kMatched && length < kStoredRaceLengths.size());
    players = static_cast<u8>(other_players + 1);
    laps = kStoredRaceLengths[length % kStoredRaceLengths.size()];
    for (Assists& seat : seats) serialize_seat(archive, seat);

    // The first layout had exactly six rounds, so any more come after the names.
    constexpr int kRoundsBeforeNames = 6;
    for (int round = 0; round < kRoundsBeforeNames; ++round) archive(rounds[round]);
    archive(names);
    for (int round = kRoundsBeforeNames; round < round_count; ++round) archive(rounds[round]);
  }

 private:
  /// In release 1.1.0 any aid forced automatic gears, so manual gears with an aid have a number of
  /// their own.
  enum class StoredGearbox : u8 { kManualUnlessAided, kAutomatic, kManual };

  template <class Archive>
  static void serialize_seat(Archive& archive, Assists& seat) {
    StoredGearbox gearbox = StoredGearbox::kAutomatic;
    if (!seat.automatic_gearbox)
      gearbox =
          seat.aids == Aids::kOff ? StoredGearbox::kManualUnlessAided : StoredGearbox::kManual;
    archive(seat.aids, gearbox, seat.steering_assistance);
    archive.require(seat.aids <= Aids::kFull && gearbox <= StoredGearbox::kManual);
    seat.automatic_gearbox =
        gearbox == StoredGearbox::kAutomatic ||
        (gearbox == StoredGearbox::kManualUnlessAided && seat.aids != Aids::kOff);
  }
};

}  // namespace revs
