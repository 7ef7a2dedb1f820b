// The drawn keyboard, the menu and the text cursor by themselves, which need no disc.
#include "revs/render/ui/menu_drawing.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "emu/os/builtin_os.hpp"
#include "revs/render/original/text_cursor.hpp"
#include "revs/render/ui/keyboard_drawing.hpp"
#include "revs/render/ui/page_parts.hpp"
#include "tests/revs/menu/menu_bench.hpp"
#include "tests/support/lettering.hpp"

namespace revs::menu_drawing_test {
namespace {

using emu::Key;

MenuInput pressing(Button button) {
  Controls controls;
  controls.pads[0].buttons = mask(button);
  MenuInput input;
  input.update(controls);
  return input;
}

/// The key that A presses, or that it adds to SPACE. SHIFT and CTRL do the latter.
Key key_under_cursor(ScreenKeyboard keyboard) {
  emu::Keyboard keys = keyboard.update(pressing(Button::kA));
  if (keys == emu::Keyboard{}) keys = keyboard.update(pressing(Button::kX));
  int number = 0;
  while (number < 0x80 && !keys.pressed(static_cast<Key>(number))) ++number;
  return static_cast<Key>(number);
}

TEST(ScreenKeyboard, TheDpadReachesEveryKeyInTheMatrix) {
  std::map<Key, ScreenKeyboard> reached;
  for (std::vector<ScreenKeyboard> next = {ScreenKeyboard()}; !next.empty();) {
    const ScreenKeyboard here = next.back();
    next.pop_back();
    if (!reached.emplace(key_under_cursor(here), here).second) continue;
    for (const Button way : {Button::kUp, Button::kDown, Button::kLeft, Button::kRight}) {
      next.emplace_back(here).update(pressing(way));
    }
  }
  for (int row = 0; row < emu::Keyboard::kRows; ++row) {
    // The rest of row 0 is the start-up links.
    for (int column = 0; column < (row == 0 ? 2 : emu::Keyboard::kColumns); ++column) {
      EXPECT_EQ(reached.count(emu::Keyboard::key_at(row, column)), 1U) << row << ", " << column;
    }
  }
}

TEST(ScreenKeyboard, HoldsAKeyForAsLongAsAIsHeld) {
  ScreenKeyboard keyboard;
  Controls controls;
  controls.pads[0].buttons = mask(Button::kA);
  MenuInput input;
  for (int frame = 0; frame < 50; ++frame) {
    input.update(controls);
    ASSERT_TRUE(keyboard.update(input).pressed(Key::kQ));
  }
  keyboard.update({});
  EXPECT_FALSE(keyboard.update({}).pressed(Key::kQ));
}

struct PictureSize {
  int width;
  int height;
};

void PrintTo(const PictureSize& size, std::ostream* out) {
  *out << size.width << "x" << size.height;
}

/// A picture inside a border that nothing may draw on.
class DrawingAt : public testing::TestWithParam<PictureSize> {
 protected:
  static constexpr int kBorder = 4;
  static constexpr Pixel kBackdrop = 0x1234;

  DrawingAt()
      : pitch_(GetParam().width + 2 * kBorder),
        pixels_(pitch_ * (GetParam().height + 2 * kBorder), kBackdrop) {}

  Picture picture() {
    return {&pixels_[kBorder * pitch_ + kBorder], GetParam().width, GetParam().height, pitch_};
  }

  ui::Graphics gfx() { return {masks_, picture(), ui::kPageHeight}; }
  void clear() {
    const Picture inside = picture();
    for (int y = 0; y < inside.height; ++y) std::fill_n(inside.row(y), inside.width, kBackdrop);
  }
  bool has_colour(Rgb colour) const {
    return std::find(pixels_.begin(), pixels_.end(), to_pixel(colour)) != pixels_.end();
  }

  void TearDown() override {
    clear();
    EXPECT_TRUE(pixels_ == std::vector<Pixel>(pixels_.size(), kBackdrop)) << "drew on the border";
  }

 private:
  ui::MaskCache masks_;
  int pitch_;
  std::vector<Pixel> pixels_;
};

TEST_P(DrawingAt, EveryPageOfTheMenuFits) {
  support::MenuBench bench;
  ui::HudMap map;
  for (const PageDefinition& page : page_table()) {
    bench.menu.start_at(page.id);
    clear();
    ui::draw_menu(gfx(), bench.page(), InputStyle::kPad, map, nullptr);
    EXPECT_TRUE(has_colour(ui::ink::kWhite)) << page.title;
  }
}

TEST_P(DrawingAt, TheKeyboardFitsAtEitherEndAndForEveryTask) {
  const PadKeys keys;
  Typist typist;
  for (const Typist::Task task :
       {Typist::Task::kTyping, Typist::Task::kChoosingKey, Typist::Task::kAwaitingButton}) {
    typist.task = task;
    for (const bool at_top : {false, true}) {
      clear();
      ui::draw_keyboard(gfx(), typist, &keys, at_top, InputStyle::kPad);
      EXPECT_TRUE(has_colour(ui::ink::kYellow)) << "the cursor";
    }
  }
}

TEST(DrawnKeyboard, HasItsLongLabelsWholeAtTheSmallestSize) {
  support::OwnPicture own(320, 240);
  ui::MaskCache masks;
  ui::draw_keyboard({masks, own.picture, ui::kPageHeight}, {}, nullptr, false, InputStyle::kPad);
  for (const char* label : {"CPY", "BRK", "CTRL", "CAPS", "DEL"})
    EXPECT_TRUE(
        support::has_lettering(own.picture, label, {ui::kSmall, ui::ink::kWhite}, ui::ink::kSlate))
        << label;
}

TEST_P(DrawingAt, TheTextCursorMarksTheCellBeforeTheCursor) {
  emu::Machine machine(emu::os::make_rom());
  emu::BuiltinOs().boot(machine);
  constexpr int kColumn = 39;  // the last, where the marks come nearest to the border
  constexpr int kRow = 16;
  constexpr int kCursor = 0x2800 + kRow * 40 + kColumn + 1;
  for (const auto& [reg, value] : {std::pair(emu::Crtc6845::kCursorHigh, emu::high_byte(kCursor)),
                                   std::pair(emu::Crtc6845::kCursorLow, emu::low_byte(kCursor))}) {
    machine.write(emu::Machine::kCrtc, reg);
    machine.write(emu::Machine::kCrtc + 1, value);
  }
  draw_text_cursor(picture(), machine.display().crtc());

  const Picture page = picture();
  std::set<std::pair<int, int>> cells;
  for (int y = 0; y < page.height; ++y) {
    for (int x = 0; x < page.width; ++x) {
      if (page.row(y)[x] != colour::kYellow) continue;
      cells.emplace(((x + 1) * 40 - 1) / page.width, ((y + 1) * 25 - 1) / page.height);
    }
  }
  EXPECT_EQ(cells, (decltype(cells){{kColumn, kRow - 1}, {kColumn, kRow + 1}}));
}

INSTANTIATE_TEST_SUITE_P(Sizes, DrawingAt,
                         testing::Values(PictureSize{320, 240}, PictureSize{427, 240},
                                         PictureSize{480, 500}, PictureSize{853, 480},
                                         PictureSize{1280, 720}, PictureSize{3840, 1080}),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace revs::menu_drawing_test
