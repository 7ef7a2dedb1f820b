// Prints the core's options as Markdown tables, for scripts/write-docs to put in the manual.

#include <algorithm>
#include <cctype>
#include <iostream>

#include "revs/options/option.hpp"

namespace {

/// A long run of evenly spaced numbers is given by its ends.
std::string values_of(const revs::Option& option) {
  constexpr std::size_t kLongestList = 8;
  const auto code = [](const revs::Choice& choice) { return '`' + choice.value + '`'; };
  const auto& choices = option.choices;
  const int step = choices[1].number - choices[0].number;
  const int span = step * static_cast<int>(choices.size() - 1);
  if (choices.size() > kLongestList &&
      choices.front().value == std::to_string(choices.back().number - span)) {
    return code(choices.front()) + " to " + code(choices.back()) +
           (step == 1 ? "" : ", in steps of " + std::to_string(step));
  }
  std::string list;
  for (const revs::Choice& choice : choices) list += (list.empty() ? "" : ", ") + code(choice);
  return list;
}

/// The option's name in the core's own menus, which have room only for a short one.
std::string menu_name(const revs::Option& option) {
  const std::string_view label = option.label;
  const std::string_view short_label = option.row.label;
  const auto is_capital_of = [](char letter, char capital) {
    return std::toupper(letter) == capital;
  };
  const bool is_alike = std::search(label.begin(), label.end(), short_label.begin(),
                                    short_label.end(), is_capital_of) != label.end();
  return is_alike ? "" : " (" + std::string(short_label) + ')';
}

}  // namespace

int main() {
  const auto categories = revs::option_categories();
  for (std::size_t place = 0; place < categories.size(); ++place) {
    std::cout << "\n### " << categories[place].label << "\n\n"
              << categories[place].help << "\n\n"
              << "| Option | Key | Default | Values | What it does |\n|---|---|---|---|---|\n";
    for (const revs::Option& option : revs::option_table()) {
      if (static_cast<std::size_t>(option.category) != place) continue;
      std::cout << "| " << option.label << menu_name(option) << " | `" << option.key << "` | `"
                << option.default_choice().value << "` | " << values_of(option) << " | "
                << option.help << " |\n";
    }
  }
  std::cout << '\n';
}
