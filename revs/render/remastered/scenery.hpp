// Everything on a circuit that stands still. Renderer builds it once for each circuit, by rule from
// the circuit's own data. Only the road, its kerbs and the signs exist in the game: gravel is grass
// to it, and a car can drive through whatever stands inside the fence.
#pragma once

#include <memory>

#include "revs/render/remastered/buildings.hpp"
#include "revs/render/remastered/signs.hpp"
#include "revs/render/remastered/sky.hpp"
#include "revs/render/remastered/woods.hpp"

namespace revs::remastered {

class Scenery {
 public:
  /// Building takes tens of millions of instructions, so it may be spread over several frames. The
  /// result is the same either way.
  enum class Schedule : u8 { kAtOnce, kLittleByLittle };

  explicit Scenery(const Circuit& circuit, Schedule schedule = Schedule::kAtOnce);
  ~Scenery();
  Scenery(const Scenery&) = delete;
  Scenery& operator=(const Scenery&) = delete;

  /// Does about five million instructions of the building that is left, and returns whether all is
  /// done. Until then, nothing else here may be used but the checksum.
  bool build_a_little(const Circuit& circuit);

  /// Changes the light, and moves nothing.
  void set_daylight(Daylight daylight);
  /// `signals` are as Props::draw() takes them.
  void draw(const Viewport& viewport, const Shapes& shapes, int signals);

  u32 checksum;  // the circuit's
  Landscape landscape;
  Theme theme;
  Sky sky;
  Course course;
  Land land;
  Signs signs;
  Props props;
  Woods woods;

 private:
  class Builder;
  std::unique_ptr<Builder> builder_;  // null once all is built
};

}  // namespace revs::remastered
