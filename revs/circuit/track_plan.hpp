// The plan of a circuit, as straights and arcs, and the functions that turn one into a track file.
//
// A plan describes the road's RIGHT edge, as the game does. The edge starts at x = 0, z = 0, where
// x is east and z is north, and is a chain of segments. Each is a chord of kPlanSegment units. If
// the heading is h at the start of a segment whose piece turns by t, then the segment runs in the
// direction h + t / 2, and the heading at its end is h + t. So a piece is an arc of a circle, and
// meets its neighbours at a tangent. The left edge is `width` away, square to the heading.
//
// The game's road is made of whole units, so it cannot be exactly that shape. The writer steers it
// back onto the plan at each of up to 26 places. It strays by about half a metre between them, and
// by up to 3 m on the longest straights. The gap that a plan leaves is shared evenly round the lap.
#pragma once

#include <string>
#include <vector>

#include "revs/model/circuit.hpp"

namespace revs {

/// Lengths are in the game's units. Along the ground one is 3.8 cm, and in height it is 3.8 mm.
constexpr int kPlanSegment = kSegmentLength / kUnit;
/// A whole turn, in the unit of a plan's angles. They grow clockwise, from north.
constexpr i32 kPlanTurn = 1 << 24;
constexpr i32 plan_degrees(int degrees) { return static_cast<i32>(i64{kPlanTurn} * degrees / 360); }
/// A gradient of this much rises by one unit of height in a segment, which is 1 in 1,200.
constexpr int kPlanGradient = 256;

struct TrackPiece {
  int segments = 0;
  i32 turn = 0;      ///< In each segment. Right is positive, and a straight has 0.
  i32 gradient = 0;  ///< Uphill is positive.
};

struct TrackPlan {
  static constexpr int kMostPieces = 112;
  static constexpr int kLongestPiece = 255;  // segments
  /// The game misjudges the gaps between cars on a shorter lap, in segments. This is 1.75 km.
  static constexpr int kShortestLap = 384;
  static constexpr int kLongestLap = kMaxSegments;
  static constexpr int kNarrowest = 240;
  static constexpr int kWidest = 440;
  /// The most that a segment may turn. The right edge then has a radius of 14.6 m.
  static constexpr i32 kSharpestTurn = plan_degrees(18);
  /// In a left turn the centre line must also have this radius, which is 14.4 m. That is about the
  /// tightest circle that a pad's usual steering lock gives.
  static constexpr int kLeastMiddleRadius = 380;
  /// This is 1 in 20.
  static constexpr i32 kSteepest = 60 * kPlanGradient;
  /// From the lowest point to the highest, which is 28 m.
  static constexpr int kMostHeight = 7400;
  /// The edge must end within one unit of its start for each this many segments in the lap, which
  /// is 9.5 m in a lap of 1,000 segments.
  static constexpr int kSegmentsPerUnitOfGap = 4;
  /// The turns must add up to a whole number of circles, to within this. A figure of eight has 0.
  static constexpr i32 kMostHeadingGap = kPlanTurn / 720;

  /// The file keeps the first 24 characters, and has '?' for any that is not printable ASCII.
  std::string name;
  int width = 320;
  i32 heading = 0;  ///< At the start of the first piece.
  /// The writer takes the mean from the gradients, so that the lap ends at the height where it
  /// began. It then smooths them over about 50 segments, or more on a long lap of many pieces.
  std::vector<TrackPiece> pieces;
  /// In segments from the start of the first piece. The grid takes the 40 segments before it.
  int start_line = 0;
};

/// The most that a segment may turn left on a road of this width, as a positive angle.
constexpr i32 sharpest_left_turn(int width) {
  constexpr i64 kPlanRadian = 2'670'177;
  const i64 turn = kPlanRadian * kPlanSegment / (width / 2 + TrackPlan::kLeastMiddleRadius);
  return turn < TrackPlan::kSharpestTurn ? static_cast<i32>(turn) : TrackPlan::kSharpestTurn;
}

struct WrittenTrack {
  std::vector<u8> bytes;  ///< The whole file, with its label. It is empty if there is a problem.
  std::string problem;    ///< A sentence that says where and why the plan cannot be a track.
};

/// The road may cross itself, on the level, so the writer does not check for that.
WrittenTrack write_track(const TrackPlan& plan);

/// The line across the road at which a segment begins. Its points are in the game's units, not the
/// core's sixteenths, and they do not wrap as the game's do.
struct RoadLine {
  Vector right;
  Vector left;
  u8 flags = 0;  ///< As in Segment.

  Vector centre() const { return (right + left).scaled(1, 1); }
};

/// The road exactly as the game will build it, from the start line on, in the plan's coordinates.
/// It is empty if write_track() would refuse the plan.
std::vector<RoadLine> road_of_plan(const TrackPlan& plan);

/// The same road, from a file. It is empty unless write_track() made the file. The start line's
/// coordinates are those of the plan, wrapped to 16 bits.
std::vector<RoadLine> road_of_track(Bytes file);

/// Lays the road and the signs as game/surveyor.hpp would find them, without running the game. It
/// does not set the circuit's identity. Returns false unless write_track() made the file.
bool lay_circuit(Bytes file, Circuit& circuit);

}  // namespace revs
