#include "tools/circuit/text.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <clocale>
#include <cmath>
#include <cstdio>

namespace circuit {
namespace {

/// Returns as much of the text as could be converted.
std::string convert(std::string_view text, const char* from, const char* to) {
  constexpr std::size_t kMostGrowth = 4;
  std::string input(text);
  std::string output(kMostGrowth * text.size(), '\0');
  char* in = input.data();
  char* out = output.data();
  std::size_t in_left = input.size();
  std::size_t out_left = output.size();
  iconv_t converter = iconv_open(to, from);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return input;
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  output.resize(output.size() - out_left);
  return output;
}

bool is_control(char letter) { return (letter >= 0 && letter < ' ') || letter == '\x7F'; }

}  // namespace

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpaces(" \t\r\n\0\x1A", 6);  // DOS ends a file with the last.
  text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
  return text.substr(0, text.find_last_not_of(kSpaces) + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::optional<double> to_number(std::string_view text) {
  text = trimmed(text);
  if (text.size() > 1 && text[0] == '+' && text[1] != '-') text.remove_prefix(1);
  double number = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc() || stop != end || !std::isfinite(number)) return std::nullopt;
  return number;
}

std::string decimal(double number, int places) {
  constexpr double kTooLongToSpell = 1e12;
  std::array<char, 40> text{};
  std::snprintf(text.data(), text.size(), std::abs(number) < kTooLongToSpell ? "%.*f" : "%.*e",
                places, number);
  return text.data();
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongest = 48;
  std::string shown(text.substr(0, kLongest));
  std::replace_if(shown.begin(), shown.end(), is_control, '?');
  return '"' + shown + (text.size() > kLongest ? "...\"" : "\"");
}

std::string line_at(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return "line " + std::to_string(1 + std::count(before.begin(), before.end(), '\n'));
}

std::string to_utf8(std::string_view bytes) {
  if (bytes.substr(0, 2) == "\xFF\xFE" || bytes.substr(0, 2) == "\xFE\xFF")
    return convert(bytes, "UTF-16", "UTF-8");
  return std::string(bytes.substr(bytes.substr(0, 3) == "\xEF\xBB\xBF" ? 3 : 0));
}

std::string to_ascii(std::string_view name) {
  // iconv takes its rules for removing accents from the locale, so use one that is the same for
  // all.
  std::setlocale(LC_CTYPE, "C.UTF-8");
  const bool asks = name.find('?') != std::string_view::npos;
  std::string ascii;
  for (char letter : convert(name, "UTF-8", "ASCII//TRANSLIT//IGNORE")) {
    if (letter == '?' && !asks) continue;  // This stands for a character that ASCII lacks.
    if (letter < ' ' || letter > '~') letter = ' ';
    if (letter != ' ' || (!ascii.empty() && ascii.back() != ' ')) ascii += letter;
  }
  return std::string(trimmed(ascii));
}

}  // namespace circuit
