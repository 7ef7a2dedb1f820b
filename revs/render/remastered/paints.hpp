// The colours that the buildings and landmarks of the remastered view share.
#pragma once

#include <array>

#include "revs/render/colour.hpp"

namespace revs::remastered {

constexpr Rgb kWhite = 0xF6F3EA;
constexpr Rgb kNavy = 0x22283A;
constexpr Rgb kRed = 0xE23A34;
constexpr Rgb kBlue = 0x1F5FC4;
constexpr Rgb kGreen = 0x17936A;
constexpr Rgb kYellow = 0xF8C62A;
constexpr Rgb kOrange = 0xF07C22;
constexpr Rgb kConcrete = 0xDCD8D0;
constexpr Rgb kGlass = 0x3F78A8;
constexpr Rgb kSkin = 0xF4C09C;
constexpr std::array<Rgb, 6> kBright = {kRed, kBlue, kGreen, kYellow, kOrange, kWhite};

}  // namespace revs::remastered
