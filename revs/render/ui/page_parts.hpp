// The sizes and small pieces that every page shares, so that the core's menus (menu_drawing.hpp),
// the game's own pages (pages.hpp) and the overlays look alike.
#pragma once

#include "revs/model/page.hpp"
#include "revs/render/ui/graphics.hpp"

namespace revs::ui {

constexpr auto kMixed = TextStyle::Case::kMixed;

/// Pages are laid out for a picture that is this many units high.
constexpr int kPageHeight = 256;

// These are in units.
constexpr int kMargin = 8;
constexpr int kSmall = 7;  // three sizes of text
constexpr int kMedium = 9;
constexpr int kLarge = 11;
constexpr int kTextRow = 13;  // the height of a box that holds one line of text

/// Pages keep to the left of a wide picture, to leave the race in view.
inline int page_left(const Graphics& gfx) {
  return gfx.px(kMargin) + (gfx.width() - gfx.px(Graphics::kWidth)) / 8;
}
inline int legend_top(const Graphics& gfx) { return gfx.height() - gfx.px(kMargin + kTextRow - 2); }

/// Draws text on a slanted box, which is `least` widened to fit the text. Returns that box.
Rect draw_label(const Graphics& gfx, Rect least, std::string_view text, const TextStyle& text_style,
                Rgb background);
/// Draws a patch of chequered flag, three squares wide and four high, which leans as a slanted box
/// does.
void draw_chequers(const Graphics& gfx, int left, int top, int height);
/// Returns as much of the text as fits `width` pixels at the size kSmall.
std::string_view clipped(const Graphics& gfx, std::string_view text, int width);
/// Draws a sentence that explains the page. It draws nothing for empty text.
void draw_note(const Graphics& gfx, std::string_view text, int top);
/// Draws the legend, which says what each control does. It goes along the bottom unless `top` is
/// given.
void draw_legend(const Graphics& gfx, const Legend& legend, InputStyle style,
                 std::optional<int> top = {});
void draw_table_row(const Graphics& gfx, const Page::Row& row, const Rect& rect);

}  // namespace revs::ui
