#include "emu/bbc/monitor.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace emu::monitor_test {

constexpr Raster kRaster = {10, 2, 12, 3, 12};

struct Stretch {
  Monitor::Beam beam;
  int count;
  bool cursor;
};

struct Field {
  VideoUla ula;
  std::array<u8, 8 * 16> bytes{};
  std::vector<Stretch> stretches;

  /// One small change, or none, since a monitor may skip what it takes to be the same.
  void change(std::mt19937& random) {
    const auto below = [&random](int limit) { return static_cast<int>(random() % limit); };
    switch (below(8)) {
      case 0: ula.write_palette(low_byte(below(256))); break;
      case 1: ula.write_control(low_byte(below(256))); break;
      case 2: bytes[8 * below(16)] = low_byte(below(256)); break;
      case 3:
        stretches.push_back({{18 + below(6), 1 + below(5)}, 1 + below(15), below(8) == 0});
        break;
      case 4: stretches.resize(stretches.size() * 2 / 3); break;
      case 5:
        if (!stretches.empty()) ++(below(2) == 0 ? stretches[0].beam.x : stretches[0].count %= 15);
        break;
      default: break;
    }
  }

  void show(Monitor& monitor) const {
    monitor.start_frame(0);
    for (const Stretch& stretch : stretches) {
      monitor.draw_bitmap(stretch.beam, ula, bytes.data(), stretch.count);
      if (stretch.cursor) monitor.draw_cursor(stretch.beam, 2);
    }
    monitor.finish_frame();
  }
};

TEST(Monitor, AFrameDoesNotDependOnTheOnesBefore) {
  std::mt19937 random(1985);
  Field field;
  Monitor used(kRaster);
  for (int frame = 0; frame < 5000; ++frame) {
    field.change(random);
    Monitor fresh(kRaster);
    field.show(fresh);
    field.show(used);
    ASSERT_TRUE(std::equal(fresh.pixels().begin(), fresh.pixels().end(), used.pixels().begin()))
        << "frame " << frame;
  }
}

TEST(Monitor, NorDoesAFrameOfTeletext) {
  constexpr int kColumns = 12;
  constexpr int kRows = 3;
  constexpr Raster kPage = {10, 0, kColumns, 10 * kRows, 12};
  std::mt19937 random(1976);
  std::array<u8, kColumns * kRows> codes{};
  const auto show = [&codes](Monitor& monitor, int field, int split_line) {
    monitor.start_frame(field);
    for (int line = 0; line < kPage.lines; ++line) {
      const u8* const row = &codes[line / 10 * kColumns];
      const int first = line == split_line ? 5 : kColumns;
      monitor.draw_teletext({20, line}, row, first);
      if (first < kColumns) monitor.draw_teletext({30, line}, row + first, kColumns - first);
      monitor.end_line();
    }
    monitor.finish_frame();
  };
  Monitor used(kPage);
  for (int field = 0; field < 1500; ++field) {
    // Half are control codes, whose effect runs on along the row and, for height, into the next.
    if (field % 3 == 0)
      codes[random() % codes.size()] = random() % (field % 2 == 0 ? 32 : 256) & 255;
    const auto split_line = static_cast<int>(field / 4 % kPage.lines);
    Monitor fresh(kPage);
    show(fresh, field, split_line);
    show(used, field, split_line);
    ASSERT_TRUE(std::equal(fresh.pixels().begin(), fresh.pixels().end(), used.pixels().begin()))
        << "field " << field;
  }
}

}  // namespace emu::monitor_test
