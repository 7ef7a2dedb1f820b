#include "revs/menu/menu.hpp"

#include <algorithm>

#include "revs/menu/actions.hpp"
#include "revs/menu/circuit_pages.hpp"

namespace revs {
namespace {

using emu::Key;

/// On the track page, these choose a row of those that are showing.
constexpr std::array<Key, MenuPage::kTracksPerPage> kRowKeys = {Key::k1, Key::k2, Key::k3, Key::k4,
                                                                Key::k5, Key::k6, Key::k7, Key::k8};

/// Returns -1, 0 or 1, from the keys if either was pressed, and otherwise from the d-pad.
int direction(const MenuInput& input, Button minus, Button plus, Key minus_key, Key plus_key) {
  const int by_keys = (input.pressed(plus_key) ? 1 : 0) - (input.pressed(minus_key) ? 1 : 0);
  return by_keys != 0 ? by_keys : input.step(minus, plus);
}

const char* objection_to(const ItemView& view) {
  return view.item.objection ? view.item.objection(view) : nullptr;
}

Text note_on(const ItemView& view) {
  if (const char* const refusal = objection_to(view)) return refusal;
  const Text note = view.item.changing_note ? view.item.changing_note(view) : Text();
  return note.empty() ? Text(view.item.note) : note;
}

/// On these pages, left and right change the track from any item that has no value of its own.
bool steps_track(PageId page) {
  return page == PageId::kHome || page == PageId::kQuickRace || page == PageId::kPractice ||
         page == PageId::kTwoPlayers || page == PageId::kRecords;
}

bool offers_all_tracks(PageId page) { return steps_track(page) || page == PageId::kGarage; }

/// The same row of the next part of a list of tracks, or of the part before. `step` is -1, 0 or 1.
int turn_page(int row, int step, int rows) {
  constexpr int kRows = MenuPage::kTracksPerPage;
  const int parts = (rows + kRows - 1) / kRows;
  return std::min(modulo(row / kRows + step, parts) * kRows + row % kRows, rows - 1);
}

}  // namespace

void Menu::start_at(PageId page, u8 cursor) {
  stack_ = {};
  frames_to_ignore_ = 0;
  open(page, cursor);
}

void Menu::start_at_result(PageId page) {
  constexpr u8 kIgnoredFrames = 25;
  start_at(page);
  frames_to_ignore_ = kIgnoredFrames;
}

bool Menu::back() {
  if (stack_.size() == 1) return false;
  stack_.pop_back();
  return true;
}

bool Menu::is_pause_menu() const {
  return first_page() == PageId::kPause || first_page() == PageId::kOtherSoftware;
}

bool Menu::is_valid() const {
  const auto exists = [](const Position& position) {
    const PageDefinition* const page = find_page(position.page);
    return page && position.cursor < page->items.size();
  };
  return !stack_.empty() && std::all_of(stack_.begin(), stack_.end(), exists);
}

const TrackFile* Menu::chosen_track(const TrackList& tracks) const {
  if (tracks.empty()) return nullptr;
  if (shows_draft() && tracks.draft()) return tracks.draft();
  return &tracks[tracks.place_of(choices_.track).value_or(0)];
}

bool Menu::is_browsing() const {
  const auto is_records = [](const Position& position) {
    return position.page == PageId::kRecords;
  };
  return std::any_of(stack_.begin(), stack_.end(), is_records);
}

CircuitId Menu::shown_circuit(const TrackList& tracks, CircuitId driven) const {
  if (is_pause_menu() && !(is_browsing() && tracks.place_of(driven))) return driven;
  const TrackFile* const track = chosen_track(tracks);
  return track ? track->id : CircuitId::kNone;
}

bool Menu::lists_tracks() const {
  const PageId page = present_page();
  return page == PageId::kTracks || page == PageId::kAllTracks || page == PageId::kCalendar;
}

int Menu::row_count(const MenuFacts& facts) const {
  if (lists_tracks()) return std::max(facts.tracks.size(), 1);
  return static_cast<int>(find_page(present_page())->items.size());
}

int Menu::present_row(const MenuFacts& facts) const {
  return lists_tracks() ? facts.tracks.place_of(choices_.track).value_or(0) : cursor();
}

int Menu::first_row_shown(const MenuFacts& facts) const {
  const int row = present_row(facts);
  return lists_tracks() ? row - row % MenuPage::kTracksPerPage : 0;
}

int Menu::pitch(const MenuFacts& facts) const {
  const int rows = row_count(facts);
  return MenuPage::pitch_for(lists_tracks() ? std::min(rows, MenuPage::kTracksPerPage) : rows);
}

void Menu::move_to(int row, const MenuFacts& facts) {
  if (!lists_tracks()) {
    stack_.back().cursor = static_cast<u8>(row);
  } else if (!facts.tracks.empty()) {
    choices_.track = facts.tracks[row].id;
  }
}

Request Menu::update(const MenuFacts& facts) {
  if (frames_to_ignore_ > 0) {
    if (facts.inputs.menu.is_beat()) --frames_to_ignore_;
    return {};
  }
  if (lets_second_pad_join(facts)) return {};
  follow_season(facts);
  if (present_page() == PageId::kName && facts.inputs.menu.is_beat()) type_name(facts);
  if (shows_draft()) type_number(facts);
  const std::optional<PagePoint> tap = facts.inputs.adapter.tap();
  return tap ? follow_tap(facts, *tap) : follow_buttons(facts);
}

// The second pad's first press at Home offers a race for two, unless that is the only pad in use.
bool Menu::lets_second_pad_join(const MenuFacts& facts) {
  const Inputs& inputs = facts.inputs;
  if (choices_.has_second_pad || present_page() != PageId::kHome || !emu::bit(inputs.ports_used, 0))
    return false;
  if (!inputs.menu.pressed_any(inputs.controls().pads[1].buttons)) return false;
  choices_.has_second_pad = true;
  choices_.season_players = 2;
  open(PageId::kTwoPlayers);
  return true;
}

// Keeps the season's page in step with the season, which a loaded state or the save file may change
// while the page is open.
void Menu::follow_season(const MenuFacts& facts) {
  const PageId page = present_page();
  if (page != PageId::kSeason && page != PageId::kFinalTable && page != PageId::kPodium) return;
  const Season& season = facts.season.season;
  PageId fitting = PageId::kNewSeason;
  if (season.exists()) fitting = PageId::kSeason;
  if (season.is_over()) fitting = page == PageId::kPodium ? page : PageId::kFinalTable;
  if (fitting != page) replace(fitting);
  if (season.exists()) choices_.track = season.present_round().circuit;
}

// On this page SPACE is part of the name, so only RETURN chooses an item.
void Menu::type_name(const MenuFacts& facts) {
  choices_.typing.scan(facts.inputs.controls().keyboard);
  while (const std::optional<u8> character = choices_.typing.take()) {
    if (*character < ' ' || *character > TextField::kDelete) continue;
    choices_.name.type(*character, TextField::kLongest);
    if (*character == ' ') continue;       // it may be the press that opened the page
    move_to(row_count(facts) - 1, facts);  // DONE
  }
}

// The cursor moves to where RETURN will accept the number.
void Menu::type_number(const MenuFacts& facts) {
  constexpr int kRaceHereRow = 1;
  const MenuInput& input = facts.inputs.menu;
  const std::optional<u32> digit = circuit_pages::typed_digit(input);
  if (input.pressed(Key::kDelete)) {
    choices_.number /= 10;
  } else if (digit) {
    choices_.number =
        ((choices_.is_typing_number ? choices_.number * 10 : 0) + *digit) % kRandomCircuits;
  } else {
    return;
  }
  choices_.is_typing_number = true;
  move_to(present_page() == PageId::kNumber ? row_count(facts) - 1 : kRaceHereRow, facts);
}

Request Menu::go_back() {
  if (present_page() == PageId::kAllTracks) choices_.track = choices_.track_before_list;
  if (stack_.size() > 1 || is_pause_menu()) cue_ = Cue::kBack;
  return !back() && is_pause_menu() ? Request::Kind::kResume : Request::Kind::kNone;
}

Request Menu::list_all_tracks(const MenuFacts& facts) {
  if (facts.tracks.empty() || !offers_all_tracks(present_page())) return {};
  choices_.track_before_list = choices_.track;
  open(PageId::kAllTracks);
  cue_ = Cue::kChoose;
  return {};
}

Request Menu::clear_calendar_to_cursor(const MenuFacts& facts) {
  choices_.calendar = {};
  choices_.calendar.push_back(shown_circuit(facts));
  cue_ = Cue::kChoose;
  return {};
}

Request Menu::follow_buttons(const MenuFacts& facts) {
  const MenuInput& input = facts.inputs.menu;
  if (input.pressed(Button::kStart) && is_pause_menu()) return Request::Kind::kResume;
  if (present_page() == PageId::kTracks &&
      (input.pressed(Button::kX) || input.pressed(Key::kEscape)))
    return Request::Kind::kHome;
  if (input.pressed(Button::kB) || input.pressed(Key::kEscape)) return go_back();
  if (input.pressed(Button::kY) || input.pressed(Key::kTab))
    return present_page() == PageId::kCalendar ? clear_calendar_to_cursor(facts)
                                               : list_all_tracks(facts);

  const int rows = row_count(facts);
  const bool has_row_keys = lists_tracks() && present_page() != PageId::kCalendar;
  for (int place = 0; has_row_keys && place < MenuPage::kTracksPerPage; ++place) {
    const int row = first_row_shown(facts) + place;
    if (input.pressed(kRowKeys[place]) && row < rows) move_to(row, facts);
  }
  if (input.pressed(Button::kA) || input.pressed(Button::kStart) || input.pressed(Key::kReturn) ||
      (input.pressed(Key::kSpace) && present_page() != PageId::kName))
    return press(facts, 0);

  const int down = direction(input, Button::kUp, Button::kDown, Key::kUp, Key::kDown);
  const int right = direction(input, Button::kLeft, Button::kRight, Key::kLeft, Key::kRight);
  if (down == 0 && right != 0 && !lists_tracks()) return press(facts, right);
  const int from = present_row(facts);
  const int to = down != 0 ? modulo(from + down, rows) : turn_page(from, right, rows);
  if (to == from) return {};
  move_to(to, facts);
  cue_ = Cue::kMove;
  return {};
}

// A tap on the heading goes back. A tap on the left or right half of a value steps it that way, and
// one on the word TRACK lists them all.
Request Menu::follow_tap(const MenuFacts& facts, PagePoint tap) {
  const PageDefinition& page = *find_page(present_page());
  constexpr int kGapAboveItems = 4;
  if (tap.x >= page.width + pitch(facts) / 2) return {};
  if (tap.y < MenuPage::kTop - kGapAboveItems) return go_back();

  const int place = (tap.y - MenuPage::kTop + 1) / pitch(facts);
  const int row = first_row_shown(facts) + place;
  if (lists_tracks() && place >= MenuPage::kTracksPerPage) {
    // A tap below a long list turns to its next part.
    move_to(turn_page(present_row(facts), 1, row_count(facts)), facts);
    return {};
  }
  if (row >= row_count(facts)) return {};
  move_to(row, facts);
  const MenuItem& item = page.items[cursor()];
  if (!item.value) return press(facts, 0);
  if (tap.x < page.width - MenuPage::kValueWidth)
    return item.action == action::step_track ? list_all_tracks(facts) : Request{};
  return press(facts, tap.x < page.width - MenuPage::kValueWidth / 2 ? -1 : 1);
}

// `step` is -1 or 1 for left or right, and 0 for a press of A. A also steps a value, for devices
// that have no left and right.
Request Menu::press(const MenuFacts& facts, int step) {
  const MenuItem& item = find_page(present_page())->items[cursor()];
  const ItemPress press = {*this, facts, item, step < 0 ? -1 : 1};
  choices_.is_typing_number = false;
  if (step != 0 && !item.value) {
    if (!steps_track(present_page())) return {};
    cue_ = Cue::kMove;
    return action::step_track(press);
  }
  const bool is_refused = objection_to({*this, facts, item}) != nullptr;
  cue_ = is_refused ? Cue::kRefusal : item.value ? Cue::kMove : Cue::kChoose;
  return is_refused ? Request{} : item.action(press);
}

MenuPage Menu::page(const MenuFacts& facts) const {
  const PageDefinition& definition = *find_page(present_page());
  MenuPage page;
  page.list.title = definition.title;
  page.width = definition.width;
  page.can_go_back = stack_.size() > 1;
  page.circuit = shown_circuit(facts);
  page.pitch = pitch(facts);
  if (const TrackFile* const track = facts.tracks.find(page.circuit))
    page.track = Text(track->name);

  const int rows = row_count(facts);
  const int first = page.first_row = first_row_shown(facts);
  const int end = lists_tracks() ? std::min(rows, first + MenuPage::kTracksPerPage) : rows;
  for (int row = first; row < end; ++row) {
    Page::Row shown;
    shown.chosen = row == present_row(facts);
    if (lists_tracks()) {
      shown.key << row - first + 1;
      if (!facts.tracks.empty()) shown.label = Text(facts.tracks[row].name);
    } else {
      const ItemView view = {*this, facts, definition.items[row]};
      shown.label = view.item.label;
      if (view.item.value) shown.value = view.item.value(view);
      shown.refused = objection_to(view) != nullptr;
    }
    page.list.add(shown);
  }
  if (end - first < rows) {
    page.list.subtitle << first + 1 << " TO " << end << " OF " << rows;
    page.list.legend[3] = {Control::kLeftRight, "more"};
  }
  if (offers_all_tracks(present_page()) && !facts.tracks.empty())
    page.list.legend[2] = {Control::kAllTracks, "all tracks"};

  const MenuItem& item = definition.items[cursor()];
  page.list.note = note_on({*this, facts, item});
  const bool has_arrows = !name_of(Control::kLeftRight, facts.inputs.style).empty();
  if (!item.value) {
    page.list.legend[0] = {Control::kChoose, "choose"};
  } else if (objection_to({*this, facts, item})) {
    page.list.legend[0] = {Control::kUpDown, "move"};
  } else {
    page.list.legend[0] = {has_arrows ? Control::kLeftRight : Control::kChoose, "change"};
  }
  if (page.can_go_back || is_pause_menu())
    page.list.legend[1] = {Control::kBack, page.can_go_back ? "back" : "resume"};
  if (definition.fill) definition.fill(*this, facts, page);
  page.table.paint(facts.preferences.liveries_of_drivers());
  return page;
}

}  // namespace revs
