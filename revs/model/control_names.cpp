#include "revs/model/control_names.hpp"

namespace revs {
namespace {

struct Names {
  Control control;
  std::array<const char*, 5> by_style;
};

// clang-format off
constexpr std::array<Names, 30> kNames = {{
    //                         pad           keys as buttons  keyboard      mouse          touch
    {Control::kChoose,       {"A",          "X",             "SPACE",      "CLICK",       "TAP"}},
    {Control::kBack,         {"B",          "Z",             "ESC",        "RIGHT CLICK", "TITLE"}},
    {Control::kLeftRight,    {"LEFT/RIGHT", "LEFT/RIGHT",    "LEFT/RIGHT", "",            ""}},
    {Control::kUpDown,       {"UP/DOWN",    "UP/DOWN",       "UP/DOWN",    "WHEEL",       "UP/DOWN"}},
    {Control::kHome,         {"X",          "S",             "ESC",        "",            "X"}},
    {Control::kAllTracks,    {"Y",          "A",             "TAB",        "",            ""}},
    {Control::kPick,         {"D-PAD",      "ARROWS",        "NUMBER",     "WHEEL",       "ARROWS"}},
    {Control::kEdit,         {"D-PAD",      "ARROWS",        "TYPE",       "WHEEL",       "ARROWS"}},
    {Control::kContinue,     {"A",          "X",             "SPACE",      "CLICK",       "A"}},
    {Control::kAccept,       {"A",          "X",             "RETURN",     "CLICK",       "A"}},
    {Control::kPrevious,     {"B",          "Z",             "",           "RIGHT CLICK", "B"}},
    {Control::kShowAgain,    {"B",          "Z",             "RETURN",     "RIGHT CLICK", "B"}},
    {Control::kDeleteLetter, {"B",          "Z",             "DELETE",     "RIGHT CLICK", "B"}},
    {Control::kThrottle,     {"B or R2",    "Z",             "S",          "left click",  "GO"}},
    {Control::kBrake,        {"Y or L2",    "A",             "A",          "right click", "BRAKE"}},
    {Control::kStarter,      {"A",          "X",             "T",          "A or T",      "A or T"}},
    {Control::kGearUp,       {"R",          "W",             "Q",          "wheel up",    "GEAR+"}},
    {Control::kGearDown,     {"L",          "Q",             "Tab",        "wheel down",  "GEAR-"}},
    {Control::kPause,        {"Start",      "Return",        "Esc",        "middle click", "MENU"}},
    {Control::kPlayOrStop,   {"A",          "X",             "SPACE",      "CLICK",       "A"}},
    {Control::kLeaveReplay,  {"B",          "Z",             "ESC",        "RIGHT CLICK", "B"}},
    {Control::kCamera,       {"X",          "S",             "C",          "",            "X"}},
    {Control::kCar,          {"Y",          "A",             "TAB",        "",            ""}},
    {Control::kJump,         {"L/R",        "Q/W",           "P/N",        "",            ""}},
    {Control::kButtonA,      {"A",          "X",             "A",          "CLICK",       "A"}},
    {Control::kButtonB,      {"B",          "Z",             "B",          "RIGHT CLICK", "B"}},
    {Control::kButtonX,      {"X",          "S",             "X",          "",            "X"}},
    {Control::kButtonY,      {"Y",          "A",             "Y",          "",            ""}},
    {Control::kShoulders,    {"L or R",     "Q or W",        "L or R",     "L or R",      "L or R"}},
    {Control::kButtonSelect, {"SELECT",     "RIGHT SHIFT",   "SELECT",     "SELECT",      "SELECT"}},
}};
// clang-format on

constexpr bool is_in_order() {
  for (std::size_t i = 0; i < kNames.size(); ++i) {
    if (static_cast<std::size_t>(kNames[i].control) != i) return false;
  }
  return kNames.back().control == Control::kButtonSelect;
}
static_assert(is_in_order(), "every Control needs a row, in the enum's order");

}  // namespace

std::string_view name_of(Control control, InputStyle style) {
  return kNames[static_cast<std::size_t>(control)].by_style[static_cast<std::size_t>(style)];
}

}  // namespace revs
