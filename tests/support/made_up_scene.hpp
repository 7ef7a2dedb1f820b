// A circuit and shapes of our own, for drawing without the game. Only integers are used, so it is
// the same on every platform.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "revs/render/classic/world_renderer.hpp"

namespace support {

class MadeUpScene {
 public:
  static constexpr int kLength = 400;
  static constexpr int kEye = 172 * revs::kUnit;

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
    shapes = revs::read_shapes(revs::ConstMemory(emu::Bytes(slab_shapes())));
    stand_at(0);
  }

  /// In the middle of the road, `along` 256ths of a segment from the start.
  void stand_at(int along) {
    camera.position = circuit->position({along, 2048}) + revs::Vector{0, kEye, 0};
    camera.yaw = static_cast<emu::u16>(along * (revs::kTurn / 256) / kLength);
  }

  void add_car(const revs::CarPlace& place) {
    cars.push_back({circuit->position(place), circuit->direction(place)});
  }

  void draw(const revs::Layout& layout, const revs::Picture& picture) {
    scene_->draw({*circuit, shapes, camera, backdrop, cars}, layout, picture);
  }

  std::unique_ptr<revs::Circuit> circuit = std::make_unique<revs::Circuit>();
  revs::Shapes shapes;
  revs::Camera camera;
  revs::Backdrop backdrop;
  std::vector<revs::Car> cars;

 private:
  /// Memory in which every shape is one red square, half its size each way from its centre.
  static std::vector<emu::u8> slab_shapes() {
    std::vector<emu::u8> ram(emu::Machine::kRamSize);
    ram[revs::at::kObjectScaffold] = 3;
    ram[revs::at::kObjectLeft] = ram[revs::at::kObjectBottom] = 8;
    ram[revs::at::kObjectColour] = 0x45;
    return ram;
  }

  std::unique_ptr<revs::WorldRenderer> scene_ = std::make_unique<revs::WorldRenderer>();
};

}  // namespace support
