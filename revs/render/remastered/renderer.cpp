#include "revs/render/remastered/renderer.hpp"

#include "revs/render/remastered/cameras.hpp"
#include "revs/render/remastered/cockpit.hpp"
#include "revs/render/remastered/guide_line.hpp"
#include "revs/render/remastered/tyre_marks.hpp"

namespace revs::remastered {
namespace {

struct Quality {
  int samples;
  Reach reach;
  Reach in_mirrors;
};

constexpr std::array<Quality, 3> kQualities = {{
    {1, {430 * kMetre, 44}, {80 * kMetre, 50}},
    {2, {700 * kMetre, 90}, {140 * kMetre, 80}},
    {4, {950 * kMetre, 130}, {200 * kMetre, 110}},
}};

/// A bigger picture shows more, though not in proportion; a smaller one must not be bare.
Reach for_picture(const Reach& reach, const Picture& picture) {
  return {reach.far, reach.fineness * (2 * picture.height + 480) / (3 * picture.height)};
}

/// Whether it is between the camera and the car that it is chasing.
bool blocks_view(const Stage& stage, const CarPose& car, const CarPose& watched) {
  const Point seen = stage.view(car.basis.origin);
  return seen.z < stage.view(watched.basis.origin).z - 2200 && std::abs(seen.x) < 1500;
}

}  // namespace

void Renderer::prepare(const Circuit& circuit) {
  if (!cars_) cars_ = std::make_unique<Cars>();
  for (const auto& built : sceneries_) {
    scenery_ = built.get();
    if (scenery_->checksum == circuit.checksum()) return;
  }
  if (sceneries_.size() == kMostSceneries) sceneries_.erase(sceneries_.begin());
  scenery_ = sceneries_.emplace_back(std::make_unique<Scenery>(circuit)).get();
}

void Renderer::begin(const Scene& scene, Detail detail, const Picture& picture) {
  prepare(scene.circuit);
  for (std::size_t i = 0; i < scene.car_count; ++i)
    poses_[i] = pose_car(scene.cars()[i], scenery_->course);
  // The largest picture's pixels are small enough for two samples.
  list_.begin(picture,
              std::min(kQualities[static_cast<int>(detail)].samples, picture.height > 720 ? 2 : 4));
}

void Renderer::draw_own_car(const Stage& stage, Cars::Showing showing) {
  CarPose pose = poses_[0];
  // The driver's head is behind the game's eye, from where no tyre would show.
  if (showing == Cars::Showing::kFromInside)
    pose.basis.origin = pose.basis.place({0, 0, 2 * kEyeAhead});
  cars_->draw(stage, pose, showing);
}

void Renderer::draw_other_car(const Stage& stage, const CarPose& pose, bool chasing) {
  if (!pose.ghost && !(chasing && blocks_view(stage, pose, poses_[0]))) {
    cars_->draw(stage, pose, Cars::Showing::kWhole);
  } else if (stage.range_to(pose.basis.origin) >= 1500) {
    cars_->draw(stage, pose, Cars::Showing::kSeeThrough);
  }
}

void Renderer::draw_scene(const Scene& scene, const Lens& lens, const Reach& reach,
                          std::optional<Cars::Showing> own, bool chasing, LineShown line) {
  const Stage stage(list_, scenery_->theme, lens, reach);
  scenery_->draw(stage, scene.artwork.shapes, scene.tick.timing.lights);
  if (line != LineShown::kOff && scene.line)
    draw_guide_line(stage, scenery_->course, *scene.line, line, poses_[0]);
  if (scene.since_crash) draw_crash(stage, poses_[0].basis, scene.since_crash->parts);
  // Cars matter more than scenery, and keep their detail further off.
  const Stage for_cars = stage.finer(150);
  for (std::size_t i = 0; i < scene.car_count; ++i) {
    const std::optional<FreeCar>& free = scene.cars()[i].free;
    if (free && free->skid_marks) draw_tyre_marks(stage, scenery_->course, *free);
    const CarPose& pose = poses_[i];
    if (i == 0 && !own) continue;
    if (!pose.ghost) Cars::draw_shadow(for_cars, pose);
    if (i == 0) {
      draw_own_car(for_cars, *own);
    } else {
      draw_other_car(for_cars, pose, chasing);
    }
  }
  list_.end_layer();
}

void Renderer::draw(const Scene& scene, CameraMount camera, const OutputSettings& settings,
                    const Picture& picture) {
  begin(scene, settings.detail, picture);
  const Quality& quality = kQualities[static_cast<int>(settings.detail)];
  const Lens lens = mounted_camera(camera, scene, poses_[0], scenery_->course, picture);
  std::optional<Cars::Showing> own;
  if (camera != CameraMount::kNose)
    own = camera == CameraMount::kChase ? Cars::Showing::kWhole : Cars::Showing::kFromInside;
  draw_scene(scene, lens, for_picture(quality.reach, picture), own, camera == CameraMount::kChase,
             settings.line);

  if (camera == CameraMount::kCockpit) {
    const Window whole = list_.window();
    const Cockpit cockpit(list_, picture, scenery_->theme, scene.watched());
    cockpit.draw(scene.tick.car, settings.kilometres);
    for (const Hand hand : kHands) {
      list_.end_layer();
      list_.set_window(cockpit.mirror(hand));
      draw_scene(scene, mirror_camera(hand, lens, list_.window()),
                 for_picture(quality.in_mirrors, picture), std::nullopt);
      list_.set_window(whole);
      cockpit.draw_mirror_rim(hand);
    }
  }
  list_.paint();
}

void Renderer::broadcast(const Scene& scene, ReplayCamera angle, const OutputSettings& settings,
                         const Picture& picture) {
  if (angle == ReplayCamera::kChase || angle == ReplayCamera::kCockpit)
    return draw(scene, angle == ReplayCamera::kChase ? CameraMount::kChase : CameraMount::kCockpit,
                settings, picture);
  const Detail detail = settings.detail;
  begin(scene, detail, picture);
  const Course& course = scenery_->course;
  const Lens lens = angle == ReplayCamera::kHelicopter
                        ? helicopter_camera(poses_[0], course, picture)
                        : television_camera(plan_shot(scene.circuit, scene.watched().place.along),
                                            poses_[0], course, picture);
  draw_scene(scene, lens, for_picture(kQualities[static_cast<int>(detail)].reach, picture),
             Cars::Showing::kWhole);
  list_.paint();
}

}  // namespace revs::remastered
