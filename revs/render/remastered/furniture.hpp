// The models of the small things that every circuit has beside and over its road: hoardings,
// marshals' posts, braking boards, banners, bridges and the start gantry. buildings.hpp places
// them. For those that span the road, x is from the road's middle, and cars come from negative z.
#pragma once

#include <string_view>

#include "revs/render/remastered/prop_builder.hpp"

namespace revs::remastered {

// Wherever there is a `seed`, it picks one of the made-up advertisements.

void add_hoarding(PropBuilder& board, int seed);
void add_marshals_post(PropBuilder& post);
void add_braking_board(PropBuilder& board, i32 x, std::string_view metres);

/// The legs of these three stand `reach` to each side of the road's middle.
void add_gantry(PropBuilder& gantry, i32 reach, Rgb legs);
void add_banner(PropBuilder& banner, i32 reach, Rgb legs, int seed);
void add_bridge(PropBuilder& bridge, i32 reach, Rgb towers, int seed);

}  // namespace revs::remastered
