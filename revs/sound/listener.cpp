#include "revs/sound/listener.hpp"

#include <algorithm>
#include <cstdlib>

namespace revs {
namespace {

// A glide lasts as long as the tick before it did, so that the next takes over without a rest.
constexpr int kShortestGlide = samples_in(100);
constexpr int kLongestGlide = samples_in(200);
/// With no tick for this long, the game has stopped: for its own pause, or for the other player.
constexpr int kTicksStopped = samples_in(260);
constexpr int kDyingAway = samples_in(350);

constexpr int kQuickFade = samples_in(50);
constexpr int kSlowFade = samples_in(300);

/// The game reports a scrape on every tick, and often as two jolts.
constexpr int kBetweenJolts = samples_in(150);

Vector velocity_between(const Vector& from, const Vector& to) {
  constexpr int kSpeedPerStep = 256 / (2 * kUnit);  // a step of speed is two units a tick
  constexpr int kJump = 300 * kUnit;
  const Vector way = (to - from).wrapped();
  if (std::abs(way.x) > kJump || std::abs(way.z) > kJump) return {};
  return {way.x * kSpeedPerStep, 0, way.z * kSpeedPerStep};
}

}  // namespace

void Listener::hear(const Surroundings& around, const CarState& earlier_car) {
  const Tick& tick = around.tick;
  const Camera& eye = tick.pose.camera;
  ears_ = {eye.position, awake_ ? velocity_between(ears_.position, eye.position) : Vector{}};
  glide_ = static_cast<u16>(std::clamp<int>(since_tick_, kShortestGlide, kLongestGlide));
  since_tick_ = 0;

  aim_.levels = {};
  hear_own_car(tick.car, earlier_car, aim_);
  if (around.other_player)
    hear_other_car(*around.other_player, ears_, eye.yaw, SoundMix::kOtherPlayer, aim_);
  rivals_.follow(around, ears_, passage_.to, aim_);
  if (!awake_) passage_.to.mix.pitches = aim_.pitches;
  awake_ = true;
  if (tick.car.gear != earlier_car.gear) strike(ImpactSound::Kind::kGear, 255);
}

void Listener::hear(const Jolt& jolt) {
  if (!awake_) return;
  if (jolt.kind == Jolt::Kind::kFence) {
    die_away();
    aim_.pitches[SoundMix::kEngine].count /= 4;
    return strike(ImpactSound::Kind::kFence, 255);
  }
  for (const ImpactSound& blow : passage_.to.impacts) {
    if (blow.kind != ImpactSound::Kind::kGear && blow.samples_left > 0 &&
        blow.age() < kBetweenJolts)
      return;
  }
  if (jolt.kind == Jolt::Kind::kLanding)
    return strike(ImpactSound::Kind::kLanding, std::clamp(50 + 5 * jolt.impact, 0, 255));
  strike(
      jolt.kind == Jolt::Kind::kContact ? ImpactSound::Kind::kContact : ImpactSound::Kind::kKnock,
      255);
}

// There is room for two gear changes, two jolts and the fence, which is all that can overlap.
void Listener::strike(ImpactSound::Kind kind, int strength) {
  for (ImpactSound& blow : passage_.to.impacts) {
    if (blow.samples_left != 0) continue;
    blow = {kind, emu::low_byte(strength), static_cast<u16>(ImpactSound::length_of(kind))};
    return;
  }
}

void Listener::die_away() {
  aim_.levels = {};
  glide_ = kDyingAway;
  since_tick_ = kLongAgo;
}

void Listener::advance(int samples, Presence presence) {
  if (!awake_) return;
  SoundState& now = passage_.to;
  passage_.from = now;
  if (now.level == 0 && presence == Presence::kGone) *this = {};
  if (samples == 0 || (now.level == 0 && presence != Presence::kThere)) return;

  const int fade = samples * kFullLevel / (presence == Presence::kGone ? kSlowFade : kQuickFade);
  now.level = static_cast<Level>(
      std::clamp<int>(now.level + (presence == Presence::kThere ? fade : -fade), 0, kFullLevel));
  now.clock += samples;
  for (ImpactSound& blow : now.impacts)
    blow.samples_left = static_cast<u16>(std::max(blow.samples_left - samples, 0));
  glide(samples);

  if (presence == Presence::kPaused || since_tick_ >= kLongAgo) return;
  since_tick_ = static_cast<u16>(since_tick_ + samples);
  if (since_tick_ > kTicksStopped) die_away();
}

void Listener::glide(int samples) {
  SoundState& now = passage_.to;
  if (samples >= glide_) {
    now.mix = aim_;
    glide_ = 0;
  } else {
    const auto part = static_cast<i16>((samples << 15) / glide_);
    glide_ = static_cast<u16>(glide_ - samples);
    for (std::size_t i = 0; i < aim_.levels.size(); ++i) {
      Level& level = now.mix.levels[i];
      level = static_cast<Level>(level + (static_cast<i16>(aim_.levels[i] - level) * part >> 15));
    }
    for (int i = 0; i < SoundMix::kOscillators; ++i) {
      i32& pitch = now.mix.pitches[i].count;
      pitch += static_cast<i32>(i64{aim_.pitches[i].count - pitch} * part >> 15);
    }
  }
  for (int i = 0; i < SoundMix::kOscillators; ++i)
    now.phases[i] = passage_.sweep(i, samples).phase_after(samples);
}

}  // namespace revs
