// Coordinates are in millimetres, in PropBuilder's space. A pair in braces is an Extent, and a
// number after a colour is a detail size.
#include "revs/render/remastered/furniture.hpp"

#include <algorithm>
#include <utility>

#include "revs/render/remastered/paints.hpp"
#include "revs/render/remastered/stands.hpp"
#include "revs/render/stroke_font.hpp"

namespace revs::remastered {
namespace {

struct Advert {
  const char* words;
  Rgb paper;
  Rgb ink;
};

const Advert& advert_for(int seed) {
  static constexpr std::array<Advert, 6> kAdverts = {{{"FORMULA 3", kRed, kWhite},
                                                      {"APEX OIL", kWhite, kNavy},
                                                      {"SLICKS", kBlue, kWhite},
                                                      {"SPARKS", kYellow, kNavy},
                                                      {"CAMBER", kGreen, kWhite},
                                                      {"TORQUE", kNavy, kYellow}}};
  return kAdverts[random_below(kAdverts.size(), seed)];
}

void add_legs(PropBuilder& builder, i32 reach, i32 width, i32 height, i32 depth, Rgb colour) {
  for (const i32 x : {-reach - width, reach}) {
    builder.box({x, x + width}, {-300, height}, {0, depth}, colour);
    builder.next_part();
  }
}

/// The red lamps are squares in the upper row, and the green ones are diamonds in the lower.
void add_lamps(PropBuilder& gantry, i32 middle) {
  constexpr i32 kHalf = 520;
  gantry.end({middle - 1900, middle + 1900}, {5100, 7900}, -10, -1, 0x101218);
  for (int lamp = 0; lamp < Timing::kRedLights; ++lamp) {
    const i32 x = middle + (lamp - 1) * 1200;
    const auto add_red = [&](Rgb colour) {
      gantry.end({x - kHalf, x + kHalf}, {6650, 6650 + 2 * kHalf}, -20, -1, colour);
    };
    const auto add_green = [&](Rgb colour) {
      gantry.face({{{x - 600, 5850, -20}, {x, 6500, -20}, {x + 600, 5850, -20}, {x, 5200, -20}}},
                  {0, 0, -1}, colour);
    };
    add_red(0x4A1C20);
    add_green(0x183C34);
    gantry.show_with(static_cast<Signal>(static_cast<int>(Signal::kFirstRed) + lamp));
    add_red(meaning::kStop);
    gantry.show_with(Signal::kGreen);
    add_green(meaning::kGo);
    gantry.show_with(Signal::kAlways);
  }
}

}  // namespace

void add_hoarding(PropBuilder& board, int seed) {
  constexpr i32 kLength = Bay::kLength - 600;
  const Advert& advert = advert_for(seed);
  board.side(0, {0, 4200}, {0, kLength}, 1, 0x8890A0);
  board.side(0, {1000, 4200}, {0, kLength}, -1, advert.paper);
  // This stripe keeps a hoarding from looking blank where its words are too small to draw.
  board.side(0, {3750, 4200}, {0, kLength}, -1, advert.ink, 900);
  const std::string_view words = advert.words;
  const i32 to_fit = (kLength - 800) * kGlyphHeight / std::max(text_width(words), 1);
  board.text(words, {0, 2600, kLength / 2}, {-1, 0, 0}, std::min(1500, to_fit), advert.ink);
}

// It has a base, a back wall, a marshal's body and head, and a roof.
void add_marshals_post(PropBuilder& post) {
  post.box({300, 2300}, {-300, 2000}, {0, 2400}, kWhite);
  post.box({1900, 2300}, {2000, 3600}, {0, 2400}, kConcrete);
  post.cutout({900, 2000, 1200}, 280, 800, {-1, 0, 0}, 0xFF7A18, 400);
  post.cutout({900, 2800, 1200}, 150, 320, {-1, 0, 0}, kSkin, 200);
  post.box({0, 2600}, {3600, 3900}, {-300, 2700}, kOrange);
}

void add_braking_board(PropBuilder& board, i32 x, std::string_view metres) {
  for (const int facing : {-1, 1}) {
    for (const i32 leg : {x - 800, x + 680})
      board.end({leg, leg + 120}, {0, 900}, 0, facing, kNavy, 300);
    board.end({x - 1200, x + 1200}, {900, 2400}, 0, facing, facing < 0 ? kWhite : 0x8890A0);
  }
  board.text(metres, {x, 1650, 0}, {0, 0, -1}, 780, kNavy);
}

void add_gantry(PropBuilder& gantry, i32 reach, Rgb legs) {
  add_legs(gantry, reach, 500, 7700, 700, legs);
  gantry.box({-reach, reach}, {6000, 7700}, {0, 700}, kNavy);
  for (const int side : {-1, 1}) add_lamps(gantry, side * (reach - 2500));
  for (const auto& [signal, word] :
       {std::pair{Signal::kStartWord, "START"}, std::pair{Signal::kRacingWord, "REVS"},
        std::pair{Signal::kFinishWord, "FINISH"}}) {
    gantry.show_with(signal);
    for (const int facing : {-1, 1})
      gantry.text(word, {0, 6850, 350 + 350 * facing}, {0, 0, facing}, 1100, kWhite);
  }
  gantry.shadow({-reach, reach}, 6800, {0, 1500});
}

void add_banner(PropBuilder& banner, i32 reach, Rgb legs, int seed) {
  const Advert& advert = advert_for(seed);
  add_legs(banner, reach, 400, 8000, 400, legs);
  for (const int facing : {-1, 1})
    banner.end({-reach, reach}, {6200, 8000}, 200, facing, advert.paper);
  banner.text(advert.words, {0, 7100, 200}, {0, 0, -1}, 1100, advert.ink);
  banner.shadow({-reach, reach}, 7000, {0, 3000});
}

// The deck is in three parts, so that each is sorted by its own distance from the camera.
void add_bridge(PropBuilder& bridge, i32 reach, Rgb towers, int seed) {
  const Advert& advert = advert_for(seed);
  const i32 middle = reach - Course::kFence + 1500;
  add_legs(bridge, reach, 3500, 9800, 3000, towers);
  for (const PropBuilder::Extent span :
       {PropBuilder::Extent{-reach, -middle}, {-middle, middle}, {middle, reach}}) {
    bridge.box(span, {6200, 9000}, {0, 3000}, advert.paper);
    for (const int facing : {-1, 1}) {
      const i32 z = 1500 + 1500 * facing;
      bridge.end(span, {6200, 6500}, z, facing, advert.ink, 400);
      if (span.middle() == 0)
        bridge.text(advert.words, {0, 7750, z}, {0, 0, facing}, 1500, advert.ink);
    }
    bridge.shadow(span, 7000, {0, 4500});
    bridge.next_part();
  }
}

}  // namespace revs::remastered
