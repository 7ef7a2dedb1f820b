// The overlays by themselves, which need no disc.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "emu/os/builtin_os.hpp"
#include "revs/render/keyboard_overlay.hpp"
#include "revs/render/original/prompt_hint.hpp"
#include "revs/render/overlays.hpp"
#include "tests/support/read_text.hpp"

namespace revs::overlay_test {
namespace {

using emu::Key;
using support::has_text;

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
  int scale;  // the most whole pixels to a dot that fit
  int footer_scale;
};

void PrintTo(const PictureSize& size, std::ostream* out) {
  *out << size.width << "x" << size.height;
}

/// A picture inside a border that nothing may draw on.
class OverlayAt : public testing::TestWithParam<PictureSize> {
 protected:
  static constexpr int kBorder = 4;
  static constexpr Pixel kBackdrop = 0x1234;

  OverlayAt()
      : pitch_(GetParam().width + 2 * kBorder),
        pixels_(pitch_ * (GetParam().height + 2 * kBorder), kBackdrop) {}

  Picture picture() {
    return {&pixels_[kBorder * pitch_ + kBorder], GetParam().width, GetParam().height, pitch_};
  }

  bool reads(const char* text, Pixel ink) {
    return has_text(picture(), text, ink, GetParam().scale);
  }
  bool footer_reads(const char* text) {
    return has_text(picture(), text, colour::kGreen, GetParam().footer_scale);
  }

  void TearDown() override {
    const Picture inside = picture();
    for (int y = 0; y < inside.height; ++y) std::fill_n(inside.row(y), inside.width, kBackdrop);
    EXPECT_TRUE(pixels_ == std::vector<Pixel>(pixels_.size(), kBackdrop)) << "drew on the border";
  }

 private:
  int pitch_;
  std::vector<Pixel> pixels_;
};

TEST_P(OverlayAt, PauseMenuFitsAndIsCrisp) {
  const PauseMenu::Objections objections = {nullptr, "You are not on the track", "Nor this"};
  PauseMenu menu;
  menu.update(pressing(Button::kDown), objections);
  draw_pause_menu(Canvas(picture()), menu, objections);
  EXPECT_TRUE(reads("PITS", colour::kWhite));
  EXPECT_TRUE(reads("RETIRE", colour::kMagenta));
  EXPECT_TRUE(reads("CHANGE TRACK", colour::kYellow));
  EXPECT_TRUE(reads("You are not on the track", colour::kMagenta));
  EXPECT_TRUE(footer_reads("A: choose  B: resume"));
}

TEST_P(OverlayAt, KeyboardFitsAndIsCrisp) {
  draw_keyboard(Canvas(picture()), {}, false);
  for (const char* label : {"CPY", "BRK", "CTRL", "CAPS", "DEL"}) {
    EXPECT_TRUE(reads(label, colour::kWhite)) << label;
  }
  EXPECT_TRUE(footer_reads("A:key X:space Y:del B:close"));
}

TEST_P(OverlayAt, PromptHintMarksTheCellBeforeTheCursor) {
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
  draw_prompt_hint(picture(), Prompt::kName, machine.display());
  EXPECT_TRUE(footer_reads("D-pad: letters  A/RETURN: OK"));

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

INSTANTIATE_TEST_SUITE_P(Sizes, OverlayAt,
                         testing::Values(PictureSize{320, 240, 1, 1}, PictureSize{427, 240, 1, 1},
                                         PictureSize{480, 500, 2, 2}, PictureSize{853, 480, 2, 2},
                                         PictureSize{1280, 720, 3, 3},
                                         PictureSize{3840, 1080, 4, 5}),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace revs::overlay_test
