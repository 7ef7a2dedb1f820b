// What all pages are built from.
#pragma once

#include "revs/model/page.hpp"
#include "revs/render/ui/easel.hpp"

namespace revs::ui {

constexpr auto kMixed = Lettering::Case::kMixed;

/// The height of a picture, in the units of a page's easel.
constexpr int kPageLines = 256;

// In units.
constexpr int kMargin = 8;
constexpr int kSmall = 7;
constexpr int kMedium = 9;
constexpr int kLarge = 11;
constexpr int kLine = 13;

/// Pages keep to the left of a wide picture, to leave the race in view.
inline int page_left(const Easel& u) { return u(kMargin) + (u.width() - u(Easel::kWidth)) / 8; }
inline int legend_top(const Easel& u) { return u.height() - u(kMargin + kLine - 2); }

/// A slab as wide as its text, or as `least`. Returns it.
Plate draw_label(const Easel& u, Plate least, std::string_view text, const Lettering& lettering,
                 Rgb paper);
/// Three squares by four, leaning as a slab does.
void draw_chequers(const Easel& u, int left, int top, int height);
/// As much of the text as fits a width, in small letters.
std::string_view clipped(const Easel& u, std::string_view text, int width);
/// A sentence that explains the page, unless it is empty.
void draw_note(const Easel& u, std::string_view text, int top);
/// Says what the controls do: along the bottom, or from the row `top`.
void draw_legend(const Easel& u, const Legend& legend, InputStyle style,
                 std::optional<int> top = {});
void draw_table_row(const Easel& u, const Page::Row& row, const Plate& plate);

}  // namespace revs::ui
