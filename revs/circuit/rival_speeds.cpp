#include "revs/circuit/rival_speeds.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "revs/circuit/track_plan.hpp"
#include "revs/model/trig.hpp"

namespace revs {
namespace {

/// The ticks in a flying lap by a good driver who keeps to the middle of the road. The figures are
/// fitted to the expert of tools/drive/test_driver.hpp. Speeds are in the player's steps of 1.8
/// mph.
int good_lap_ticks(const std::vector<int>& turns, int width) {
  constexpr int kSegmentSpeed = 60;  // one segment in a tick
  constexpr int kTopSpeed = 74;
  // These four are changes of the square of the speed in a segment.
  constexpr int kBraking = 200;
  constexpr int kMostGain = 80;
  constexpr int kGainPerTenLacking = 18;
  constexpr int kDragAtFullGrip = 65;  // it goes with the square of the grip in use
  // In a bend the square of the speed is this many times the radius in segments, less an allowance.
  constexpr int kGrip = 118;
  constexpr int kAllowance = 105;
  constexpr int kLeastSquare = 200;

  const int lap = static_cast<int>(turns.size());
  const auto middle_length = [width](int turn) {
    return kPlanSegment + turn * width / (2 * kRadian);
  };
  std::vector<int> squares(lap, kTopSpeed * kTopSpeed);
  for (int i = 0; i < lap; ++i) {
    const int turn = (turns[i] + turns[(i + 1) % lap] + turns[(i + 2) % lap]) / 3;
    if (turn == 0) continue;
    const int square = kGrip * kRadian / std::abs(turn) * middle_length(turn) / kPlanSegment;
    squares[i] = std::clamp(square - kAllowance, kLeastSquare, kTopSpeed * kTopSpeed);
  }

  // Speeds are worked out from the slowest point, as nothing before it matters.
  const auto slowest = std::min_element(squares.begin(), squares.end()) - squares.begin();
  std::rotate(squares.begin(), squares.begin() + slowest, squares.end());
  for (int i = lap - 1; i > 0; --i)
    squares[i] = std::min(squares[i], squares[(i + 1) % lap] + kBraking);
  constexpr int kTickParts = 256;
  int parts = 0;
  int square = squares[0];
  int speed = 1;
  for (int i = 0; i < lap; ++i) {
    const int turn = turns[(slowest + i) % lap];
    const int grip = std::min(square * std::abs(turn) / kRadian, kGrip);
    const int gain = kGainPerTenLacking * (kTopSpeed - speed) / 10 -
                     kDragAtFullGrip * grip * grip / (kGrip * kGrip);
    square = std::min(squares[i], square + std::min(kMostGain, gain));
    while (speed * (speed + 1) < square) ++speed;
    while (speed * (speed - 1) >= square) --speed;
    parts += kTickParts * kSegmentSpeed * middle_length(turn) / (kPlanSegment * speed);
  }
  return parts / kTickParts;
}

/// Corner speeds take the whole percentage, and top speeds half of it.
RivalSpeeds scaled_rivals(std::vector<TrackCorner> corners, int lap, int percent) {
  for (TrackCorner& corner : corners)
    corner.speed = std::min(corner.speed * percent / 100, kRivalFlatOut);
  RivalSpeeds rivals = {cut_sections(std::move(corners), lap), {135, 145, 153}};
  for (int& speed : rivals.top_speeds) speed = speed * (100 + percent) / 200;
  return rivals;
}

}  // namespace

RivalSpeeds match_rivals(const std::vector<TrackCorner>& corners, const std::vector<int>& turns,
                         int width) {
  constexpr int kProfessionalsPerMille = 831;
  constexpr int kMiddleRivalsDeficit = 3;
  // The search reaches 131 percent. Much more, and top speeds would come near kRivalFlatOut.
  constexpr int kLeastPercent = 68;
  constexpr int kFirstStep = 32;
  const int lap = static_cast<int>(turns.size());
  const int wanted = good_lap_ticks(turns, width) * kProfessionalsPerMille / 1000;
  int percent = kLeastPercent;
  for (int step = kFirstStep; step > 0; step /= 2) {
    const RivalSpeeds trial = scaled_rivals(corners, lap, percent + step);
    if (rival_lap_ticks(trial.sections, trial.top_speeds.back() - kMiddleRivalsDeficit) >= wanted)
      percent += step;
  }
  return scaled_rivals(corners, lap, percent);
}

}  // namespace revs
