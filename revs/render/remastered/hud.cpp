#include "revs/render/remastered/hud.hpp"

namespace revs::remastered {

void Hud::draw(const Field&, Mount, const OutputSettings&, const Picture&) {}

}  // namespace revs::remastered
