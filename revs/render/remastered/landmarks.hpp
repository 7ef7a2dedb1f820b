// The models of the large buildings that tell one circuit from another. All are our own designs.
// countryside.hpp says which a circuit has, and buildings.hpp places them.
#pragma once

#include "revs/render/remastered/prop_builder.hpp"

namespace revs::remastered {

/// A landmark's model is measured in this many millimetres, from the middle of its site.
constexpr i32 kLandmarkUnit = 100;

struct LandmarkModel {
  /// `seed` varies the colours or the height of some models.
  void (*add)(PropBuilder& builder, int seed);
  i32 radius;  // of its site
};

LandmarkModel model_of(Building building);

}  // namespace revs::remastered
