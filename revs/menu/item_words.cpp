// The part of actions.hpp that gives items their words: objections, values and notes.
#include "revs/menu/actions.hpp"
#include "revs/menu/record_list.hpp"
#include "revs/options/levels.hpp"

namespace revs {
namespace {

/// A race that is under way may have its own value in place of an option's.
Settings as_played(const MenuFacts& facts, const Settings& settings) {
  return facts.is_paused ? facts.race.plan().applied_to(settings) : settings;
}

const char* objection_to_changing(const Option& option, const MenuFacts& facts) {
  Settings changed = facts.settings;
  option.field.write(changed, option.step_from(changed, 1).number);
  if (option.field.read(as_played(facts, changed)) !=
      option.field.read(as_played(facts, facts.settings)))
    return nullptr;
  return facts.race.plan().origin == RacePlan::Origin::kSeason
             ? "This was chosen for the whole season"
             : "The 1985 game has its own";
}

}  // namespace

namespace objection {

const char* to_option(const ItemView& view) {
  return objection_to_changing(*view.item.option, view.facts);
}

const char* to_level(const ItemView& view) {
  return objection_to_changing(option_for(assist_field<0, &Assists::aids>()), view.facts);
}

const char* to_no_disc(const ItemView& view) {
  return view.facts.tracks.empty() ? "There is no Revs disc" : nullptr;
}

const char* to_replay(const ItemView& view) {
  return view.facts.replay_index.length() > 1 ? nullptr : "Nobody has driven yet";
}

const char* to_comparing(const ItemView& view) {
  for (const Scoreboard::LastLap& lap : view.facts.scoreboard.last_laps) {
    if (lap.telemetry.whole()) return nullptr;
  }
  return "Finish a lap first";
}

const char* to_round(const ItemView& view) {
  const Season& season = view.facts.season.season;
  const CircuitId circuit = season.exists() ? season.present_round().circuit : CircuitId::kNone;
  if (!view.facts.tracks.place_of(circuit) && !is_new_circuit(circuit))
    return "This round's track is not on the disc";
  return season.players > 1 ? to_two_players(view) : nullptr;
}

const char* to_two_players(const ItemView& view) {
  const Inputs& inputs = view.facts.inputs;
  return emu::bit(inputs.ports_empty, inputs.port_of(1)) ? "Plug in a pad for DRIVER 2" : nullptr;
}

const char* to_starting(const ItemView& view) {
  return view.facts.settings.play.players > 1 ? to_two_players(view) : nullptr;
}

const char* to_calibrating(const ItemView& view) {
  return view.facts.inputs.adapter.port_with(Device::kWheel)
             ? nullptr
             : "Set the port's device to Wheel and Pedals";
}

const char* to_booting(const ItemView& view) {
  return view.facts.has_disc_in_drive ? nullptr : "The drive is empty";
}

}  // namespace objection

namespace words {

Text option_value(const ItemView& view) {
  Settings shown = as_played(view.facts, view.facts.settings);
  shown.output.view = view.facts.view;
  shown.output.camera = view.facts.camera;
  return {view.item.option->choice_in(shown).label};
}

Text option_note(const ItemView& view) {
  const char* const note = view.item.option->choice_in(view.facts.settings).note;
  return note ? note : "";
}

Text level_name(const ItemView& view) {
  const Difficulty* const level = level_of(as_played(view.facts, view.facts.settings).play);
  return level ? level->label : "Custom";
}

Text level_note(const ItemView& view) {
  const Difficulty* const level = level_of(view.facts.settings.play);
  return level ? level->note : "";
}

Text track_name(const ItemView& view) {
  const TrackFile* const track = view.facts.tracks.find(view.menu.shown_circuit(view.facts));
  return track ? Text(track->name) : Text("This track");
}

Text duel(const ItemView& view) { return view.menu.choices().duel ? "Duel" : "Full grid"; }

Text season_players(const ItemView& view) {
  return Text() << int{view.menu.choices().season_players};
}

Text lap_time(const ItemView& view) {
  const std::optional<ListedLap> chosen = chosen_lap(view.menu, view.facts);
  return chosen ? time_and_aids(chosen->lap) : Text("None");
}

Text lap_driver(const ItemView& view) {
  const std::optional<ListedLap> chosen = chosen_lap(view.menu, view.facts);
  if (!chosen) return "There are no laps on this track";
  return Text("Number ") << chosen->place + 1
                         << (chosen->list.aided ? " with aids, by " : " with no aids, by ")
                         << trimmed(printable(chosen->lap.driver));
}

Text next_step(const ItemView& view) {
  constexpr std::array<const char*, kLevelsOfAid> kSteps = {
      "You are ready to change gear yourself", "You are ready to drive with no aids",
      "You are ready to brake for yourself", "You are ready to steer for yourself"};
  return kSteps[static_cast<int>(view.facts.settings.play.seats[0].aids)];
}

Text how_to_drive(const ItemView& view) {
  const InputStyle style = view.facts.inputs.style;
  if (style == InputStyle::kKeyboard) return "Drive with the arrow keys.  Menu: Esc";
  if (style == InputStyle::kMouse) return "Click to go.  Brake: right.  Menu: middle";
  if (style == InputStyle::kTouch) return "Hold GO, and slide a thumb to steer";
  return Text("Go: ") << name_of(Control::kThrottle, style)
                      << ".  Brake: " << name_of(Control::kBrake, style)
                      << ".  Menu: " << name_of(Control::kPause, style);
}

Text season_saving(const ItemView& view) {
  switch (view.facts.season.saving(view.facts.profile)) {
    case SeasonKeeper::Saving::kSaved: return "The season is saved";
    case SeasonKeeper::Saving::kFirstResultStands:
      return "Not saved: this round's first result stands";
    case SeasonKeeper::Saving::kNotSaved: break;
  }
  return view.facts.profile.can_save() ? Text("This round is not saved")
                                       : if_nothing_is_saved(view);
}

Text if_nothing_is_saved(const ItemView& view) {
  return view.facts.profile.can_save() ? "" : "Nothing is saved: the save file is unusable";
}

}  // namespace words

}  // namespace revs
