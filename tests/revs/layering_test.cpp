// The rules that keep the layers apart, checked on the source itself.
#include <gmock/gmock.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <fstream>
#include <regex>
#include <string>
#include <vector>

namespace {

struct SourceLine {
  std::string file;  // from the root of the repository
  std::string text;

  /// The path in an #include "...", or nothing.
  std::string included() const {
    const std::string directive = "#include \"";
    if (text.rfind(directive, 0) != 0) return {};
    return text.substr(directive.size(), text.find('"', directive.size()) - directive.size());
  }
};

std::vector<SourceLine> source_offsets_in(const std::string& folder) {
  const std::filesystem::path root = SOURCE_ROOT;
  std::vector<SourceLine> lines;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root / folder)) {
    if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") continue;
    const std::string name = entry.path().lexically_relative(root).generic_string();
    std::ifstream file(entry.path());
    for (std::string text; std::getline(file, text);) lines.push_back({name, text});
  }
  EXPECT_FALSE(lines.empty()) << folder;
  return lines;
}

void expect_includes_only(const std::string& folder, const std::vector<std::string>& allowed) {
  for (const SourceLine& line : source_offsets_in(folder)) {
    const std::string path = line.included();
    if (path.empty()) continue;
    const bool from_root = path.find("..") == std::string::npos;
    const auto holds_path = [&](const std::string& prefix) { return path.rfind(prefix, 0) == 0; };
    EXPECT_TRUE(from_root && std::any_of(allowed.begin(), allowed.end(), holds_path))
        << line.file << " includes " << path;
  }
}

void expect_never_names(const std::string& folder, const std::string& name) {
  for (SourceLine& line : source_offsets_in(folder)) {
    for (char& c : line.text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    EXPECT_EQ(line.text.find(name), std::string::npos) << line.file << ": " << line.text;
  }
}

TEST(Layering, IncludesRunOneWay) {
  expect_includes_only("emu", {"emu/"});
  expect_includes_only("revs", {"emu/", "revs/"});
}

TEST(Layering, EachFolderOfRevsIncludesOnlyThoseBeforeIt) {
  std::vector<std::string> allowed = {"emu/"};
  for (const char* folder : {"model", "circuit", "disc", "game", "drive", "race", "replay",
                             "profile", "options", "menu", "render", "sound", "app"}) {
    allowed.push_back(std::string("revs/") + folder + '/');
    expect_includes_only(allowed.back(), allowed);
  }
  const std::filesystem::directory_iterator entries(SOURCE_ROOT "/revs");
  EXPECT_EQ(std::distance(begin(entries), end(entries)) + 1,
            static_cast<std::ptrdiff_t>(allowed.size()))
      << "revs/ has something that is not in the order";
}

TEST(Layering, OnlyTheGameFolderKnowsTheGamesMemory) {
  const std::regex names(R"(\b(at::|code::|Memory\b|ConstMemory\b|HookContext\b))");
  for (const char* folder : {"revs", "libretro"}) {
    for (const SourceLine& line : source_offsets_in(folder)) {
      if (line.file.rfind("revs/game/", 0) == 0) continue;
      EXPECT_FALSE(std::regex_search(line.text, names)) << line.file << ": " << line.text;
    }
  }
}

// A chip's files all begin with its name: mos6502.hpp, mos6502_alu.hpp.
TEST(Layering, NoChipIncludesAnother) {
  expect_includes_only("emu/chips", {"emu/base/", "emu/chips/", "emu/disc/"});
  const auto chip = [](const std::string& path) {
    return path.substr(0, path.find_first_of("_."));
  };
  for (const SourceLine& line : source_offsets_in("emu/chips")) {
    if (line.included().rfind("emu/chips/", 0) != 0) continue;
    EXPECT_EQ(chip(line.included()), chip(line.file));
  }
}

TEST(Layering, NoLayerNamesOneAboveIt) {
  expect_never_names("emu", "revs");
  for (const char* folder : {"emu", "revs"}) {
    expect_never_names(folder, "libretro");
    expect_never_names(folder, "retro_");
  }
}

}  // namespace
