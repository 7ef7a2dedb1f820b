#include "revs/menu/record_list.hpp"

namespace revs {

List<ListedLap, std::size_t{2} * LapRecords::kKept> list_laps(CircuitId circuit,
                                                              const Profile& profile) {
  List<ListedLap, std::size_t{2} * LapRecords::kKept> laps;
  for (const bool aided : {false, true}) {
    const LapRecords* const records = profile.find({circuit, aided});
    for (int place = 0; records && place < LapRecords::kKept; ++place) {
      if (records->laps[place].hundredths != 0)
        laps.push_back({{circuit, aided}, place, records->laps[place]});
    }
  }
  return laps;
}

std::optional<ListedLap> chosen_lap(const Menu& menu, const MenuFacts& facts) {
  const auto laps = list_laps(menu.shown_circuit(facts), facts.profile);
  if (laps.empty()) return std::nullopt;
  return laps[modulo(menu.choices().lap, laps.size())];
}

Text time_and_aids(const Lap& lap) {
  constexpr std::array<const char*, 4> kAids = {"", "GRIP", "BRAKE", "FULL"};
  Text text;
  if (lap.aids() != Aids::kOff) {
    text << kAids[static_cast<int>(lap.aids())] << ' ';
  } else {
    if (lap.assists & Lap::kAutomaticGearbox) text << "G ";
    if (lap.assists & Lap::kSteeringAssistance) text << "S ";
  }
  return text << ' ' << time_text({lap.hundredths}, 1);
}

}  // namespace revs
