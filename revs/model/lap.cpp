#include "revs/model/lap.hpp"

#include <algorithm>

namespace revs {

GhostPath::Point GhostPath::operator[](int index) const {
  const u8* const point = &bytes_[index * kPointSize];
  const auto field = [point](std::size_t n) { return emu::word(point[2 * n + 1], point[2 * n]); };
  return {Vector{field(0), field(1), field(2)}.scaled(kUnit, 0).wrapped(), field(3), {field(4)}};
}

bool GhostPath::push_back(const Point& point) {
  if (size_ == kMostPoints) return false;
  const auto whole = [](i32 coordinate) { return (coordinate + kUnit / 2) >> 4; };
  const Vector& place = point.position;
  u8* out = &bytes_[size_++ * kPointSize];
  for (const int field : {whole(place.x), whole(place.y), whole(place.z), int{point.yaw},
                          int{point.lap_distance.count}}) {
    *out++ = emu::high_byte(field);
    *out++ = emu::low_byte(field);
  }
  return true;
}

void GhostPath::drop_front(int count) {
  count = std::min<int>(count, size_);
  if (count == 0) return;
  std::copy(bytes_.begin() + count * kPointSize, bytes_.begin() + size_ * kPointSize,
            bytes_.begin());
  size_ = static_cast<u16>(size_ - count);
}

}  // namespace revs
