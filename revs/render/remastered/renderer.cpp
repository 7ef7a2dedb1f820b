#include "revs/render/remastered/renderer.hpp"

#include <algorithm>

#include "revs/render/remastered/ceremony.hpp"
#include "revs/render/remastered/cockpit.hpp"
#include "revs/render/remastered/guide_line.hpp"
#include "revs/render/remastered/particles.hpp"
#include "revs/render/remastered/tyre_marks.hpp"

namespace revs::remastered {
namespace {

/// What one Detail setting gives.
struct Quality {
  int samples;  // in each pixel
  DrawRange range;
  DrawRange in_mirrors;
};

constexpr std::array<Quality, 3> kQualities = {{
    {1, {410 * kMetre, 42}, {80 * kMetre, 50}},     // Detail::kLow
    {2, {660 * kMetre, 84}, {140 * kMetre, 80}},    // Detail::kMedium
    {4, {950 * kMetre, 130}, {200 * kMetre, 110}},  // Detail::kHigh
}};

/// Adjusts the detail for a picture that is not 480 lines high. If detail were simply in proportion
/// to height, a large picture would be slow to draw, and a small one would look bare.
DrawRange for_picture(const DrawRange& range, const Picture& picture) {
  return {range.far, range.detail_percent * (picture.height + 480) / (2 * picture.height)};
}

/// Whether `car` is between the chase camera and the watched car.
bool blocks_view(const Viewport& viewport, const CarPose& car, const CarPose& watched) {
  constexpr i32 kLeastNearer = 2200;
  constexpr i32 kMostAside = 1500;
  const Point seen = viewport.to_camera(car.transform.origin);
  return seen.z < viewport.to_camera(watched.transform.origin).z - kLeastNearer &&
         std::abs(seen.x) < kMostAside;
}

/// The picture fades to black as a crash ends, and back again once the car is on the road. If the
/// crash has put the car out of the race, the wreck is shown instead.
Fraction brightness_of(const Scene& scene) {
  constexpr i32 kFade = 350;  // in milliseconds
  const Moments moments = scene.moments();
  if (scene.finishing || scene.brightness < kWhole) return scene.brightness;
  if (moments.since_crash) return ramp(0, kFade, kCrashLasts - *moments.since_crash);
  return moments.was_recovered ? ramp(0, kFade, moments.since_placed) : kWhole;
}

}  // namespace

void Renderer::prepare(const Circuit& circuit) {
  while (!prepare_a_little(circuit)) {
  }
}

bool Renderer::prepare_a_little(const Circuit& circuit) {
  // The cars are made only once, and are a turn's work.
  if (!cars_) {
    cars_ = std::make_unique<Cars>();
    return false;
  }
  const auto found = std::find_if(sceneries_.begin(), sceneries_.end(), [&](const auto& kept) {
    return kept->checksum == circuit.checksum();
  });
  if (found != sceneries_.end()) {
    std::rotate(found, found + 1, sceneries_.end());
  } else {
    if (sceneries_.size() == kMostSceneries) sceneries_.erase(sceneries_.begin());
    sceneries_.push_back(std::make_unique<Scenery>(circuit, Scenery::Schedule::kLittleByLittle));
  }
  scenery_ = sceneries_.back().get();
  return scenery_->build_a_little(circuit);
}

void Renderer::begin(const Scene& scene, const OutputSettings& settings, const Picture& picture) {
  const Detail detail = settings.detail;
  prepare(scene.circuit);
  scenery_->set_daylight(settings.daylight == Daylight::kCircuitDefault ? scene.daylight
                                                                        : settings.daylight);
  for (std::size_t i = 0; i < scene.car_count; ++i)
    poses_[i] = pose_car(scene.cars()[i], scenery_->course);
  // The largest picture's pixels are small enough for two samples.
  list_.begin(picture,
              std::min(kQualities[static_cast<int>(detail)].samples, picture.height > 720 ? 2 : 4));
}

void Renderer::draw_own_car(const Viewport& viewport, Cars::Showing showing) {
  CarPose pose = poses_[0];
  // From the game's eye no tyre would show, so the car is moved forwards to bring them into view.
  if (showing == Cars::Showing::kFromInside)
    pose.transform.origin = pose.transform.apply({0, 0, 2 * kEyeAhead});
  cars_->draw(viewport, pose, showing);
}

void Renderer::draw_other_car(const Viewport& viewport, const CarPose& pose, bool chasing) {
  constexpr i32 kNearestShown = 1500;  // a nearer car would fill the picture
  if (!pose.ghost && !(chasing && blocks_view(viewport, pose, poses_[0]))) {
    cars_->draw(viewport, pose, Cars::Showing::kWhole);
  } else if (viewport.distance_to(pose.transform.origin) >= kNearestShown) {
    cars_->draw(viewport, pose, Cars::Showing::kSeeThrough);
  }
}

void Renderer::draw_scene(const Scene& scene, const PerspectiveCamera& camera,
                          const DrawRange& range, std::optional<Cars::Showing> own, bool chasing,
                          LineShown line) {
  const Viewport viewport(list_, scenery_->theme, camera, range);
  scenery_->draw(viewport, scene.artwork.shapes, gantry_signals(scene));
  draw_chequered_flag(viewport, scenery_->course, scene);
  if (line != LineShown::kOff && scene.line)
    draw_guide_line(viewport, scenery_->course, *scene.line, line, poses_[0]);
  // Cars matter more than scenery, and keep their detail further off.
  constexpr int kCarDetailPercent = 150;
  const Viewport for_cars = viewport.finer(kCarDetailPercent);
  for (std::size_t i = 0; i < scene.car_count; ++i) {
    const std::optional<FreeCar>& free = scene.cars()[i].free;
    if (free && free->skid_marks) draw_tyre_marks(viewport, scenery_->course, *free);
    const CarPose& pose = poses_[i];
    if (pose.wreck) draw_wreckage(viewport, pose);
    if (free && free->moments.since_contact)
      draw_sparks(viewport, pose, {poses_.data(), scene.car_count}, *free->moments.since_contact,
                  scene.milliseconds());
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

void Renderer::draw(const Scene& scene, CameraMount mount, const OutputSettings& settings,
                    const Picture& picture) {
  begin(scene, settings, picture);
  const Quality& quality = kQualities[static_cast<int>(settings.detail)];
  const std::optional<PerspectiveCamera> ceremony =
      mount == CameraMount::kLookingBack && !poses_[0].wreck
          ? std::nullopt
          : ceremony_camera(scene, poses_[0], scenery_->course, picture);
  if (ceremony) mount = CameraMount::kChase;
  const PerspectiveCamera camera =
      ceremony ? *ceremony : mounted_camera(mount, scene, poses_[0], scenery_->course, picture);
  std::optional<Cars::Showing> own;
  if (mount == CameraMount::kChase || mount == CameraMount::kCockpit)
    own = mount == CameraMount::kChase ? Cars::Showing::kWhole : Cars::Showing::kFromInside;
  draw_scene(scene, camera, for_picture(quality.range, picture), own,
             mount == CameraMount::kChase && !scene.tick.timing.awaits_countdown(),
             ceremony ? LineShown::kOff : settings.line);

  if (mount == CameraMount::kCockpit) {
    const Window whole = list_.window();
    const Cockpit cockpit(list_, picture, scenery_->theme, scene.watched());
    cockpit.draw(scene.tick.car, settings.kilometres);
    for (const Side side : kSides) {
      list_.end_layer();
      list_.set_window(cockpit.mirror(side));
      draw_scene(scene, mirror_camera(side, camera, list_.window()),
                 for_picture(quality.in_mirrors, picture), std::nullopt);
      list_.set_window(whole);
      cockpit.draw_mirror_rim(side);
    }
  }
  list_.dim(brightness_of(scene));
  list_.paint();
}

void Renderer::broadcast(const Scene& scene, ReplayCamera replay_camera,
                         const OutputSettings& settings, const Picture& picture,
                         const Staging& staging) {
  if (replay_camera == ReplayCamera::kChase || replay_camera == ReplayCamera::kCockpit)
    return draw(scene,
                replay_camera == ReplayCamera::kChase ? CameraMount::kChase : CameraMount::kCockpit,
                settings, picture);
  const Detail detail = settings.detail;
  begin(scene, settings, picture);
  const Course& course = scenery_->course;
  const PerspectiveCamera camera =
      replay_camera == ReplayCamera::kHelicopter
          ? helicopter_camera(poses_[0], course, picture)
          : television_camera(plan_shot(scene.circuit, scene.watched().place.along), staging,
                              poses_[0], course, picture);
  draw_scene(scene, camera, for_picture(kQualities[static_cast<int>(detail)].range, picture),
             Cars::Showing::kWhole);
  list_.dim(brightness_of(scene));
  list_.paint();
}

void Renderer::podium(const Scene& scene, const std::array<int, 3>& liveries,
                      const OutputSettings& settings, const Picture& picture) {
  begin(scene, settings, picture);
  const Transform site = podium_site(scenery_->course);
  const Viewport viewport(
      list_, scenery_->theme, podium_camera(site, scene.milliseconds(), picture),
      for_picture(kQualities[static_cast<int>(settings.detail)].range, picture));
  scenery_->draw(viewport, scene.artwork.shapes, mask(Signal::kRacingWord));
  draw_podium(viewport, site, liveries, scene.milliseconds());
  list_.paint();
}

}  // namespace revs::remastered
