#include "revs/render/remastered/countryside.hpp"

namespace revs::remastered {
namespace {

using B = Building;

// These are in the order of Landscape. An entry has a line for each of the ground, the trees, the
// trackside, the architecture and the landmarks, and a last line for the rest.
// clang-format off
constexpr std::array<Countryside, kLandscapes> kCountrysides = {{
    // An airfield: flat and open, with steel rails.
    {{{0x78BC44, 0x62A636}, 0x6CA840, {0xD9C25A, 0xB4BF4C, 0x94B946}, 0xE2C88E, 30},
     {{0x3F8F38, 0x56A338, 0x2F7D40, 0x79B23A, 0x469A48}, 0x27694A, 24, 5, 100},
     {0x606870, {0xE0342E, 0xF4F2EA}, {0xDADCDC, 0xDADCDC}, 0x78808E, 1050},
     {Roof::kVaults, 0xDCD8D0, {0xC4CCD8, 0x1F5FC4}},
     {{{B::kControlTower}, {B::kAirliner}, {B::kAirship}}},
     {{{B::kHangar, 70}, {B::kAirliner, 45}}}, 110, Skyline::kHangars, Weather::kNoon},
    // Thick woods in hop country, with timber barriers.
    {{{0x66B040, 0x509A34}, 0x4C8C38, {0xA4B84C, 0x84B046, 0x5C9C3A}, 0xD8B884, 120},
     {{0x2F7D38, 0x4C9434, 0x246C3C, 0x6CA432, 0x3C8840}, 0x245C44, 72, 4, 120},
     {0x606870, {0x1F5FD4, 0xF4F2EA}, {0x9A6A40, 0x865832}, 0x4A301C, 1400},
     {Roof::kGables, 0xB85C40, {0x7A3428, 0xF4F0E4}},
     {{{B::kViaduct}, {B::kChurch}, {B::kOastHouse, 140}}},
     {{{B::kOastHouse}, {B::kOastHouse, 85}}}, 150, Skyline::kSpire, Weather::kEvening},
    // A park in blossom, with a fair, beside a power station.
    {{{0x88C84C, 0x70B240}, 0x6CAC42, {0xF0DC48, 0xB4D060, 0x94C450}, 0xF0E0B4, 90},
     {{0xFF78B8, 0x8CC848, 0xFF98C8, 0xFF88B0, 0xFFB0D4}, 0x2C7050, 48, 0, 105},
     {0x687078, {0x8040C8, 0xF4F2EA}, {0xF8F8F4, 0xF8F8F4}, 0xA070D8, 1000},
     {Roof::kTents, 0xF0ECE4, {0xFCFAF4, 0x8848C8}},
     {{{B::kCoolingTower}, {B::kBigWheel}, {B::kMarquee, 170}}},
     {{{B::kPylon}, {B::kMarquee}}}, 120, Skyline::kCoolingTowers, Weather::kMorning},
    // A country estate in autumn, with stone walls.
    {{{0x8CB646, 0x76A03A}, 0x809C3E, {0xC8A050, 0xB0A84C, 0x98A444}, 0xC88C68, 100},
     {{0xE08A26, 0xCF5528, 0xE8B632, 0xB83C28, 0xD9702A}, 0x2D6448, 55, 8, 100},
     {0x606870, {0x14904C, 0xF4F2EA}, {0xB8AC94, 0x9C9280}, 0x6C6458, 1300},
     {Roof::kStriped, 0xE8DCC0, {0xF6F3EA, 0x17834A}},
     {{{B::kManor}, {B::kTemple}, {B::kObelisk}}},
     {{{B::kBalloon}, {B::kTemple, 45}}}, 130, Skyline::kMill, Weather::kAfternoon},
    // Flat fields at harvest, with poplars and straw bales.
    {{{0xD0BC58, 0xB8A648}, 0xD8B850, {0xE8CC60, 0xC89C48, 0xA07848}, 0x9C7850, 20},
     {{0x4C7C34, 0x6C9034, 0x3C6C3C, 0x7C9C38, 0x58843C}, 0x305C40, 26, 0, 42},
     {0x686870, {0x24262E, 0xF8C820}, {0xF0D070, 0xD8B050}, 0xA88038, 1100},
     {Roof::kNone, 0xA84438, {0xF8C820, 0x30343E}},
     {{{B::kWindmill}, {B::kSilos}, {B::kBarn, 130}}},
     {{{B::kWindTurbine}, {B::kBarn, 70}}}, 120, Skyline::kWaterTower, Weather::kAfterStorm},
    // Pine forest and crags, with concrete walls.
    {{{0x68AE4C, 0x529840}, 0x4C8C40, {0x74A848, 0x5C9C48, 0x488844}, 0xB8B8B4, 230},
     {{0x3F8F40, 0x5BA340, 0x2F7D48, 0x82B244, 0x469A50}, 0x206448, 66, 135, 100},
     {0x606870, {0xF87818, 0xF4F2EA}, {0xB4B8C0, 0xA4A8B4}, 0xF87818, 1500},
     {Roof::kBlade, 0x8C94A4, {0x30384C, 0xF87818}},
     {{{B::kCastle}, {B::kMast}, {B::kChalet, 150}}},
     {{{B::kCrag}, {B::kChalet, 80}}}, 130, Skyline::kCastle, Weather::kNoon},
    // City streets.
    {{{0xB4B0AC, 0x9C9A9C}, 0x8C8C94, {0x7C8088, 0x989498, 0x689848}, 0x4878C0, 10},
     {{0x4C9840, 0x64A840, 0x3C8848, 0x7CB044, 0x50A050}, 0x27694A, 8, 0, 80},
     {0x505860, {0xE0342E, 0xF8D030}, {0xE8E8E4, 0x2870C8}, 0x30384C, 1700},
     {Roof::kBlade, 0xE8E8E4, {0x2870C8, 0xF8D030}},
     {{{B::kDome}, {B::kTowerBlock, 150}, {B::kBigWheel}}},
     {{{B::kTowerBlock}, {B::kOffices}}}, 30, Skyline::kCity, Weather::kEvening},
    // A red desert.
    {{{0xE8B474, 0xD49C60}, 0xD89458, {0xE4B070, 0xC87C48, 0xD8A060}, 0xF4E4BC, 60},
     {{0x889448, 0x7C8844, 0x98A050, 0x708040, 0x8C9050}, 0x607848, 3, 0, 130},
     {0x606068, {0x10A8B8, 0xF4F2EA}, {0xF0E4D0, 0xE4D0B0}, 0x10A8B8, 1000},
     {Roof::kTents, 0xE8C090, {0xF8F0E0, 0x10A8B8}},
     {{{B::kMesa, 130}, {B::kDish}, {B::kObelisk}}},
     {{{B::kCactus}, {B::kMesa, 55}}}, 70, Skyline::kMesas, Weather::kNoon},
    // High mountains in snow.
    {{{0xF4F6FC, 0xDCE4F4}, 0xE8EEF8, {0xF8F8FC, 0xD8E0F0, 0xC8D4E8}, 0xA8C4E4, 300},
     {{0xD8E4EC, 0xC4D8E0, 0xE8F0F4, 0xB8D0D8, 0xD0E0E8}, 0x2C5C54, 50, 135, 100},
     {0x586068, {0xD82830, 0x24262E}, {0xD84030, 0xC03028}, 0xF8F8FC, 1200},
     {Roof::kGables, 0x9A6A40, {0xF4F6FC, 0xD82830}},
     {{{B::kSkiJump}, {B::kChurch}, {B::kCrag, 220}}},
     {{{B::kChalet, 80}, {B::kCrag}}}, 110, Skyline::kPeaks, Weather::kMorning},
    // Dunes by the sea.
    {{{0xF0E0A8, 0xDCCA90}, 0xE4D49C, {0x2C90C8, 0x3CA4D0, 0x2884C0}, 0xC8AC78, 25},
     {{0x78A868, 0x88B060, 0x68A070, 0x98B868, 0x70A860}, 0x3C7858, 14, 60, 120},
     {0x687078, {0x30A8E8, 0xF8D030}, {0xF8F8F4, 0x58B8E8}, 0x2870A8, 1000},
     {Roof::kStriped, 0xF4F0E6, {0xF6F3EA, 0x30A8E8}},
     {{{B::kLighthouse}, {B::kShip}, {B::kBigWheel}}},
     {{{B::kBeachHuts}, {B::kLighthouse, 50}}}, 90, Skyline::kWaterTower, Weather::kNoon},
    // Docks.
    {{{0x98948C, 0x84827C}, 0x787878, {0x38688C, 0x406C88, 0x6C6C70}, 0xB85838, 0},
     {{0x5C7C44, 0x6C8840, 0x4C7048, 0x7C9048, 0x588050}, 0x3C6048, 2, 0, 90},
     {0x505058, {0xF87818, 0x24262E}, {0xF8C820, 0x30343E}, 0x585C68, 1200},
     {Roof::kVaults, 0x985040, {0x587888, 0xF8C820}},
     {{{B::kShip, 130}, {B::kCrane, 130}, {B::kSilos}}},
     {{{B::kContainers}, {B::kCrane}}}, 55, Skyline::kCity, Weather::kAfterStorm},
    // Fields of tulips and lavender.
    {{{0x58B858, 0x44A048}, 0xA878D8, {0xE84858, 0xF8D038, 0xF088B8}, 0xE2C88E, 15},
     {{0x58A048, 0x70B048, 0x489450, 0x88BC50, 0x60A858}, 0x27694A, 16, 0, 70},
     {0x687078, {0xE83C98, 0xF4F2EA}, {0x2C7C44, 0x38904C}, 0x1C5830, 1400},
     {Roof::kGables, 0x386858, {0xD86030, 0xF4F0E4}},
     {{{B::kWindmill, 130}, {B::kChurch}, {B::kManor}}},
     {{{B::kWindmill, 70}, {B::kBalloon}}}, 130, Skyline::kMill, Weather::kAfternoon},
}};
// clang-format on

}  // namespace

const Countryside& countryside_of(Landscape landscape) {
  return kCountrysides[static_cast<int>(landscape)];
}

}  // namespace revs::remastered
