#include "revs/game/contact.hpp"

#include <algorithm>

namespace revs {
namespace {

constexpr i32 kCarWidth = 41 * kUnit;
constexpr i32 kFastestParting = 6 * kUnit;  // in a tick, for cars that overlap

/// A tick is tested in 16 steps. Even at a closing speed of 280 mph, that is under half a car's
/// width in each.
constexpr int kStepBits = 4;

}  // namespace

std::optional<Contact> collide(const Vector& place, const Vector& velocity, bool first) {
  // Always worked out from the first car's side, so that rounding cannot make the two disagree.
  if (!first) {
    std::optional<Contact> contact = collide(Vector{} - place, Vector{} - velocity, true);
    if (contact) {
      contact->nearest.bearing += kTurn / 2;
      contact->push = Vector{} - contact->push;
    }
    return contact;
  }

  std::optional<Polar> touch;
  Polar nearest = {0, kCarWidth};
  for (int step = 0; step <= 1 << kStepBits; ++step) {
    const Vector way = place + velocity.scaled(step, kStepBits);
    const Polar polar = to_polar(way.x, way.z);
    if (polar.distance >= nearest.distance) continue;
    nearest = polar;
    if (!touch) touch = polar;
  }
  if (!touch) return std::nullopt;

  const Vector normal = {sine(touch->bearing), 0, cosine(touch->bearing)};
  const auto closing =
      static_cast<i32>(-(i64{velocity.x} * normal.x + i64{velocity.z} * normal.z) >> kSineBits);
  // They bounce apart at a quarter of the speed at which they met.
  const i32 parting = std::max(closing / 4, std::min(kCarWidth - touch->distance, kFastestParting));
  return Contact{nearest, normal.scaled(-std::max(closing + parting, 0) / 2, kSineBits)};
}

}  // namespace revs
