// Records a player's best lap, and writes it as CSV with a row for each of the game's ticks.
// revs-drive uses it for --telemetry.
#pragma once

#include <algorithm>
#include <cctype>
#include <iomanip>
#include <sstream>
#include <string>
#include <vector>

#include "revs/model/text.hpp"
#include "revs/race/player.hpp"

namespace support {

/// Makes a CSV field of some text. It is quoted, and begins with an apostrophe if a spreadsheet
/// might take it for a formula, a number, a date or a truth value.
inline std::string csv_text(std::string_view text) {
  std::string word;
  for (const char letter : text) {
    if (std::isalpha(static_cast<unsigned char>(letter)) == 0) break;
    word += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  const std::string_view months =
      " january february march april may june july august september"
      " october november december";
  const bool is_date = word.size() >= 3 && months.find(' ' + word) != std::string_view::npos &&
                       text.find_first_of("0123456789") != std::string_view::npos;
  const bool starts_oddly =
      word.empty() && !text.empty() && static_cast<unsigned char>(text[0]) < 0x80;
  std::string field = starts_oddly || is_date || word == "true" || word == "false" ? "\"'" : "\"";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  return field + '"';
}

class Telemetry {
 public:
  /// Call this after each frame.
  void follow(const revs::Player& player) {
    const revs::LapRecorder& laps = player.laps();
    if (laps.finished_lap().hundredths != 0 &&
        (best_.hundredths == 0 || laps.finished_lap().hundredths < best_.hundredths)) {
      best_ = laps.finished_lap();
      best_rows_ = rows_;
    }
    const revs::LapRecorder::Progress* const lap = laps.progress();
    if (!lap || std::exchange(time_, lap->time) == lap->time) return;
    if (lap->ticks == 0) rows_.clear();
    const revs::Tick& tick = player.seat().game().motion().latest();
    rows_.push_back({tick.timing.clock, lap->latest, tick.car});
  }

  bool has_lap() const { return !best_rows_.empty(); }
  revs::Text driver() const { return revs::trimmed(revs::printable(best_.driver)); }

  /// The CSV of the best lap.
  std::string csv(std::string_view name, int lap_segments) const {
    constexpr double kMetresInSegment = 4.56;
    constexpr double kMetresInCount = kMetresInSegment / revs::kLapDistanceSegment;
    constexpr double kMphInStep = 1.82;
    std::ostringstream out;
    out << "driver,time_s,distance_m,sector,speed_mph,throttle_percent,brake_percent,gear,revs,"
           "steering_percent\r\n"
        << std::fixed;
    for (const auto& [clock, lap_distance, car] : best_rows_) {
      const int pedal = revs::LapTelemetry::pedal_of(car.pedals);
      out << csv_text(name) << ',' << std::setprecision(2)
          << (clock.count - best_rows_[0].clock.count) / 100.0 << ',' << std::setprecision(1)
          << lap_distance.count * kMetresInCount << ','
          << lap_distance.count * revs::kSectors / (revs::kLapDistanceSegment * lap_segments) + 1
          << ',' << car.speed.count * kMphInStep / revs::kSpeedStep << ',' << std::max(pedal, 0)
          << ',' << std::max(-pedal, 0) << ',' << static_cast<int>(car.gear) - 1 << ','
          << car.revs.count << ',' << 100.0 * car.steering.count / revs::kFullLock.count << "\r\n";
    }
    return out.str();
  }

 private:
  struct Row {
    revs::Hundredths clock;
    revs::LapDistance lap_distance;
    revs::CarState car;
  };

  revs::Cycles time_ = 0;
  std::vector<Row> rows_;
  std::vector<Row> best_rows_;
  revs::Lap best_;
};

}  // namespace support
