#include "revs/ui/pages.hpp"

namespace revs {

Page track_page(const TrackMenu& menu, const std::vector<Track>& tracks) {
  constexpr int kPerPage = TrackMenu::kTracksPerPage;
  Page page = {Page::Kind::kList, "REVS", "CHOOSE A TRACK"};
  page.hints = {{{"D-PAD", "choose"}, {"A/SPACE", "OK"}, {"X", "home"}}};
  const int count = static_cast<int>(tracks.size());
  const int first = menu.cursor() - menu.cursor() % kPerPage;
  for (int track = first; track < std::min(count, first + kPerPage); ++track) {
    page.add({Text() << track - first + 1, Text(tracks[track].name), {}, track == menu.cursor()});
  }
  if (count > first + kPerPage) page.note = "More below";
  return page;
}

Page pause_page(const PauseMenu& menu, const PauseMenu::Objections& objections) {
  Page page = {Page::Kind::kList, "PAUSED"};
  page.hints = {{{"A", "choose"}, {"B", "resume"}, {"X", "settings"}}};
  for (const PauseMenu::Item item : menu.items()) {
    const char* const objection = PauseMenu::objection(item, objections);
    page.add({{}, menu.label(item), {}, item == menu.cursor(), objection != nullptr});
    if (objection && item == menu.cursor()) page.note = objection;
  }
  return page;
}

std::array<ListedLap, kListedLaps> list_laps(const BestLaps& records) {
  std::array<ListedLap, kListedLaps> list{};
  std::size_t count = 0;
  for (const TrackRecords* book : {records.unaided, records.aided}) {
    for (std::size_t i = 0; book && i < book->laps.size() && count < list.size(); ++i) {
      if (book->laps[i].hundredths != 0) list[count++] = {static_cast<int>(i) + 1, book->laps[i]};
    }
  }
  return list;
}

Page records_page(const BestLaps& records, std::string_view track) {
  constexpr std::array<const char*, 4> kAids = {"", "GRIP", "BRAKE", "FULL"};
  Page page = {Page::Kind::kTable, "BEST LAPS", track, "No laps yet"};
  page.hints = {{{"A/B", "back"}}};
  for (const ListedLap& listed : list_laps(records)) {
    const Lap& lap = listed.lap;
    if (lap.hundredths == 0) break;
    Text value;
    if (lap.aids() != Aids::kOff) {
      value << kAids[static_cast<int>(lap.aids())] << ' ';
    } else {
      if (lap.assists & Lap::kAutomaticGearbox) value << "G ";
      if (lap.assists & Lap::kSteeringAssistance) value << "S ";
    }
    value << ' ' << time_text({lap.hundredths}, 1);
    page.add({Text() << listed.place, trimmed(printable(lap.driver)), value, listed.place == 1});
  }
  if (records.aided) page.note = "Laps with aids are ranked by themselves";
  if (records.unaided) page.note = "G: automatic gearbox  S: steering assistance";
  return page;
}

}  // namespace revs
