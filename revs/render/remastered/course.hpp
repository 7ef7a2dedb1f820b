// The road as it is drawn: the circuit unwrapped and splined, with what lies along each side.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "revs/model/circuit.hpp"
#include "revs/render/remastered/space.hpp"

namespace revs::remastered {

enum Hand : u8 { kLeft, kRight };
constexpr std::array<Hand, 2> kHands = {kLeft, kRight};
constexpr int sign_of(Hand hand) { return hand == kRight ? 1 : -1; }

/// There are two to a segment.
struct Station {
  static constexpr i32 kSpacing = from_game(kSegmentLength) / 2;
  /// Grass begins this far beyond the edge. The game feels for it 0.45 m outside our tyres, so its
  /// verges and kerbs are drawn that much narrower.
  static constexpr i32 kVerge = 80;

  /// Distances are from the edge of the road.
  struct Side {
    i32 kerb = 0;  // how far it reaches; 0 for none
    i32 barrier = 0;
    i32 room = 0;    // this far out, no other road is nearer
    int gravel = 0;  // 0 to 256
  };

  Point centre;
  Point right;
  i32 half_width = 0;
  i32 bend = 0;  // to the right, in kOne for each station
  i32 line = 0;  // the racing line, to the right of the centre
  bool pits = false;
  std::array<Side, 2> sides;

  Point forward() const { return forward_of(right); }
  /// To the right of the centre, for a CarPlace::across.
  i32 offset_of(i32 across) const {
    return static_cast<i32>(i64{CarPlace::kRoad / 2 - across} * half_width / (CarPlace::kRoad / 2));
  }
  Point beside(Hand hand, i32 distance) const {
    return centre + times(right, sign_of(hand) * (half_width + distance));
  }
};

class Course {
 public:
  /// Where the game's crash fence is.
  static constexpr i32 kFence = 19'500;
  static constexpr i32 kMostRoom = 46 * kMetre;
  /// A radius of 250 m.
  static constexpr i32 kGentleBend = kOne * Station::kSpacing / (250 * kMetre);

  explicit Course(const Circuit& circuit);

  int size() const { return static_cast<int>(stations_.size()); }
  /// Round and round, either way.
  const Station& operator[](int station) const {
    return stations_[station >= 0 && station < size() ? station : modulo(station, size())];
  }
  const Point& least() const { return least_; }
  const Point& most() const { return most_; }

  struct Nearest {
    int station;
    i32 gap;  // from the road's edge; negative on the road
  };
  /// Of the whole circuit. Nothing if it is more than about 50 m away.
  std::optional<Nearest> nearest(const Point& place) const;

  /// A point in relation to the road. `along` is in 256ths of a station.
  struct Bearings {
    i32 along;
    i32 across;  // to the right of the centre
  };
  /// Looking from a station that is somewhere near.
  Bearings bearings(const Point& place, int station) const;
  /// Between stations: only its centre, right, half_width and bend.
  Station at(i32 along) const;
  /// A place in the game's coordinates, which wrap, that is near this station.
  Point unwrap(const Vector& place, int station) const;

 private:
  static constexpr i32 kBucket = 64 * kMetre;

  Station& edit(int station) { return stations_[modulo(station, size())]; }
  void lay(const Circuit& circuit);
  void find_bends();
  void fill_buckets();
  void find_room(Hand hand);
  void find_pits();
  int bucket_of(const Point& place) const;

  std::vector<Station> stations_;
  Point least_;
  Point most_;
  int buckets_across_ = 0;
  std::vector<std::vector<u16>> buckets_;
};

}  // namespace revs::remastered
