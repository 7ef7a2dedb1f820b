#include "revs/render/track_page.hpp"

#include <algorithm>

#include "revs/model/teletext_page.hpp"

namespace revs {

void draw_track_page(const TrackMenu& menu, const std::vector<Track>& tracks, Span<u8> ram) {
  constexpr int kTracksPerPage = TrackMenu::kTracksPerPage;
  TeletextPage page(ram);
  page.clear();
  page.title("R E V S");
  page.at(12, 6).put({TeletextPage::kCyan}).text("CHOOSE A TRACK");

  const int first = menu.cursor() - menu.cursor() % kTracksPerPage;
  const int left = static_cast<int>(tracks.size()) - first;
  for (int line = 0; line < std::min(left, kTracksPerPage); ++line) {
    const bool chosen = first + line == menu.cursor();
    page.at(5, 8 + 2 * line)
        .put({chosen ? TeletextPage::kRed : TeletextPage::kBlue, TeletextPage::kNewBackground,
              TeletextPage::kCyan})
        .put({emu::low_byte('1' + line), ' ', ' ', TeletextPage::kBlackBackground})
        .put({chosen ? TeletextPage::kWhite : TeletextPage::kYellow})
        .text(tracks[first + line].name);
  }
  if (left > kTracksPerPage) page.at(12, 22).put({TeletextPage::kCyan}).text("more below");
  page.at(6, 24).put({TeletextPage::kGreen}).text("D-pad: choose  A/SPACE: OK");
}

}  // namespace revs
