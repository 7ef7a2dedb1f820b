#include "revs/game/page_reader.hpp"

#include <algorithm>
#include <tuple>

#include "emu/os/vdu.hpp"

namespace revs {
namespace {

constexpr std::size_t kColumns = emu::Vdu::kColumns;
constexpr int kRows = emu::Vdu::kRows;
constexpr std::size_t kNameLength = std::tuple_size_v<DriverName>;
constexpr char kControlCode = '\n';
/// Teletext shows this as an arrow, which the game puts before an answer.
constexpr std::string_view kArrow = " ] ";

Bytes screen_of(const Seat& seat) {
  return seat.machine().ram().subspan(emu::Vdu::kScreen, kColumns * kRows);
}

Text line_at(Bytes screen, int row) {
  Text line;
  for (const u8 cell : screen.subspan(row * kColumns, kColumns)) {
    // to_teletext() rotates three character codes, so applying it twice more undoes it.
    const bool text = cell >= ' ' && cell <= '~';
    line << (text ? static_cast<char>(emu::to_teletext(emu::to_teletext(cell))) : kControlCode);
  }
  return line;
}

/// The words of a line, with one space between them.
Text words_of(std::string_view line) {
  Text words;
  bool apart = false;
  for (const char character : line) {
    const bool blank = character == ' ' || character == kControlCode;
    if (!blank && apart && !words.empty()) words << ' ';
    if (!blank) words << character;
    apart = blank;
  }
  return words;
}

/// The game prints the letter O for zero. This changes it back in a number, and leaves other text
/// as it is.
Text with_noughts(std::string_view text) {
  if (text.find_first_not_of("O0123456789:. ") != std::string_view::npos) return text;
  Text number;
  for (const char character : text) {
    if (character != ' ') number << (character == 'O' ? '0' : character);
  }
  return number;
}

bool is_number(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool begins(std::string_view text, std::string_view capitals) {
  const auto same = [](char capital, char letter) { return (capital | 0x20) == (letter | 0x20); };
  return text.size() >= capitals.size() &&
         std::equal(capitals.begin(), capitals.end(), text.begin(), same);
}

/// Parses a row of a table: a position, a name and perhaps a time or points, separated by colour
/// codes.
std::optional<Page::Row> table_row(std::string_view line, const Seat& seat) {
  Page::Row row;
  while (!line.empty()) {
    const std::string_view cell = line.substr(0, line.find(kControlCode));
    line.remove_prefix(std::min(cell.size() + 1, line.size()));
    if (row.key.empty()) {
      row.key = with_noughts(trimmed(cell));
      if (!row.key.empty() && !is_number(row.key)) return std::nullopt;
    } else if (cell.size() >= kNameLength) {
      row.label = trimmed(cell);
      row.value = with_noughts(words_of(line));
      break;
    }
    if (line.empty()) return std::nullopt;
  }
  if (row.key.view().front() == '0') row.key = Text(row.key.view().substr(1));
  // Ten minutes is what the game gives a driver who has set no time.
  if (row.value.view() == "10:00.0") row.value = "NO TIME";
  for (int driver = 0; driver < kDrivers; ++driver) {
    const DriverName name = seat.driver_name(driver);
    if (trimmed(printable(name)) == row.label.view()) row.driver = driver;
  }
  row.chosen = row.driver >= ConstMemory(seat.machine().ram())[at::kLowestPlayerNumber];
  return row;
}

/// Parses a row of a menu: an optional pointer, then a digit key and the words of its choice.
std::optional<Page::Row> menu_row(std::string_view words, ConstMemory memory) {
  const std::size_t key = words.find_first_not_of("> ");
  if (key == std::string_view::npos || !is_number(words.substr(key, 1)) ||
      words.substr(key + 1, 1) != " ")
    return std::nullopt;
  const bool chosen = memory[at::kW] != 0 && memory[at::kG] == words[key] - '0';
  return Page::Row{words.substr(key, 1), words.substr(key + 2), {}, chosen};
}

void fill_in_wings(const Seat& seat, Page& page) {
  const Game& game = seat.game();
  const ConstMemory memory(seat.machine().ram());
  const bool at_rear = game.prompt() == Prompt::kRearWing;
  const bool at_front = game.prompt() == Prompt::kFrontWing;
  Text typed = printable(game.typed());
  if (typed.empty()) typed = "_";
  const int front = at_rear
                        ? std::min<int>(game.prompt_defaults().front_wing, TextField::kHighestWing)
                        : memory[at::kFrontWingSetting];
  page.kind = Page::Kind::kList;
  page.subtitle = "WING SETTINGS, 0 TO 40";
  page.row_count = 0;
  page.add({{}, "REAR", at_rear ? typed : Text() << int{memory[at::kRearWingSetting]}, at_rear});
  page.add({{}, "FRONT", at_front ? typed : Text() << front, at_front});
}

/// Adds a line that is not a row. The first is the title and the next the subtitle. Only a notice
/// keeps the rest.
void add_prose(std::string_view words, Page& page) {
  if (page.title.empty()) {
    page.title = words;
  } else if (page.subtitle.empty()) {
    const std::size_t arrow = words.find(kArrow);
    page.subtitle = words.substr(0, arrow);
    if (arrow != std::string_view::npos) add_prose(words.substr(arrow + kArrow.size()), page);
  } else if (page.kind == Page::Kind::kNotice) {
    page.add({{}, words});
  }
}

}  // namespace

// A prompt that was answered with the game's own keys stays current while the next page is being
// written. So a page is finished only when the screen has also stopped changing.
bool run_to_page(Seat& seat, const SeatContext& seat_context) {
  constexpr Cycles kStep = emu::Machine::kFieldCycles / 4;
  constexpr int kMostSteps = 100;
  emu::SilentLog log;
  std::array<u8, kColumns * kRows> before;
  const Bytes screen = screen_of(seat);
  const Game& game = seat.game();
  for (int step = 0; step < kMostSteps && game.phase() == Phase::kMenus && !game.quick_starting();
       ++step) {
    const Prompt prompt = game.prompt();
    std::copy(screen.begin(), screen.end(), before.begin());
    seat.run(seat.machine().now() + kStep, nullptr, seat_context, log);
    if (prompt != Prompt::kNone && prompt == game.prompt() && game.phase() == Phase::kMenus &&
        std::equal(screen.begin(), screen.end(), before.begin()))
      return true;
  }
  return false;
}

Page read_page(const Seat& seat) {
  const Prompt prompt = seat.game().prompt();
  const bool waits = prompt == Prompt::kPage || prompt == Prompt::kLastTable;
  Page page;
  page.kind = waits ? Page::Kind::kNotice : Page::Kind::kList;
  page.legend = legend_for(prompt);

  bool wings = is_wing(prompt);
  Text above;
  for (int number = 0; number < kRows; ++number) {
    const Text line = line_at(screen_of(seat), number);
    const Text words = words_of(line);
    // Double-height text is written twice, and the legend says what to press.
    const bool repeated = words.view() == above.view();
    above = words;
    if (words.empty()) continue;
    const auto row = waits                   ? table_row(line, seat)
                     : asks_for_text(prompt) ? std::nullopt
                                             : menu_row(words, ConstMemory(seat.machine().ram()));
    if (row) {
      if (waits) page.kind = Page::Kind::kTable;
      page.add(*row);
    } else if (!repeated && !begins(words, "PRESS")) {
      wings = wings || (waits && begins(words, "FRONT"));
      add_prose(words, page);
    }
  }

  if (wings) fill_in_wings(seat, page);
  if (prompt == Prompt::kName) {
    page.kind = Page::Kind::kName;
    page.add({{}, printable(seat.game().typed())});
  }
  if (prompt == Prompt::kMode) {
    // The game's heading here is a pattern of coloured letters.
    page.title = "REVS";
    page.subtitle = "CHOOSE A SESSION";
  }
  return page;
}

}  // namespace revs
