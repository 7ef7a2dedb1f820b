// A circuit and shapes of our own, for drawing without the game. Only integers are used, so it is
// the same on every platform.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "revs/render/enhanced/world_renderer.hpp"

namespace support {

class MadeUpScene {
 public:
  static constexpr int kLength = 400;

  /// A ring that starts at the origin, heading along z and bending right, with kerbs in its second
  /// half. `height` gives each segment's, in the game's units.
  explicit MadeUpScene(const std::function<int(int)>& height = [](int) { return 0; }) {
    constexpr int kRadius = 7639;  // 120 units to a segment
    circuit->clear(kLength);
    for (int segment = 0; segment < kLength; ++segment) {
      const int angle = segment * revs::kTurn / kLength;
      const auto edge = [&](int radius) {
        const revs::Vector out = {-revs::cosine(angle), 0, revs::sine(angle)};
        return out.scaled(radius * revs::kUnit, revs::kSineBits) +
               revs::Vector{kRadius, height(segment), 0}.scaled(revs::kUnit, 0);
      };
      circuit->set_segment(segment, edge(kRadius - 150), edge(kRadius + 150),
                           segment < kLength / 2 ? 0 : 6);
    }
    // Every shape is one red square, half its size each way from its centre.
    for (revs::Shape& shape : artwork_.shapes) shape.add({-32, 32, -32, 32, 1, 1});
    stand_at(0);
  }

  /// In the middle of the road, `along` 256ths of a segment from the start.
  void stand_at(int along) {
    camera.position = circuit->position({along, 2048}) + revs::Vector{0, revs::kEyeHeight, 0};
    camera.yaw = static_cast<emu::u16>(along * (revs::kTurn / 256) / kLength);
  }

  /// A red one.
  void add_car(const revs::CarPlace& place) {
    cars.push_back({revs::CarKind::kRival, 1, place});
    cars.back().game_place = place;
  }

  void draw(const revs::Layout& layout, const revs::Picture& picture) {
    revs::Scene scene = {*circuit, artwork_, tick};
    scene.camera = camera;
    scene.add({revs::CarKind::kPlayer});
    for (const revs::SceneCar& car : cars) scene.add(car);
    renderer_->draw(scene, layout, picture);
  }

  std::unique_ptr<revs::Circuit> circuit = std::make_unique<revs::Circuit>();
  revs::Camera camera;
  revs::Tick tick;
  std::vector<revs::SceneCar> cars;

 private:
  revs::Artwork artwork_;
  std::unique_ptr<revs::WorldRenderer> renderer_ = std::make_unique<revs::WorldRenderer>();
};

}  // namespace support
