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
  for (int item = 0; item < PauseMenu::kItemCount; ++item)
    page.add(
        {{}, PauseMenu::kLabels[item], {}, item == menu.cursor(), objections[item] != nullptr});
  if (const char* objection = objections[menu.cursor()]) page.note = objection;
  return page;
}

Page records_page(const TrackRecords* records, std::string_view track) {
  Page page = {Page::Kind::kTable, "BEST LAPS", track, "No laps yet"};
  page.hints = {{{"A/B", "back"}}};
  if (!records) return page;
  for (const Lap& lap : records->laps) {
    if (lap.hundredths == 0) break;
    Text value;
    if (lap.assists & Lap::kAutomaticGearbox) value << "G ";
    if (lap.assists & Lap::kSteeringAssistance) value << "S ";
    value << ' ' << time_text({lap.hundredths}, 1);
    const int place = static_cast<int>(page.row_count) + 1;
    page.add({Text() << place, trimmed(printable(lap.driver)), value, place == 1});
    page.note = "G: automatic gearbox  S: steering assistance";
  }
  return page;
}

}  // namespace revs
