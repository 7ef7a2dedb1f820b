#include "revs/menu/circuit_pages.hpp"

#include <algorithm>

#include "revs/circuit/made_tracks.hpp"
#include "revs/circuit/random_circuit.hpp"
#include "revs/menu/panels.hpp"
#include "revs/model/scramble.hpp"

namespace revs::circuit_pages {
namespace {

constexpr int kNumbers = kRandomCircuits;
constexpr std::array<int, kDigits> kDigitValues = {100'000, 10'000, 1000, 100, 10, 1};

int row_of(const MenuItem& item) {
  return static_cast<int>(&item - find_page(PageId::kNumber)->items.data());
}

int digit_of(u32 number, int row) { return static_cast<int>(number) / kDigitValues[row] % 10; }

/// The round of a calendar that is at a circuit, counting from 1, or 0 if there is none.
int round_at(const Calendar& rounds, CircuitId circuit) {
  const CircuitId* const found = std::find(rounds.begin(), rounds.end(), circuit);
  return found == rounds.end() ? 0 : static_cast<int>(found - rounds.begin()) + 1;
}

Text count_of_rounds(const Calendar& rounds) {
  return Text() << rounds.size() << (rounds.size() == 1 ? " round" : " rounds");
}

}  // namespace

Request open_new_circuit(const ItemPress& press) {
  const TrackFile* const chosen = press.menu.chosen_track(press.facts.tracks);
  press.menu.open(PageId::kNewCircuit);
  if (!chosen || !chosen->number) return pick_another(press);
  press.menu.choices().number = *chosen->number;
  return {};
}

// The moment of the press picks the number.
Request pick_another(const ItemPress& press) {
  u32& number = press.menu.choices().number;
  const auto now = static_cast<u32>(press.facts.race.first_seat().machine().now());
  number = scramble(scramble(now) + number + press.facts.career.races) % kRandomCircuits;
  return {};
}

Request step_number(const ItemPress& press) {
  u32& number = press.menu.choices().number;
  number = modulo(static_cast<int>(number) + press.step, kNumbers);
  return {};
}

Request step_digit(const ItemPress& press) {
  u32& number = press.menu.choices().number;
  const int row = row_of(press.item);
  const int old = digit_of(number, row);
  number += (modulo(old + press.step, 10) - old) * kDigitValues[row];
  return {};
}

Request keep_or_forget(const ItemPress& /*press*/) { return Request::Kind::kKeepOrForgetCircuit; }

std::optional<u32> typed_digit(const MenuInput& input) {
  using emu::Key;
  constexpr std::array<Key, 10> kKeys = {Key::k0, Key::k1, Key::k2, Key::k3, Key::k4,
                                         Key::k5, Key::k6, Key::k7, Key::k8, Key::k9};
  for (u32 typed = 0; typed < kKeys.size(); ++typed) {
    if (input.pressed(kKeys[typed])) return typed;
  }
  return std::nullopt;
}

Text number(const ItemView& view) {
  Text text;
  for (int row = 0; row < kDigits; ++row) text << digit_of(view.menu.choices().number, row);
  return text;
}

Text digit(const ItemView& view) {
  return Text() << digit_of(view.menu.choices().number, row_of(view.item));
}

Text is_kept(const ItemView& view) {
  return view.facts.profile.keeps_circuit(view.menu.choices().number) ? "Yes" : "No";
}

const char* objection_to_keeping(const ItemView& view) {
  return view.facts.inputs.controls().netplay ? "Note its number, and keep it after netplay"
                                              : nullptr;
}

void new_circuit_panel(const Menu& menu, const MenuFacts& facts, MenuPage& page) {
  panel::track(menu, facts, page);
  if (facts.lap_metres == 0) {
    page.list.subtitle = "BUILDING IT";
    return;
  }
  page.list.subtitle << "A LAP IS " << facts.lap_metres / 1000 << '.' << facts.lap_metres / 100 % 10
                     << " KM";
}

Calendar calendar(const Menu& menu, const MenuFacts& facts) {
  const TrackList& tracks = facts.tracks;
  Calendar rounds;
  for (const CircuitId circuit : menu.choices().calendar) {
    if (tracks.place_of(circuit)) rounds.push_back(circuit);
  }
  if (!rounds.empty()) return rounds;
  for (int place = 0; place < tracks.size(); ++place) {
    const bool is_built_in = find_track(built_in_tracks(), tracks[place].id) != nullptr;
    if (place < tracks.on_discs() || (is_built_in && tracks.on_discs() == 1))
      rounds.push_back(tracks[place].id);
  }
  return rounds;
}

Request toggle_round(const ItemPress& press) {
  const TrackFile* const track = press.menu.chosen_track(press.facts.tracks);
  if (!track) return {};
  Calendar rounds = calendar(press.menu, press.facts);
  if (round_at(rounds, track->id) == 0) {
    rounds.push_back(track->id);
  } else if (rounds.size() > 1) {
    std::rotate(rounds.begin() + round_at(rounds, track->id) - 1,
                rounds.begin() + round_at(rounds, track->id), rounds.end());
    rounds.pop_back();
  }
  press.menu.choices().calendar = rounds;
  return {};
}

Text calendar_note(const ItemView& view) {
  const Calendar rounds = calendar(view.menu, view.facts);
  const TrackFile* const first = rounds.empty() ? nullptr : view.facts.tracks.find(rounds[0]);
  return first ? count_of_rounds(rounds) << ", from " << first->name : Text();
}

void calendar_panel(const Menu& menu, const MenuFacts& facts, MenuPage& page) {
  panel::track(menu, facts, page);
  const Calendar rounds = calendar(menu, facts);
  for (std::size_t row = 0; row < page.list.row_count && !facts.tracks.empty(); ++row) {
    const int round = round_at(rounds, facts.tracks[page.first_row + static_cast<int>(row)].id);
    page.list.row_list[row].key = round == 0 ? Text("-") : Text() << round;
  }
  page.list.note = count_of_rounds(rounds) << (rounds.full() ? ", which is the most" : "");
  page.list.legend[0] = {Control::kChoose, round_at(rounds, page.circuit) == 0 ? "add" : "drop"};
  page.list.legend[2] = {Control::kAllTracks, "only this"};
}

}  // namespace revs::circuit_pages
