// The track's best laps, as the pause menu shows them.
#pragma once

#include "revs/race/records.hpp"
#include "revs/render/canvas.hpp"

namespace revs {

/// `records` is null if there are none.
void draw_records_page(const Canvas& canvas, const TrackRecords* records);

}  // namespace revs
