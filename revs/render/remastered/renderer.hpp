// The remastered view, which draws a Scene as a modern game would. This is the folder's entry
// point.
//
// The picture is made of flat, convex polygons, worked out in integers, sorted by distance and
// painted from back to front. For each picture, Renderer poses the cars (car_pose.hpp), places a
// camera (cameras.hpp), and has the scenery (scenery.hpp) and the cars (cars.hpp) project
// themselves through a Viewport (viewport.hpp) into a DisplayList (display_list.hpp), which it then
// paints. What nearer scenery hides is left out (occlusion.hpp). The HUD is drawn afterwards, by
// render/ui/hud.hpp.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "revs/model/scene.hpp"
#include "revs/model/settings.hpp"
#include "revs/model/shots.hpp"
#include "revs/render/remastered/cameras.hpp"
#include "revs/render/remastered/cars.hpp"
#include "revs/render/remastered/scenery.hpp"

namespace revs::remastered {

/// A Renderer keeps only what can be rebuilt from the circuit. A picture never depends on those
/// before it, so nothing here is in a save state.
class Renderer {
 public:
  /// Builds a circuit's scenery ahead of time, so that its first picture is not slow.
  void prepare(const Circuit& circuit);
  /// Does about five million instructions of that work, and returns whether the scenery is ready.
  /// Drawing finishes whatever is left, and the picture is the same however the work was split.
  bool prepare_a_little(const Circuit& circuit);

  void draw(const Scene& scene, CameraMount mount, const OutputSettings& settings,
            const Picture& picture);
  /// Draws a replay, from one of the cameras that television would have.
  void broadcast(const Scene& scene, ReplayCamera replay_camera, const OutputSettings& settings,
                 const Picture& picture, const Staging& staging = {});
  /// Draws the first three drivers of a race or a season, on the scene's circuit.
  void podium(const Scene& scene, const std::array<int, 3>& liveries,
              const OutputSettings& settings, const Picture& picture);

 private:
  void begin(const Scene& scene, const OutputSettings& settings, const Picture& picture);
  void draw_own_car(const Viewport& viewport, Cars::Showing showing);
  void draw_other_car(const Viewport& viewport, const CarPose& pose, bool chasing);
  /// Draws the world through one camera, as one layer. `own` says how to show the watched car,
  /// which is left out if that is empty. While `chasing`, a car that blocks the view of it is
  /// see-through.
  void draw_scene(const Scene& scene, const PerspectiveCamera& camera, const DrawRange& range,
                  std::optional<Cars::Showing> own, bool chasing = false,
                  LineShown line = LineShown::kOff);

  static constexpr std::size_t kMostSceneries = 3;

  std::vector<std::unique_ptr<Scenery>> sceneries_;  // a cache, with the last used at the end
  Scenery* scenery_ = nullptr;                       // the one last asked for
  std::unique_ptr<Cars> cars_;
  std::array<CarPose, kDrivers + 1> poses_{};  // in the order of Scene::cars()
  DisplayList list_;
};

}  // namespace revs::remastered
