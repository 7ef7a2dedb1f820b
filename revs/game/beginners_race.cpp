#include "revs/game/beginners_race.hpp"

#include <algorithm>
#include <string_view>

#include "emu/os/vdu.hpp"

namespace revs {
namespace {

constexpr int kRookiePace = 76;  // percent of a novice's
constexpr u8 kShortestOfTheGame = 5;

/// The game's own text cannot be changed instead: its " 5" also counts the minutes of qualifying.
void overwrite(const HookContext& game, std::string_view words, std::string_view start) {
  const Span<u8> screen =
      game.machine.ram().subspan(emu::Vdu::kScreen, emu::Vdu::kColumns * emu::Vdu::kRows);
  u8* const found = std::search(screen.begin(), screen.end(), words.begin(), words.end());
  if (found != screen.end()) std::copy(start.begin(), start.end(), found);
}

}  // namespace

void slow_rookies(const HookContext& game) {
  if (game.settings.race_class == RaceClass::kRookie && game.cpu.x == 0)
    game.cpu.a = emu::low_byte(game.cpu.a * kRookiePace / 100);
}

void shorten_race(const HookContext& game) {
  const u8 laps = game.settings.laps;
  u8& chosen = game.memory[at::kNumberOfLaps];
  if (game.cpu.a >= 0x80 && laps < kShortestOfTheGame && chosen <= kShortestOfTheGame)
    chosen = laps;
}

void reword_page(const HookContext& game, bool is_laps_menu) {
  if (game.settings.race_class == RaceClass::kRookie) overwrite(game, "Novice", "Rookie");
  const u8 laps = is_laps_menu ? game.settings.laps : game.memory[at::kNumberOfLaps];
  constexpr std::array<std::string_view, 3> kLengths = {" 1 lap ", " 2", " 3"};
  if (laps >= 1 && laps <= kLengths.size()) overwrite(game, " 5 laps", kLengths[laps - 1]);
}

}  // namespace revs
