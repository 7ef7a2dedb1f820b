// Puts a whole track file together from a plan: the road and its code, the sections, the signs, the
// car's gears, the classes, the checksum and the label.
//
// A circuit is known by the checksum of its file. Records and shared circuit numbers therefore
// depend on every byte that is written here, and on every file that this one calls.
#include <algorithm>
#include <array>

#include "revs/circuit/plan_checks.hpp"
#include "revs/circuit/rival_speeds.hpp"
#include "revs/circuit/road_code.hpp"
#include "revs/circuit/road_shaper.hpp"
#include "revs/circuit/track_file.hpp"
#include "revs/circuit/track_layout.hpp"
#include "revs/circuit/track_plan.hpp"
#include "revs/circuit/track_signs.hpp"

namespace revs {
namespace {

/// The clock gains an extra 0.09 s after this many ticks of 0.09 s.
constexpr int kTicksBetweenExtraSteps = 25;

void put_track_word(Span<u8> file, std::size_t low, std::size_t high, int value) {
  file[low] = emu::low_byte(value);
  file[high] = emu::high_byte(value);
}

std::vector<RoadLine> lay_nudged_road(const std::vector<RoadStep>& steps,
                                      const std::vector<TrackSection>& sections,
                                      const std::vector<Vector>& nudges, Vector right) {
  std::vector<RoadLine> road(steps.size());
  for (std::size_t i = 0; i < sections.size(); ++i) {
    for (int segment = 0; segment < sections[i].segments; ++segment) {
      const std::size_t at = (sections[i].start + segment) % steps.size();
      road[at] = {right, right + steps[at].across};
      right = right + steps[at].along + nudge_at(nudges[i], segment);
    }
  }
  return road;
}

// Beyond the 32 segments that it draws properly, the game draws straight lines to the starts of the
// next few sections. Its coordinates wrap, so those must not be too far away.
int far_sections(const std::vector<TrackSection>& sections, std::size_t index) {
  constexpr int kFarthest = 230;  // segments
  const int both = sections[index].segments + sections[(index + 1) % sections.size()].segments;
  return both <= kFarthest ? 2 : 1;
}

void write_sections(const std::vector<TrackSection>& sections, const std::vector<RoadLine>& road,
                    Span<u8> file) {
  for (std::size_t i = 0; i < sections.size(); ++i) {
    const TrackSection& section = sections[i];
    const Span<u8> row = file.subspan(i * track_layout::kSectionRow);
    const auto put_coordinate = [row](int low, int value) {
      put_track_word(row, low, low + track_layout::kToHighByte, value);
    };
    const RoadLine& line = road[section.start];
    put_coordinate(track_layout::kRightX, line.right.x);
    put_coordinate(track_layout::kRightY, line.right.y);
    put_coordinate(track_layout::kRightZ, line.right.z);
    put_coordinate(track_layout::kLeftX, line.left.x);
    put_coordinate(track_layout::kLeftZ, line.left.z);
    row[track_layout::kSignAndFarSections] = emu::low_byte(far_sections(sections, i));
    row[track_layout::kSectionFlags] = section.flags;
    row[track_layout::kSectionSegments] = emu::low_byte(section.segments);
    row[track_layout::kSectionTurn] = emu::low_byte(section.turn);
    row[track_layout::kSectionSpeed] = emu::low_byte(section.speed);
    file[track_layout::kSectionSteering + i] = section.steering;
  }
  const int lap = static_cast<int>(road.size());
  file[track_layout::kSectionCount] = static_cast<u8>(sections.size() * track_layout::kSectionRow);
  put_track_word(file, track_layout::kLapSegments, track_layout::kLapSegments + 1, lap);
  put_track_word(file, track_layout::kFirstSection, track_layout::kFirstSection + 1,
                 sections[0].start);

  // In practice and qualifying the cars are spread round the lap, with the player's near its end.
  constexpr int kGapsInLap = 24;
  file[track_layout::kPracticeSlot] = 2;
  file[track_layout::kPracticeSpacing] = emu::low_byte(lap / kGapsInLap);
}

void write_gears(Span<u8> file) {
  // Reverse, neutral, and first to fifth. The torque at the wheels is in proportion.
  constexpr std::array<int, 7> kRatios = {100, 0, 100, 70, 57, 49, 43};
  for (std::size_t gear = 0; gear < kRatios.size(); ++gear) {
    file[track_layout::kGearRatios + gear] = emu::low_byte(kRatios[gear]);
    file[track_layout::kGearTorques + gear] = emu::low_byte(kRatios[gear] * 25 / 16);
  }
}

// A player who qualifies last is moved down from a class whose slowest rivals they cannot match.
// The file has that time for amateurs and for professionals, and then a time of 0 to end the list.
void write_classes(const RivalSpeeds& rivals, Span<u8> file) {
  constexpr int kSlowestRivalsDeficit = 5;
  constexpr int kHundredthsInTick = 9;
  const auto in_bcd = [](int value) { return emu::low_byte(value / 10 * 16 + value % 10); };
  for (std::size_t i = 0; i < rivals.top_speeds.size(); ++i) {
    const bool is_last = i + 1 == rivals.top_speeds.size();
    const int ticks = is_last ? 0
                              : rival_lap_ticks(rivals.sections,
                                                rivals.top_speeds[i + 1] - kSlowestRivalsDeficit);
    const int seconds = (ticks + ticks / (kTicksBetweenExtraSteps + 1)) * kHundredthsInTick / 100;
    file[track_layout::kClassSeconds + i] = in_bcd(seconds % 60);
    file[track_layout::kClassMinutes + i] = in_bcd(seconds / 60);
    file[track_layout::kClassSpeeds + i] = emu::low_byte(rivals.top_speeds[i]);
  }
  file[track_layout::kClockAdjustment] = kTicksBetweenExtraSteps;
  file[track_layout::kRaceSlowdown] = 0;
}

void add_checksum_and_label(const std::string& name, std::vector<u8>& file) {
  for (int i = 0; i < track_layout::kChecksum; ++i) ++file[track_layout::kChecksum + file[i] % 4];
  for (const char letter : "REVS" + name.substr(0, kMaxTrackNameLength))
    file.push_back(letter >= ' ' && letter <= '~' ? letter : '?');
  file.push_back('\r');
}

}  // namespace

WrittenTrack write_track(const TrackPlan& plan) {
  if (std::string problem = check_pieces(plan); !problem.empty()) return {{}, problem};
  const std::vector<Vector> edge = trace_edge(plan);
  if (std::string problem = check_closure(plan, edge); !problem.empty()) return {{}, problem};
  RoadProgram program = program_of_plan(plan);
  const std::vector<Vector> wanted = wanted_edge(edge, plan.start_line, program);
  if (std::string problem = check_heights(wanted); !problem.empty()) return {{}, problem};

  const std::vector<int> turns = turns_of(program);
  const std::vector<TrackCorner> corners = find_corners(turns, plan.width);
  const RivalSpeeds rivals = match_rivals(corners, turns, plan.width);
  const std::vector<TrackSection>& sections = rivals.sections;
  std::vector<int> starts(sections.size());
  std::transform(sections.begin(), sections.end(), starts.begin(),
                 [](const TrackSection& section) { return section.start; });
  const std::vector<RoadStep> steps = run_road_program(program);
  program.nudges = find_nudges(steps, wanted, starts);
  if (program.nudges.empty())
    return {{}, "The lap's straights drift too far, in the game's whole units, for it to close."};
  const std::vector<RoadLine> road =
      lay_nudged_road(steps, sections, program.nudges, wanted[starts[0]]);

  // find_track_sites() wants plenty of bytes with each value in their low two bits, so those that
  // are not used count from 0 to 3.
  std::vector<u8> file(kTrackSize);
  for (int i = 0; i < track_layout::kChecksum; ++i) file[i] = emu::low_byte(i % 4);
  write_road_code(program, file);
  write_sections(sections, road, file);
  write_signs(road, corners, sections, file);
  write_gears(file);
  write_classes(rivals, file);
  add_checksum_and_label(plan.name, file);
  return {file, {}};
}

std::vector<RoadLine> road_of_plan(const TrackPlan& plan) {
  const WrittenTrack track = write_track(plan);
  std::vector<RoadLine> road = road_of_track(track.bytes);
  if (road.empty()) return road;
  // Put back the part of the start line's position that the file's 16 bits cannot hold.
  const Vector lost = trace_edge(plan)[plan.start_line] - road[0].right;
  const Vector shift = {lost.x - static_cast<i16>(lost.x), 0, lost.z - static_cast<i16>(lost.z)};
  for (RoadLine& line : road) line = {line.right + shift, line.left + shift, line.flags};
  return road;
}

}  // namespace revs
