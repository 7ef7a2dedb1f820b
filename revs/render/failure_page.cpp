#include "revs/render/failure_page.hpp"

#include <algorithm>
#include <string>

#include "revs/render/painter.hpp"

namespace revs {
namespace {

constexpr std::size_t kColumns = Canvas::kSize / Canvas::kCharacter;
constexpr int kLineHeight = 10;
constexpr int kFirstLine = 36;
constexpr std::size_t kLines = 18;

/// The font has only ASCII, so any other character becomes one question mark.
std::string in_ascii(std::string_view text) {
  std::string plain;
  for (const char character : text) {
    const auto byte = static_cast<u8>(character);
    if (byte < 0x80 || byte >= 0xC0) plain += byte < 0x80 ? character : '?';
  }
  return plain;
}

/// Removes one line from the front of `text`, and returns it. The line ends at the last space that
/// fits, if there is one.
std::string_view take_line(std::string_view& text) {
  const std::size_t space = text.size() > kColumns ? text.rfind(' ', kColumns) : text.size();
  const bool whole_words = space != std::string_view::npos;
  const std::string_view line = text.substr(0, whole_words ? space : kColumns);
  text.remove_prefix(std::min(text.size(), line.size() + (whole_words ? 1 : 0)));
  return line;
}

}  // namespace

void draw_failure_page(const Picture& picture, std::string_view reason) {
  for (int y = 0; y < picture.height; ++y)
    fill_pixels(picture.row(y), picture.width, colour::kBlack);
  const Canvas canvas(picture);
  canvas.centred_text(8, "REVS COULD NOT START", colour::kYellow);
  canvas.chequers(0, 20, Canvas::kSize);

  // A long reason usually has a path in its middle and the cause at one end, so the middle is cut.
  std::string plain = in_ascii(reason);
  constexpr std::size_t kRoom = kLines * kColumns * 2 / 3;
  if (plain.size() > kRoom) plain.replace(kRoom / 2, plain.size() - kRoom, "...");
  std::string_view rest = plain;
  for (std::size_t line = 0; line < kLines; ++line)
    canvas.text(0, kFirstLine + static_cast<int>(line) * kLineHeight, take_line(rest),
                colour::kWhite);
  canvas.centred_text(224, "Quit from the frontend's menu", colour::kGreen);
}

}  // namespace revs
