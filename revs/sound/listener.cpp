#include "revs/sound/listener.hpp"

#include <algorithm>
#include <cstdlib>

namespace revs {
namespace {

// A glide lasts as long as the previous tick did, within these limits, so that the next glide takes
// over without a pause.
constexpr int kShortestGlide = samples_in(100);
constexpr int kLongestGlide = samples_in(200);
/// With no tick for this long, the game has stopped, for its own pause or to wait for the other
/// player. The sound then dies away.
constexpr int kTicksStopped = samples_in(260);
constexpr int kDyingAway = samples_in(350);

constexpr int kQuickFade = samples_in(50);
constexpr int kSlowFade = samples_in(300);

/// Jolts that are closer together than this make one sound, because the game reports a scrape on
/// every tick, and often as two jolts.
constexpr int kBetweenJolts = samples_in(150);

constexpr int kFullStrength = 255;  // of an ImpactSound
constexpr int kGentlestLanding = 50;
constexpr int kLandingGain = 5;  // strength for each unit of Jolt::impact

/// The velocity, in Speed's unit, of something that moved between two places in a tick. A jump, as
/// at a restart, counts as standing still.
Vector velocity_between(const Vector& from, const Vector& to) {
  constexpr int kSpeedPerDistance =
      kSpeedStep / (2 * kUnit);  // a step of speed is two units a tick
  constexpr int kJump = 300 * kUnit;
  const Vector way = (to - from).wrapped();
  if (std::abs(way.x) > kJump || std::abs(way.z) > kJump) return {};
  return {way.x * kSpeedPerDistance, 0, way.z * kSpeedPerDistance};
}

}  // namespace

void Listener::hear(const Surroundings& around, const CarState& earlier_car) {
  const Tick& tick = around.tick;
  const Camera& eye = tick.pose.camera;
  ears_ = {eye.position, awake_ ? velocity_between(ears_.position, eye.position) : Vector{}};
  glide_ = static_cast<u16>(std::clamp<int>(since_tick_, kShortestGlide, kLongestGlide));
  since_tick_ = 0;

  target_.levels = {};
  hear_own_car(tick.car, earlier_car, target_);
  hear_crowd(around.circuit, tick, target_);
  if (around.other_player)
    hear_other_car(*around.other_player, ears_, eye.yaw, SoundMix::kOtherPlayer, target_);
  rivals_.follow(around, ears_, frame_.to, target_);
  if (!awake_) frame_.to.mix.pitches = target_.pitches;
  awake_ = true;
  if (tick.car.gear != earlier_car.gear) start_impact(ImpactSound::Kind::kGear, kFullStrength);
}

void Listener::hear(const Jolt& jolt) {
  if (!awake_) return;
  if (jolt.kind == Jolt::Kind::kFence) {
    die_away();
    target_.pitches[SoundMix::kEngine].count /= 4;  // the engine runs down under the crash
    return start_impact(ImpactSound::Kind::kFence, kFullStrength);
  }
  for (const ImpactSound& impact : frame_.to.impacts) {
    if (impact.kind != ImpactSound::Kind::kGear && impact.samples_left > 0 &&
        impact.age() < kBetweenJolts)
      return;
  }
  if (jolt.kind == Jolt::Kind::kLanding)
    return start_impact(
        ImpactSound::Kind::kLanding,
        std::clamp(kGentlestLanding + kLandingGain * jolt.impact, 0, kFullStrength));
  start_impact(
      jolt.kind == Jolt::Kind::kContact ? ImpactSound::Kind::kContact : ImpactSound::Kind::kKnock,
      kFullStrength);
}

// There is room for two gear changes, two jolts and the fence, which is all that can overlap.
void Listener::start_impact(ImpactSound::Kind kind, int strength) {
  for (ImpactSound& impact : frame_.to.impacts) {
    if (impact.samples_left != 0) continue;
    impact = {kind, emu::low_byte(strength), static_cast<u16>(ImpactSound::length_of(kind))};
    return;
  }
}

void Listener::die_away() {
  target_.levels = {};
  glide_ = kDyingAway;
  since_tick_ = kLongAgo;
}

void Listener::advance(int samples, Presence presence) {
  if (!awake_) return;
  SoundState& now = frame_.to;
  frame_.from = now;
  if (now.level == 0 && presence == Presence::kGone) *this = {};
  if (samples == 0 || (now.level == 0 && presence != Presence::kPresent)) return;

  const int fade = samples * kFullLevel / (presence == Presence::kGone ? kSlowFade : kQuickFade);
  now.level = static_cast<Level>(
      std::clamp<int>(now.level + (presence == Presence::kPresent ? fade : -fade), 0, kFullLevel));
  now.clock += samples;
  for (ImpactSound& impact : now.impacts)
    impact.samples_left = static_cast<u16>(std::max(impact.samples_left - samples, 0));
  glide(samples);

  if (presence == Presence::kPaused || since_tick_ >= kLongAgo) return;
  since_tick_ = static_cast<u16>(since_tick_ + samples);
  if (since_tick_ > kTicksStopped) die_away();
}

void Listener::glide(int samples) {
  SoundState& now = frame_.to;
  if (samples >= glide_) {
    now.mix = target_;
    glide_ = 0;
  } else {
    const auto part = static_cast<i16>((samples << 15) / glide_);
    glide_ = static_cast<u16>(glide_ - samples);
    for (std::size_t i = 0; i < target_.levels.size(); ++i) {
      Level& level = now.mix.levels[i];
      level =
          static_cast<Level>(level + (static_cast<i16>(target_.levels[i] - level) * part >> 15));
    }
    for (int i = 0; i < SoundMix::kOscillators; ++i) {
      i32& pitch = now.mix.pitches[i].count;
      pitch += static_cast<i32>(i64{target_.pitches[i].count - pitch} * part >> 15);
    }
  }
  for (int i = 0; i < SoundMix::kOscillators; ++i)
    now.phases[i] = frame_.sweep(i, samples).phase_after(samples);
}

}  // namespace revs
