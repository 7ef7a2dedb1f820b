#pragma once

#include "revs/model/types.hpp"

namespace revs {

/// Saved states hold these numbers.
enum class TrackId : u8 {
  kSilverstone,
  kBrandsHatch,
  kDoningtonPark,
  kOultonPark,
  kSnetterton,
  kNurburgring,
  kUnknown,
};

}  // namespace revs
