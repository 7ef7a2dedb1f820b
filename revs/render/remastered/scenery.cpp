#include "revs/render/remastered/scenery.hpp"

#include "revs/render/remastered/road.hpp"

namespace revs::remastered {

/// Builds a Scenery in small steps. Each step has a rough cost, in thousands of instructions.
/// Those figures were measured on x86-64, and decide only where the work pauses.
class Scenery::Builder {
 public:
  explicit Builder(Scenery& scenery) : scenery_(scenery) {}

  /// Returns whether all is built.
  bool run(const Circuit& circuit) {
    constexpr int kBudgetForACall = 4700;
    for (int spent = 0; stage_ != Stage::kDone && spent < kBudgetForACall;) {
      // A large step waits for a call that has room for it.
      const int large = cost_if_large(circuit);
      if (spent > 0 && spent + large > kBudgetForACall) break;
      spent += large + step(circuit);
    }
    return stage_ == Stage::kDone;
  }

 private:
  enum class Stage : u8 { kLine, kRoad, kLand, kGrass, kPlan, kBuildings, kWoods, kDone };

  /// The cost of the next step, for those that are large and known beforehand.
  int cost_if_large(const Circuit& circuit) const {
    switch (stage_) {
      case Stage::kLine: return circuit.length() * 4 / 5;
      case Stage::kRoad: return circuit.length() * 4;
      case Stage::kGrass: return circuit.length() * 7 / 4;
      case Stage::kPlan: return circuit.length();
      default: return 0;
    }
  }

  /// Takes the next step, and returns any cost that cost_if_large() did not give.
  int step(const Circuit& circuit) {
    Course& road = scenery_.course;
    Land& ground = scenery_.land;
    const int number = steps_++;
    switch (stage_) {
      case Stage::kLine:
        line_.lay_step(circuit, number);
        end_stage_if(steps_ == RacingLine::kLayingSteps);
        return 0;
      case Stage::kRoad:
        road = Course(circuit, line_);
        ground = Land(road);
        end_stage_if(true);
        return 0;
      case Stage::kLand:
        ground.add_row(road, scenery_.theme.ground.hills);
        end_stage_if(ground.has_rows());
        return ground.columns() * (1800 + road.size()) / 1000;
      case Stage::kGrass:
        ground.add_grass(road, kSides[number]);
        end_stage_if(number == 1);
        return 0;
      case Stage::kPlan:
        scenery_.signs = Signs(circuit, road);
        jobs_ = plan_buildings(road, ground, scenery_.theme, sites_.emplace(road), scenery_.props);
        end_stage_if(true);
        return 0;
      case Stage::kBuildings:
        end_stage_if(steps_ == static_cast<int>(jobs_.size()));
        return build(jobs_[number]);
      default: {
        const int plots = scenery_.woods.plant_cell(road, ground, *sites_, scenery_.theme);
        end_stage_if(scenery_.woods.is_planted(ground));
        return 1 + plots * 3 / 2;
      }
    }
  }

  int build(const std::function<void()>& job) {
    Props& built = scenery_.props;
    const std::size_t first = built.all().size();
    job();
    built.light(scenery_.theme, scenery_.course, first);
    std::size_t faces = 0;
    for (const Props::Prop& prop : built.all().subspan(first)) faces += prop.faces.size();
    return 10 + static_cast<int>(faces) * 4 / 5;
  }

  void end_stage_if(bool is_over) {
    if (!is_over) return;
    stage_ = static_cast<Stage>(static_cast<int>(stage_) + 1);
    steps_ = 0;
  }

  Scenery& scenery_;
  Stage stage_ = Stage::kLine;
  int steps_ = 0;  // taken in this stage
  RacingLine line_;
  std::optional<SiteMap> sites_;
  BuildingJobs jobs_;
};

Scenery::Scenery(const Circuit& circuit, Schedule schedule)
    : checksum(circuit.checksum()),
      landscape(landscape_of(circuit.id())),
      theme(landscape, Daylight::kCircuitDefault),
      sky(theme),
      builder_(std::make_unique<Builder>(*this)) {
  while (schedule == Schedule::kAtOnce && builder_) build_a_little(circuit);
}

Scenery::~Scenery() = default;

bool Scenery::build_a_little(const Circuit& circuit) {
  if (builder_ && builder_->run(circuit)) builder_.reset();
  return !builder_;
}

void Scenery::set_daylight(Daylight daylight) {
  if (weather_for(daylight, theme.usual_weather) == theme.weather) return;
  theme = Theme(landscape, daylight);
  props.light(theme, course);
}

void Scenery::draw(const Viewport& viewport, const Shapes& shapes, int signals) {
  DisplayList& list = viewport.list();
  if (viewport.camera().mirrored) {
    // A mirror shows no land, and has too little in it to be worth finding what is hidden. It
    // reuses the main view's trees, which are too small there for their lighting to matter.
    sky.draw(viewport);
  } else {
    woods.turn_to(viewport);
    const i32 verges_from = cover_with_road(viewport, course);
    props.cover(viewport);
    land.for_each_cell(viewport, std::min(viewport.far() * 2 / 3, Occlusion::kFurthest),
                       [&](int cell, i32) { woods.cover_with_cell(viewport, cell); });
    list.occlusion().finish();

    sky.draw(viewport);
    list.set_floor(verges_from);
    land.draw(viewport);
    draw_meadows(viewport, course, land);
    list.clear_floor();
  }
  land.for_each_cell(viewport, viewport.far(),
                     [&](int cell, i32 distance) { woods.draw_cell(viewport, cell, distance); });
  draw_road(viewport, course);
  props.draw(viewport, signals);
  signs.draw(viewport, shapes);
}

}  // namespace revs::remastered
