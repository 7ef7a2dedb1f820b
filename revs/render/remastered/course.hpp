// The road as the remastered view draws it. The game's Circuit is a chain of straight segments, in
// coordinates that wrap round. A Course is that road unwrapped, converted to millimetres and
// smoothed by a spline, with what lies along each side: kerbs, gravel and barriers. All other
// scenery is placed by asking it where the road is.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "revs/model/circuit.hpp"
#include "revs/model/racing_line.hpp"
#include "revs/render/remastered/space.hpp"
#include "revs/render/segment_flags.hpp"

namespace revs::remastered {

/// One of the evenly spaced points, 2.28 m apart, at which the road is described.
struct Station {
  static constexpr int kInASegment = 2;
  static constexpr i32 kSpacing = from_game(kSegmentLength) / kInASegment;
  /// A place round the lap on a Course, called `along`, counts this many steps from one station to
  /// the next.
  static constexpr i32 kSteps = Fraction::kParts;
  /// Grass begins this far beyond the road's edge. The game tests for grass 0.45 m outside the
  /// model's tyres, so verges and kerbs are drawn about 0.45 m narrower than the game has them. A
  /// tyre is then on the grass in the picture when the game says that it is.
  static constexpr i32 kVerge = 80;

  /// What lies along one side. Distances are from the edge of the road.
  struct Roadside {
    i32 kerb = 0;     // its width; 0 for none
    i32 barrier = 0;  // 0 for none, where another part of the road crosses
    i32 room = 0;     // the ground out to here is nearer to this road than to any other
    Fraction gravel;  // the width of the gravel trap, as a share of the widest
  };

  Point centre;
  Point right;  // the direction across the road
  i32 half_width = 0;
  i32 bend = 0;       // the turn to the right from one station to the next; kOne is a radian
  i32 line = 0;       // how far the racing line is to the right of the centre
  bool pits = false;  // this is the straight that has the pits and the grid
  PerSide<Roadside> roadsides;

  Point forward() const { return forward_of(right); }
  /// Converts a CarPlace::across to a distance to the right of the centre.
  i32 offset_of(i32 across) const {
    return static_cast<i32>(i64{CarPlace::kRoad / 2 - across} * half_width / (CarPlace::kRoad / 2));
  }
  /// The point that is `distance` outside one edge of the road.
  Point beside(Side side, i32 distance) const {
    return centre + times(right, sign_of(side) * (half_width + distance));
  }
};

class Course {
 public:
  /// The game's crash fence is this far from the road's edge. Barriers are drawn there if there is
  /// room.
  static constexpr i32 kFence = 19'500;
  static constexpr i32 kMostRoom = 46 * kMetre;
  /// The Station::bend of a curve whose radius is 250 m. Anything gentler counts as straight.
  static constexpr i32 kGentleBend = kOne * Station::kSpacing / (250 * kMetre);

  Course() = default;
  Course(const Circuit& circuit, const RacingLine& line);
  /// The same, working out the racing line first.
  explicit Course(const Circuit& circuit);

  int size() const { return static_cast<int>(stations_.size()); }
  /// Any number is allowed, and wraps round the lap.
  const Station& operator[](int station) const {
    return stations_[station >= 0 && station < size() ? station : modulo(station, size())];
  }
  /// The corners of the box that bounds the centre line, seen from above.
  const Point& least() const { return least_; }
  const Point& most() const { return most_; }

  struct Nearest {
    int station;
    i32 gap;  // from the road's edge; negative on the road
  };
  /// The nearest road on the whole circuit, or nothing if none is within about 50 m.
  std::optional<Nearest> nearest(const Point& place) const;

  /// Where a point is in relation to the road.
  struct RoadPosition {
    i32 along;   // round the lap, in Station::kSteps
    i32 across;  // to the right of the centre
  };
  /// Searches from `station`, which must be within about 50 m of the answer.
  RoadPosition locate(const Point& place, int station) const;
  /// Interpolates between stations. Only the result's centre, right, half_width and bend are set.
  Station at(i32 along) const;
  /// Converts a place from the game's coordinates. Those wrap round, so the answer is the one
  /// nearest to `station`.
  Point unwrap(const Vector& place, int station) const;

 private:
  /// nearest() uses a grid of squares this wide. Each lists some of the stations inside it.
  static constexpr i32 kBucket = 64 * kMetre;
  static constexpr int kBetweenMarkers = 6;  // in stations
  /// Its place is in steps of 2^kMarkerBits millimetres, so that a distance squared fits 32 bits.
  struct Marker {
    i32 x;
    i32 z;
    int station;
  };
  static constexpr int kMarkerBits = 3;

  Station& edit(int station) { return stations_[modulo(station, size())]; }
  void lay(const Circuit& circuit, const RacingLine& line);
  void find_bends();
  void fill_buckets();
  void find_room(Side side);
  void find_pits();
  int bucket_of(const Point& place) const;

  std::vector<Station> stations_;
  Point least_;
  Point most_;
  int buckets_across_ = 0;
  std::vector<std::vector<Marker>> buckets_;
};

}  // namespace revs::remastered
