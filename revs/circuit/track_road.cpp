// Reads the road and the signs back from a file that write_track() made.
#include <array>

#include "revs/circuit/road_code.hpp"
#include "revs/circuit/track_layout.hpp"
#include "revs/circuit/track_plan.hpp"
#include "revs/model/artwork.hpp"

namespace revs {
namespace {

int word_in_track(Bytes file, int offset) { return emu::word(file[offset], file[offset + 1]); }

/// `row` is the section's number times track_layout::kSectionRow.
Vector start_of_section(Bytes file, int row) {
  const auto coordinate = [&](int low) {
    return static_cast<i16>(
        emu::word(file[row + low], file[row + low + track_layout::kToHighByte]));
  };
  return {coordinate(track_layout::kRightX), coordinate(track_layout::kRightY),
          coordinate(track_layout::kRightZ)};
}

// This follows the game's GetTrackSegment.
u8 flags_of_segment(int flags, int segment, int segments) {
  constexpr int kLastKerbOfStraight = 9;
  constexpr int kMarkerSpacing = 7;
  if (segment == 0) return 0;
  const bool is_curve = (flags & track_layout::kCurve) != 0;
  const int to_go = segments - segment;
  const bool is_last_marker = is_curve ? segment == segments / 2 : to_go == kMarkerSpacing;
  const bool is_early_marker =
      !is_curve && (to_go == 2 * kMarkerSpacing || to_go == 3 * kMarkerSpacing);
  if (!is_curve && segment > kLastKerbOfStraight)
    flags &= ~(track_layout::kLeftKerb | track_layout::kRightKerb);
  if (!is_last_marker) flags &= ~track_layout::kRedMarker;
  if (!is_last_marker && !is_early_marker)
    flags &= ~(track_layout::kLeftMarker | track_layout::kRightMarker);
  return emu::low_byte(flags);
}

void lay_signs(Bytes file, Circuit& circuit) {
  std::array<bool, track_layout::kSignCount> is_shown{};
  for (int row = 0; row < file[track_layout::kSectionCount]; row += track_layout::kSectionRow) {
    const int sign = file[track_layout::kSignAndFarSections + row] >> 4;
    is_shown[sign] = is_shown[(sign + 1) % track_layout::kSignCount] = true;
  }
  for (int sign = 0; sign < track_layout::kSignCount; ++sign) {
    if (!is_shown[sign]) continue;
    const auto steps = [&](int table) { return static_cast<i8>(file[table + sign]); };
    const Vector way = {steps(track_layout::kSignX) * track_layout::kSignGroundStep,
                        steps(track_layout::kSignY) * track_layout::kSignHeightStep,
                        steps(track_layout::kSignZ) * track_layout::kSignGroundStep};
    const int entry = file[track_layout::kSignSectionAndShape + sign];
    const int shape = entry % track_layout::kSectionRow;
    circuit.add_sign({(start_of_section(file, entry - shape) + way).scaled(kUnit, 0).wrapped(),
                      kStraightSign + shape});
  }
}

}  // namespace

std::vector<RoadLine> road_of_track(Bytes file) {
  const std::optional<RoadProgram> program = read_road_code(file);
  if (!program) return {};
  const std::vector<RoadStep> steps = run_road_program(*program);
  const int lap = word_in_track(file, track_layout::kLapSegments);
  if (lap == 0 || lap > kMaxSegments || steps.size() != static_cast<std::size_t>(lap)) return {};

  std::vector<RoadLine> road(lap);
  Vector right = start_of_section(file, 0);
  int laid = 0;
  int row = 0;
  for (const Vector& nudge : program->nudges) {
    const int segments = file[row + track_layout::kSectionSegments];
    for (int i = 0; i < segments; ++i, ++laid) {
      const int at = (word_in_track(file, track_layout::kFirstSection) + laid) % lap;
      road[at] = {right, right + steps[at].across,
                  flags_of_segment(file[row + track_layout::kSectionFlags], i, segments)};
      right = right + steps[at].along + nudge_at(nudge, i);
    }
    row += track_layout::kSectionRow;
  }
  if (laid != lap) return {};

  const Vector line = road[0].right;
  const Vector shift = Vector{static_cast<i16>(line.x), line.y, static_cast<i16>(line.z)} - line;
  for (RoadLine& each : road) each = {each.right + shift, each.left + shift, each.flags};
  return road;
}

bool lay_circuit(Bytes file, Circuit& circuit) {
  const std::vector<RoadLine> road = road_of_track(file);
  if (road.empty()) return false;
  circuit.clear(static_cast<int>(road.size()));
  for (int i = 0; i < circuit.length(); ++i) {
    circuit.set_segment(i, road[i].right.scaled(kUnit, 0), road[i].left.scaled(kUnit, 0),
                        road[i].flags);
  }
  lay_signs(file, circuit);
  return true;
}

}  // namespace revs
