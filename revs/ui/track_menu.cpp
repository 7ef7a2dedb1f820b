#include "revs/ui/track_menu.hpp"

#include <algorithm>
#include <array>

#include "revs/model/teletext_page.hpp"

namespace revs {
namespace {

constexpr int kTracksPerPage = 7;

}  // namespace

std::optional<std::size_t> TrackMenu::update(const std::vector<Track>& tracks,
                                             const MenuInput& input, Span<u8> ram) {
  using emu::Key;
  constexpr std::array<Key, kTracksPerPage> kDigits = {Key::k1, Key::k2, Key::k3, Key::k4,
                                                       Key::k5, Key::k6, Key::k7};
  const int count = static_cast<int>(tracks.size());
  int cursor = cursor_ % count;
  for (int line = 0; line < kTracksPerPage; ++line) {
    const int track = cursor - cursor % kTracksPerPage + line;
    if (input.pressed(kDigits[line]) && track < count) cursor = track;
  }
  if (input.pressed(Button::kUp) || input.pressed(Key::kUp)) cursor += count - 1;
  if (input.pressed(Button::kDown) || input.pressed(Key::kDown)) ++cursor;
  cursor_ = static_cast<u16>(cursor % count);

  draw(tracks, ram);
  if (input.pressed(Button::kA) || input.pressed(Key::kSpace) || input.pressed(Key::kReturn)) {
    return cursor_;
  }
  return std::nullopt;
}

void TrackMenu::draw(const std::vector<Track>& tracks, Span<u8> ram) const {
  using Page = TeletextPage;
  Page page(ram);
  page.clear();
  page.title("R E V S");
  page.at(12, 6).put({Page::kCyan}).text("CHOOSE A TRACK");

  const int first = cursor_ - cursor_ % kTracksPerPage;
  const int left = static_cast<int>(tracks.size()) - first;
  for (int line = 0; line < std::min(left, kTracksPerPage); ++line) {
    const bool chosen = first + line == cursor_;
    page.at(5, 8 + 2 * line)
        .put({chosen ? Page::kRed : Page::kBlue, Page::kNewBackground, Page::kCyan})
        .put({emu::low_byte('1' + line), ' ', ' ', Page::kBlackBackground})
        .put({chosen ? Page::kWhite : Page::kYellow})
        .text(tracks[first + line].name);
  }
  if (left > kTracksPerPage) page.at(12, 22).put({Page::kCyan}).text("more below");
  page.at(6, 24).put({Page::kGreen}).text("D-pad: choose  A/SPACE: OK");
}

}  // namespace revs
