// The remastered view: docs/picture-and-sound.md describes it.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "revs/model/scene.hpp"
#include "revs/model/settings.hpp"
#include "revs/model/shots.hpp"
#include "revs/render/remastered/cars.hpp"
#include "revs/render/remastered/scenery.hpp"

namespace revs::remastered {

/// It keeps only what follows from the circuit, so a picture never depends on those before it.
class Renderer {
 public:
  /// Builds what the circuit's first picture would have to.
  void prepare(const Circuit& circuit);

  void draw(const Scene& scene, CameraMount camera, const OutputSettings& settings,
            const Picture& picture);
  /// As television would show it.
  void broadcast(const Scene& scene, ReplayCamera angle, const OutputSettings& settings,
                 const Picture& picture);

 private:
  void begin(const Scene& scene, Detail detail, const Picture& picture);
  void draw_own_car(const Stage& stage, Cars::Showing showing);
  void draw_other_car(const Stage& stage, const CarPose& pose, bool chasing);
  /// The watched car is as `own` says; with none, it is left out.
  void draw_scene(const Scene& scene, const Lens& lens, const Reach& reach,
                  std::optional<Cars::Showing> own, bool chasing = false,
                  LineShown line = LineShown::kOff);

  static constexpr std::size_t kMostSceneries = 8;

  std::vector<std::unique_ptr<Scenery>> sceneries_;  // oldest first
  Scenery* scenery_ = nullptr;                       // the one last asked for
  std::unique_ptr<Cars> cars_;
  std::array<CarPose, kDrivers + 1> poses_{};
  DisplayList list_;
};

}  // namespace revs::remastered
