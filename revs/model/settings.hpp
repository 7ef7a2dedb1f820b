#pragma once

#include <array>

#include "revs/model/circuit_id.hpp"

namespace revs {

constexpr int kPlayers = 2;

/// No option asks for the last, which is a season's.
enum class Start : u8 { kMenu, kPractice, kRace, kHome, kSeason, kQualifying };

/// In percent. Triggers rest closer to zero than sticks do.
constexpr u8 kUsualPedalDeadZone = 3;

/// The classes and lengths that the game's menus lack are numbered after those that they have.
constexpr u8 kProfessionalClass = 2;
constexpr u8 kRookieClass = 3;
constexpr std::array<u8, 6> kRaceLaps = {5, 10, 20, 1, 2, 3};

struct SharedSettings {
  bool acorn_os = false;              // boot the disc with Acorn's ROMs, if they are there
  bool sideways_ram = false;          // for those ROMs
  TrackId track = TrackId::kUnknown;  // which means "ask"
  Start start = Start::kMenu;
  bool two_players = false;
  u8 race_class = 0;   // a place in the game's own menu, from 0, or kRookieClass
  u8 race_length = 0;  // a place in kRaceLaps
  u8 grid_position = 20;
  bool steady_pace = true;
  u8 refresh = 50;  // frames a second

  bool automatic_starter = true;
  u8 dead_zone = 10;  // percent of a stick's travel
  u8 pedal_dead_zone = kUsualPedalDeadZone;
  u8 steering_curve = 75;  // percent of the way from linear to squared
  u8 steering_range = 30;  // percent of the car's full lock

  // These follow from what Home has started, so no state holds them here.
  bool duel = false;          // a race with no rivals
  std::array<u8, 20> grid{};  // each driver's place; with zeros, `grid_position` decides
};

/// Each includes those before it.
enum class Aids : u8 { kOff, kStability, kBraking, kFull };

/// What each player chooses for themselves.
struct Assists {
  bool automatic_gearbox = false;
  bool steering_assistance = false;
  Aids aids = Aids::kOff;
  /// A wheel or a mouse needs no dead zone or curve. It follows the device, so no state holds it.
  bool linear_steering = false;
};

struct SeatSettings : SharedSettings, Assists {};

/// Settings that change what happens. Netplay does not share options, so these are saved state.
struct PlaySettings : SharedSettings {
  std::array<Assists, kPlayers> seats;

  /// The aids change gear, and the game's own assistance would fight them for the wheel.
  SeatSettings for_seat(int seat) const {
    const Aids aids = seats[seat].aids;
    SeatSettings own = {*this, aids == Aids::kOff ? seats[seat] : Assists{true, false, aids}};
    if (seats[seat].linear_steering) own.dead_zone = own.steering_curve = 0;
    // The curve is there to tame a range that is far more than the tyres can use.
    if (aids != Aids::kOff) own.steering_curve /= 5;
    own.automatic_starter = automatic_starter || aids == Aids::kFull;
    return own;
  }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(acorn_os, track, start, race_class, race_length, grid_position, steady_pace, refresh);
    archive(seats[0].automatic_gearbox, automatic_starter, seats[0].steering_assistance);
    archive(dead_zone, steering_curve, steering_range);
    archive(two_players, seats[1].automatic_gearbox, seats[1].steering_assistance);
    archive.since(2, pedal_dead_zone, kUsualPedalDeadZone);
    archive.since(2, sideways_ram);
    for (Assists& seat : seats) {
      archive.since(2, seat.aids, Aids::kOff);
      archive.require(seat.aids <= Aids::kFull);
    }
    archive.require(pedal_dead_zone < 100);
    archive.require(refresh == 50 || refresh == 60);
    archive.require(start <= Start::kSeason);
    archive.require(race_class <= kRookieClass && race_length < kRaceLaps.size());
    archive.require(dead_zone < 100 && steering_curve <= 100 && steering_range <= 100);
  }
};

enum class Aspect : u8 { k4To3, k3To2, k16To10, k16To9, k21To9, k32To9 };

/// Whose cockpit is shown, when there are two players.
enum class Watch : u8 { kFirst, kSecond, kBoth };

enum class View : u8 { kOriginal, kEnhanced, kRemastered };
/// Of the remastered view.
enum class Mount : u8 { kCockpit, kChase, kNose };
enum class Detail : u8 { kLow, kMedium, kHigh };
/// Where the racing line is drawn.
enum class LineShown : u8 { kOff, kCorners, kFull };

/// Settings that change only what this player sees, hears and feels.
struct OutputSettings {
  View view = View::kEnhanced;
  Aspect aspect = Aspect::k16To9;
  int lines = 480;
  bool smooth = true;
  Watch watch = Watch::kBoth;
  bool ghost = true;
  int volume = 100;  // percent
  int rumble = 100;
  Mount camera = Mount::kCockpit;
  Detail detail = Detail::kMedium;
  bool kilometres = false;
  bool remastered_sound = false;
  LineShown line = LineShown::kOff;
  bool hints = true;
};

}  // namespace revs
