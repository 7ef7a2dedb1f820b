#include "revs/game/beginners_race.hpp"

#include <algorithm>
#include <string_view>

#include "emu/os/vdu.hpp"

namespace revs {
namespace {

constexpr int kRookiePace = 76;  // percent of a novice's
constexpr u8 kShortestOfTheGame = 5;

/// Finds `words` on the screen, and writes `start` over their beginning. The game's stored text
/// cannot be changed instead, because the same " 5" also gives the minutes of qualifying.
void overwrite(const HookContext& context, std::string_view words, std::string_view start) {
  const Span<u8> screen =
      context.machine.ram().subspan(emu::Vdu::kScreen, emu::Vdu::kColumns * emu::Vdu::kRows);
  u8* const found = std::search(screen.begin(), screen.end(), words.begin(), words.end());
  if (found != screen.end()) std::copy(start.begin(), start.end(), found);
}

}  // namespace

void slow_rookies(const HookContext& context) {
  if (context.settings.race_class == RaceClass::kRookie && context.cpu.x == 0)
    context.cpu.a = emu::low_byte(context.cpu.a * kRookiePace / 100);
}

void shorten_race(const HookContext& context) {
  const u8 laps = context.settings.laps;
  u8& chosen = context.memory[at::kNumberOfLaps];
  if (context.cpu.a >= 0x80 && laps < kShortestOfTheGame && chosen <= kShortestOfTheGame)
    chosen = laps;
}

void reword_page(const HookContext& context, bool is_laps_menu) {
  if (context.settings.race_class == RaceClass::kRookie) overwrite(context, "Novice", "Rookie");
  if (context.settings.race_class == RaceClass::kMatched) overwrite(context, "Novice ", "Matched");
  const u8 laps = is_laps_menu ? context.settings.laps : context.memory[at::kNumberOfLaps];
  constexpr std::array<std::string_view, 3> kLengths = {" 1 lap ", " 2", " 3"};
  if (laps >= 1 && laps <= kLengths.size()) overwrite(context, " 5 laps", kLengths[laps - 1]);
}

}  // namespace revs
