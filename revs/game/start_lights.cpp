#include "revs/game/start_lights.hpp"

namespace revs {
namespace {

// These are values of StartLights::count, from the game's ShowStartingLights.
constexpr int kEngineHasStarted = 240;
constexpr int kFirstLit = 191;
constexpr int kLastLit = 160;
constexpr int kTicksBetweenGreens = 64;

}  // namespace

Timing::Lights StartLights::lamps() const {
  if (count == 0) return Timing::Lights::kNone;
  if (count < kAwaitingEngine) return Timing::Lights::kGo;
  return count > kAwaitingEngine && count <= kFirstLit ? Timing::Lights::kStop
                                                       : Timing::Lights::kUnlit;
}

u8 StartLights::ticks_to_green() const {
  if (count < kAwaitingEngine) return 0;
  if (count == kAwaitingEngine) return Timing::kUntilEngineStarts;
  // A count that has been set below kLastLit runs straight down.
  if (count < kLastLit) return emu::low_byte(count - kAwaitingEngine);
  const int soonest = count - kLastLit + 1;
  return emu::low_byte(soonest + modulo(-(ticks + soonest), kTicksBetweenGreens));
}

// With two players, the count goes back to kEngineHasStarted for as long as the other's engine is
// off, so only a lower one shows that both are ready.
StartLights StartLights::hurried() const {
  if (count <= kAwaitingEngine || count >= kEngineHasStarted ||
      ticks_to_green() <= Timing::kCountdownTicks)
    return *this;
  constexpr int kTicksLeft = kFirstLit - kLastLit + 1;
  const int next_multiple = ticks - ticks % kTicksBetweenGreens + kTicksBetweenGreens;
  return {kFirstLit, emu::low_byte(next_multiple - kTicksLeft)};
}

}  // namespace revs
