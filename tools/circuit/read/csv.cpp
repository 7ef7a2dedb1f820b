// Reads a table of points, as typed or as saved by a spreadsheet or a data logger. With no header,
// the columns are metres east, metres north, and then either the road's width or its widths to the
// right and the left. A header may name them in any order, and add heights or use degrees.
#include <algorithm>
#include <array>
#include <cctype>

#include "tools/circuit/read/drawing.hpp"
#include "tools/circuit/text.hpp"

namespace circuit {
namespace {

using Cells = std::vector<std::string>;

/// The first point must be within this many rows, and the decimal mark is judged from as many.
constexpr std::size_t kRowsToJudge = 2000;
constexpr std::size_t kMostColumns = 200;

struct Row {
  std::string_view text;  ///< Without the mark of a comment.
  int number;
  bool comment;

  [[noreturn]] void refuse(const std::string& why) const {
    throw Refusal("line " + std::to_string(number) + ": " + why);
  }
};

/// A spreadsheet's errors begin with # too, but stand for a missing number.
bool is_comment(std::string_view row) {
  for (const std::string_view error : {"#N/A", "#VALUE!", "#REF!", "#DIV/0!", "#NUM!", "#NAME?"}) {
    if (row.substr(0, error.size()) == error) return false;
  }
  return row[0] == '#' || row[0] == '%' || row.substr(0, 2) == "//";
}

std::vector<Row> split_rows(std::string_view text) {
  const char ending = text.find('\n') == std::string_view::npos ? '\r' : '\n';
  std::vector<Row> rows;
  for (int number = 1; !text.empty(); ++number) {
    std::string_view row = text.substr(0, text.find(ending));
    text.remove_prefix(std::min(row.size() + 1, text.size()));
    const std::string_view content = trimmed(row);
    if (content.empty()) continue;
    const bool comment = is_comment(content);
    if (comment) row = content.substr(std::min(content.find_first_not_of("#%/"), content.size()));
    rows.push_back({row, number, comment});
    if (rows.size() > kMostPoints + kRowsToJudge)
      throw Refusal("it has more than " + std::to_string(kMostPoints) + " rows, the limit");
  }
  return rows;
}

/// A space as the separator stands for any run of spaces and tabs.
Cells split_cells(std::string_view row, char separator) {
  Cells cells(1);
  bool quoted = false;
  for (const char letter : separator == ' ' ? trimmed(row) : row) {
    const bool separates = letter == separator || (separator == ' ' && letter == '\t');
    if (letter == '"') {
      quoted = !quoted;
    } else if (quoted || !separates) {
      cells.back() += letter;
    } else if (cells.size() == kMostColumns) {
      break;
    } else if (separator != ' ' || !cells.back().empty()) {
      cells.emplace_back();
    }
  }
  return cells;
}

/// Removes what spreadsheets and typists put in or round a number, apart from points and commas.
std::string bare_number(std::string_view cell) {
  constexpr std::array<std::array<std::string_view, 2>, 6> kSwaps = {
      {{"\u2212", "-"}, {"\u00A0", " "}, {"\u202F", " "}, {"\u2019", ""}, {"'", ""}, {"°", ""}}};
  constexpr std::size_t kLongestNumber = 400;
  std::string text(trimmed(cell.substr(0, cell.find(" #"))).substr(0, kLongestNumber));
  for (const auto& [from, to] : kSwaps) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from))
      text.replace(at, from.size(), to);
  }
  if (!text.empty() && text.back() == 'm') text.pop_back();
  return std::string(trimmed(text));
}

/// Whatever is not the decimal mark may group the digits before it, but only in threes.
std::optional<double> cell_number(std::string_view cell, char decimal_mark) {
  std::string text = bare_number(cell);
  const std::string groupers = decimal_mark == '.' ? ", " : ". ";
  for (std::size_t at = 0; (at = text.find_first_of(groupers)) != std::string::npos;) {
    const std::size_t end = std::min(text.find_first_not_of("0123456789", at + 1), text.size());
    const bool groups = end == at + 4 && at > 0 && text[0] != '0' && at < text.find(decimal_mark);
    if (!groups) return std::nullopt;
    text.erase(at, 1);
  }
  if (!text.empty() && (text.front() == ',' || text.back() == ',')) return std::nullopt;
  std::replace(text.begin(), text.end(), ',', '.');
  return to_number(text);
}

bool is_number(const std::string& cell) { return cell_number(cell, '.') || cell_number(cell, ','); }
bool is_data(const Cells& cells) {
  return std::count_if(cells.begin(), cells.end(), is_number) > 1;
}

char choose_separator(const std::vector<Row>& rows) {
  constexpr std::size_t kRowsToTry = 200;
  char best = ',';
  int most = 0;
  // The comma loses a tie, because it may be the decimal mark.
  for (const char separator : {'\t', ';', '|', ' ', ','}) {
    int count = 0;
    for (std::size_t i = 0; i < rows.size(); i += 1 + rows.size() / kRowsToTry)
      count += !rows[i].comment && is_data(split_cells(rows[i].text, separator)) ? 1 : 0;
    if (count > most) best = separator;
    most = std::max(most, count);
  }
  return best;
}

enum Quantity { kEast, kNorth, kLongitude, kLatitude, kHeight, kWidth, kRight, kLeft, kQuantities };

struct Column {
  std::size_t index;
  double metres_per_unit = 1;
};
using Columns = std::array<std::optional<Column>, kQuantities>;

/// " x m " from "X (m)" or "x_m".
std::string heading_words(std::string_view heading) {
  std::string words = ' ' + lower_case(heading) + ' ';
  for (char& letter : words) {
    if (letter < 'a' || letter > 'z') letter = ' ';
  }
  return words;
}

Columns read_header(const Cells& cells) {
  struct Word {
    const char* text;
    Quantity quantity;
  };
  // The first that matches counts, so that "width right" is not taken for the whole width.
  static constexpr std::array<Word, 19> kWords = {{{" right ", kRight},
                                                   {" left ", kLeft},
                                                   {" width ", kWidth},
                                                   {" w ", kWidth},
                                                   {" lon ", kLongitude},
                                                   {" lng ", kLongitude},
                                                   {" long ", kLongitude},
                                                   {" longitude ", kLongitude},
                                                   {" lat ", kLatitude},
                                                   {" latitude ", kLatitude},
                                                   {" x ", kEast},
                                                   {" east", kEast},
                                                   {" y ", kNorth},
                                                   {" north", kNorth},
                                                   {" z ", kHeight},
                                                   {" height ", kHeight},
                                                   {" ele", kHeight},
                                                   {" alt", kHeight},
                                                   {" up ", kHeight}}};
  constexpr double kMetresInFoot = 0.3048;
  Columns columns;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const std::string words = heading_words(cells[index]);
    const auto has = [&](const char* word) { return words.find(word) != std::string::npos; };
    const auto* const word = std::find_if(kWords.begin(), kWords.end(),
                                          [&](const Word& each) { return has(each.text); });
    const bool motion = has(" acc") || has(" g ") || has(" speed ") || has(" vel");
    if (word == kWords.end() || motion || columns[word->quantity]) continue;
    Column column{index};
    if (has(" ft ") || has(" feet ")) column.metres_per_unit = kMetresInFoot;
    if (has(" km ")) column.metres_per_unit = 1000;
    columns[word->quantity] = column;
  }
  return columns;
}

/// Counts numbers by what they show of a file's decimal mark.
struct DecimalEvidence {
  void add(const std::string& text, bool coordinate) {
    const std::optional<double> by_point = cell_number(text, '.');
    const std::optional<double> by_comma = cell_number(text, ',');
    points += by_point && !by_comma ? 1 : 0;
    commas += by_comma && !by_point ? 1 : 0;
    if (!by_point || !by_comma || !coordinate) return;
    whole += *by_point == *by_comma ? 1 : 0;
    doubtful_commas += text.find(',') != std::string::npos ? 1 : 0;
  }

  int points = 0;
  int commas = 0;
  int doubtful_commas = 0;  ///< Coordinates such as 1,234.
  int whole = 0;            ///< Coordinates with no mark, among which that is likely to be 1234.
};

class CsvReader {
 public:
  explicit CsvReader(std::string_view text)
      : rows_(split_rows(text)), separator_(choose_separator(rows_)) {}

  Drawing read() {
    find_columns();
    choose_decimal_mark();
    drawing_.begin_line("");
    // Words after the last point are a footer, but words among the points are a mistake.
    const Row* stray = nullptr;
    for (const Row& row : rows_) {
      if (row.comment || row.text == header_) continue;
      const Cells cells = split_cells(row.text, separator_);
      if (row.text.find_first_not_of(",;|\" \t\r") == std::string_view::npos) continue;
      if (!is_number(cell(cells, kEast)) && !is_number(cell(cells, kNorth))) {
        const bool no_fix = named_ && is_data(cells);
        if (!stray && !no_fix) stray = &row;
        continue;
      }
      if (stray) stray->refuse(in_quotes(trimmed(stray->text)) + " is not a point");
      add_point(row, cells);
    }
    return std::move(drawing_);
  }

 private:
  /// Looks for a header, which may be in a comment, and drops the rows before the first point.
  void find_columns() {
    auto first = rows_.begin();
    const auto last = first + static_cast<std::ptrdiff_t>(std::min(rows_.size(), kRowsToJudge));
    for (; first != last; ++first) {
      const Cells cells = split_cells(first->text, separator_);
      if (!first->comment && is_data(cells)) break;
      const Columns columns = read_header(cells);
      if ((columns[kEast] && columns[kNorth]) || (columns[kLongitude] && columns[kLatitude])) {
        columns_ = columns;
        named_ = true;
        header_ = first->text;
      }
    }
    if (first == last)
      throw Refusal("no row has two numbers, for metres east and north, such as 12.5,40");
    if (first != rows_.begin() && is_faulty_point(first[-1])) {
      if (!named_) first[-1].refuse(in_quotes(trimmed(first[-1].text)) + " is not a point");
      --first;
    }
    rows_.erase(rows_.begin(), first);
    if (!named_) assume_columns(split_cells(rows_[0].text, separator_));
    if (columns_[kLongitude] && columns_[kLatitude]) {
      drawing_.units = Drawing::Units::kDegrees;
      columns_[kEast] = columns_[kLongitude];
      columns_[kNorth] = columns_[kLatitude];
    }
  }

  /// Whether a row just above the first good point is a bad one, rather than a title.
  bool is_faulty_point(const Row& row) const {
    const Cells cells = split_cells(row.text, separator_);
    return !row.comment && row.text != header_ && separator_ != ' ' && cells.size() > 1 &&
           (is_number(cells[0]) || is_number(cells[1]));
  }

  void assume_columns(const Cells& cells) {
    std::vector<Column> numeric;
    for (std::size_t index = 0; index < cells.size(); ++index) {
      if (is_number(cells[index])) numeric.push_back({index});
    }
    if (numeric.size() > 4) rows_[0].refuse(std::string("there are over four numbers") + kAdvice);
    columns_[kEast] = numeric[0];
    columns_[kNorth] = numeric[1];
    if (numeric.size() > 2) columns_[numeric.size() == 3 ? kWidth : kRight] = numeric[2];
    if (numeric.size() > 3) columns_[kLeft] = numeric[3];
  }

  /// "1,234" can be read both ways, so the numbers that cannot be decide.
  void choose_decimal_mark() {
    DecimalEvidence seen;
    for (std::size_t i = 0; i < rows_.size(); i += 1 + rows_.size() / kRowsToJudge) {
      const Cells cells = split_cells(rows_[i].comment ? "" : rows_[i].text, separator_);
      for (const Quantity quantity : {kEast, kNorth, kHeight, kWidth, kRight, kLeft})
        seen.add(cell(cells, quantity), quantity <= kNorth);
    }
    const bool in_doubt = seen.points + seen.commas == 0 && seen.doubtful_commas > 0;
    if (in_doubt && 4 * seen.whole > seen.doubtful_commas) {
      throw Refusal(
          "a comma as in 1,234 could mark decimals or thousands. Save the numbers without "
          "thousands separators");
    }
    decimal_mark_ = seen.commas > seen.points || in_doubt ? ',' : '.';
  }

  std::string cell(const Cells& cells, Quantity quantity) const {
    const std::optional<Column>& column = columns_[quantity];
    return column && column->index < cells.size() ? cells[column->index] : "";
  }

  /// Returns nothing for an empty cell.
  std::optional<double> value(const Row& row, const Cells& cells, Quantity quantity) const {
    const std::string text = cell(cells, quantity);
    const std::optional<Column>& column = columns_[quantity];
    if (!column) return std::nullopt;
    if (const auto number = cell_number(text, decimal_mark_))
      return *number * column->metres_per_unit;
    const bool has_digit = text.find_first_of("0123456789") != std::string::npos;
    if (quantity > kNorth && !has_digit) return std::nullopt;  // such as "n/a"
    row.refuse("column " + std::to_string(column->index + 1) + " should be a number such as 12" +
               decimal_mark_ + "5, not " + in_quotes(trimmed(text)));
  }

  void add_point(const Row& row, const Cells& cells) {
    constexpr double kWidestMetres = 60;
    DrawnPoint point;
    point.at = {value(row, cells, kEast).value_or(0), value(row, cells, kNorth).value_or(0)};
    point.height = value(row, cells, kHeight);
    point.width = value(row, cells, kWidth);
    const std::optional<double> right = value(row, cells, kRight);
    const std::optional<double> left = value(row, cells, kLeft);
    if (right && left) point.width = *right + *left;
    if (point.width && (*point.width < 0 || *point.width > kWidestMetres))
      row.refuse(decimal(*point.width, 1) + " m cannot be the width of a road" + kAdvice);
    if (drawing_.units == Drawing::Units::kDegrees && point.at == Point()) return;  // no fix yet
    if (const auto fault = drawing_.add(point)) row.refuse(*fault);
  }

  static constexpr const char* kAdvice =
      ". Name the columns in a header, from x, y, lon, lat, width and height";

  std::vector<Row> rows_;
  char separator_;
  char decimal_mark_ = '.';
  Columns columns_;
  bool named_ = false;
  std::string_view header_;
  Drawing drawing_;
};

}  // namespace

Drawing read_csv(std::string_view text) { return CsvReader(text).read(); }

}  // namespace circuit
