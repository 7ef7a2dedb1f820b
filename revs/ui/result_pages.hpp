// The parts of the core's own pages that tell of a race, a grid or a season.
#pragma once

#include "revs/ui/home_pages.hpp"

namespace revs {

/// Of a race, or of qualifying.
void tell_result(const HomeFacts& facts, HomePage& page);
void tell_standings(const HomeFacts& facts, HomePage& page);
void tell_podium(const HomeFacts& facts, HomePage& page);

}  // namespace revs
