#include "revs/render/ui/hints.hpp"

namespace revs {

Text hint_for(Advice advice, InputStyle style) {
  const auto name = [style](Control control) { return name_of(control, style); };
  switch (advice) {
    case Advice::kNone: break;
    case Advice::kStartByThrottle:
      return Text("Hold the throttle, ") << name(Control::kThrottle) << ", to start";
    case Advice::kStartByButton:
      return Text("Hold ") << name(Control::kStarter) << " to start the engine";
    case Advice::kStalledInGear:
      return Text("Stalled: ") << name(Control::kGearDown) << " to neutral, then hold "
                               << name(Control::kStarter);
    case Advice::kNeutral:
      return Text("In neutral: with throttle, ") << name(Control::kGearUp) << " for first";
    case Advice::kReverse:
      return Text("In reverse: stop, then ") << name(Control::kGearUp) << " to go forward";
    case Advice::kWrongWay: return "Wrong way: turn round";
    case Advice::kMenu: return Text("For the menu, press ") << name(Control::kPause);
  }
  return {};
}

Text hint_for(Awaited::For reason, const DriverName& awaited) {
  constexpr std::array<const char*, 3> kReasons = {" to set their wings", " to start their engine",
                                                   " to finish or retire"};
  return Text("Waiting for ") << trimmed(printable(awaited)) << kReasons[static_cast<int>(reason)];
}

}  // namespace revs
