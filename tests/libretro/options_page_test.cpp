// docs/options.md and info/revs.md against the options that the core declares.
#include <gmock/gmock.h>

#include <map>
#include <set>
#include <sstream>

#include "tests/support/core_rig.hpp"
#include "tools/headless/frontend/files.hpp"

namespace libretro::options_page_test {
namespace {

std::string read_page(const std::string& path) {
  const auto root = std::filesystem::path(REVS_INFO_FILE).parent_path().parent_path();
  return headless::read_text((root / path).string());
}

/// The page's table rows, by the key in their first cell.
std::map<std::string, std::string> documented_options() {
  std::istringstream page(read_page("docs/options.md"));
  std::map<std::string, std::string> rows;
  for (std::string line; std::getline(page, line);) {
    if (line.rfind("| `revs_", 0) == 0) rows[line.substr(3, line.find('`', 3) - 3)] = line;
  }
  return rows;
}

std::set<std::string> quoted_words(const std::string& text) {
  std::istringstream stream(text);
  std::set<std::string> words;
  for (std::string word; std::getline(stream, word, '`') && std::getline(stream, word, '`');) {
    words.insert(word);
  }
  return words;
}

TEST(OptionsPage, HasARowForEachOptionWithItsNameValuesAndDefaultAndNoOthers) {
  const auto frontend = support::make_frontend();
  ASSERT_FALSE(frontend->options().table().empty());
  auto rows = documented_options();
  for (const headless::Option& option : frontend->options().table()) {
    SCOPED_TRACE(option.key);
    const std::string& row = rows[option.key];
    const std::string start = "| `" + option.key + "` | " + option.description + " |";
    EXPECT_THAT(row, testing::StartsWith(start));
    if (row.rfind(start, 0) != 0) continue;
    const std::string cell = row.substr(start.size(), row.find('|', start.size()) - start.size());
    EXPECT_THAT(cell, testing::HasSubstr("**`" + option.default_value + "`**"));

    // A range gives only its ends and its default.
    const bool range = cell.find(" to ") != std::string::npos;
    const std::set<std::string> ends = {option.values.front(), option.values.back(),
                                        option.default_value};
    const std::set<std::string> all(option.values.begin(), option.values.end());
    EXPECT_EQ(quoted_words(cell), range ? ends : all);
    rows.erase(option.key);
  }
  EXPECT_THAT(rows, testing::IsEmpty());
}

TEST(OptionsPage, LibretrosListsEachOptionWithItsDefault) {
  const auto frontend = support::make_frontend();
  ASSERT_FALSE(frontend->options().table().empty());
  const std::string page = read_page("info/revs.md");
  for (const headless::Option& option : frontend->options().table()) {
    const std::size_t start = page.find("- **" + option.description + "** [" + option.key + "]");
    ASSERT_NE(start, std::string::npos) << option.key;
    EXPECT_THAT(page.substr(start, page.find('\n', start) - start),
                testing::HasSubstr("**" + option.default_value + "**"));
  }
}

}  // namespace
}  // namespace libretro::options_page_test
