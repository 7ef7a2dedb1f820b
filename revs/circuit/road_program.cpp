#include "revs/circuit/road_program.hpp"

#include <algorithm>
#include <cstdlib>

#include "revs/model/trig.hpp"

namespace revs {
namespace {

constexpr int kWholeSegment = 256;  // as an across_scale

int scaled_sine(int angle, int scale) {
  constexpr int kHalf = kDirections / 2;
  const int direction = (angle & (kTurn - 1)) / (kTurn / kDirections);
  const int in_half = direction % kHalf;
  const int size = (segment_sine(std::min(in_half, kHalf - in_half)) * scale + kWholeSegment / 2) /
                   kWholeSegment;
  return direction < kHalf ? size : -size;
}

int scaled_cosine(int angle, int scale) { return scaled_sine(angle + kTurn / 4, scale); }

}  // namespace

u8 segment_sine(int direction) {
  const i32 exact = sine(direction * (kTurn / kDirections)) * (kSegmentLength / kUnit);
  return emu::low_byte((exact + (1 << (kSineBits - 1))) >> kSineBits);
}

std::vector<RoadStep> run_road_program(const RoadProgram& program) {
  std::vector<RoadStep> steps;
  int heading = program.heading;
  for (const Ramp& bend : program.bends) {
    RoadStep step;
    for (int i = 0; i < bend.segments; ++i, heading += bend.change) {
      if (i == 0 || bend.change != 0) {
        const int chord = heading + (bend.change >> 1);
        step.along = {scaled_sine(chord, kWholeSegment), 0, scaled_cosine(chord, kWholeSegment)};
        step.across = {-4 * scaled_cosine(heading, program.across_scale), 0,
                       4 * scaled_sine(heading, program.across_scale)};
      }
      steps.push_back(step);
    }
  }
  int slope = program.slope;
  auto step = steps.begin();
  for (const Ramp& hill : program.hills) {
    for (int i = 0; i < hill.segments && step != steps.end(); ++i, slope += hill.change)
      step++->along.y = static_cast<i16>(slope) >> 8;
  }
  return steps;
}

Vector nudge_at(const Vector& nudge, int segment) {
  const auto along_axis = [segment](int count) {
    if (segment >= std::abs(count)) return 0;
    return count < 0 ? -1 : 1;
  };
  return {along_axis(nudge.x), along_axis(nudge.y), along_axis(nudge.z)};
}

}  // namespace revs
