#include "revs/ui/home.hpp"

#include <algorithm>
#include <utility>

#include "revs/game/qualifying.hpp"
#include "revs/options/levels.hpp"
#include "revs/ui/saved_options.hpp"

namespace revs {
namespace {

/// So that a button which was meant for the car does not dismiss the result.
constexpr u8 kDeafFrames = 25;

/// The one whose A is down, if there are several.
int wheel_in_hand(const Adapter& adapter) {
  const Controls& raw = adapter.raw();
  for (int port = 0; port < kMaxPads; ++port) {
    if (raw.devices[port] == Device::kWheel && raw.pads[port].held(Button::kA)) return port;
  }
  return adapter.port_with(Device::kWheel).value_or(0);
}

}  // namespace

void Home::begin_frame(Profile& profile, bool netplay) {
  keeper_.begin_frame(profile, !netplay && outing_ == Outing::kStillThere);
  changes_.count_frame();
  if (std::exchange(recalled_, true)) return;
  newcomer_ = std::none_of(kLevelOptions.begin(), kLevelOptions.end(), [&](const char* key) {
    return find_saved_option(profile, option_table()[option_number(key)]).has_value();
  });
}

void Home::arrive(int track) {
  if (!sets_style()) ++views_chosen_;
  outing_ = Outing::kStillThere;
  track_ = static_cast<u16>(track);
  navigator_.start_at(Screen::kHome);
}

void Home::show_result(const Result& result, const Trace& last_lap, Profile& profile,
                       bool netplay) {
  result_ = result;
  last_lap_ = last_lap;
  frames_deaf_ = kDeafFrames;
  if (outing_ == Outing::kQualifying) {
    for (int place = 0; place < kDrivers; ++place)
      grid_[result.entries[place].driver] = emu::low_byte(place + 1);
    return navigator_.start_at(Screen::kGrid);
  }
  if (outing_ == Outing::kRound) {
    keeper_.add(result, profile, netplay);
    return navigator_.start_at(Screen::kRoundResult);
  }
  navigator_.start_at(Screen::kResult);
  for (const Result::Entry& entry : result.entries) {
    const int player = car_of(0) - entry.driver;
    if (outing_ != Outing::kRaceForTwo || player >= kPlayers) continue;
    if (entry.finished() && wins_[player] < 99) ++wins_[player];
    return;
  }
}

PlaySettings Home::rules(PlaySettings settings) const {
  if (has_been_visited() || settings.start >= Start::kHome) settings.start = Start::kMenu;
  if (!sets_style()) return settings;
  if (newcomer_) suit_newcomer(settings);
  settings.two_players = outing_ == Outing::kRaceForTwo;
  if (outing_ != Outing::kStillThere)
    settings.start = is_racing() ? Start::kRace : Start::kPractice;
  settings.duel = settings.two_players && duel_;
  if (settings.duel) settings.grid_position = 1;
  if (is_in_season()) apply_season(settings);
  return settings;
}

const char* Home::objection(Action action, const Situation& situation) {
  switch (action) {
    case Action::kPits: return situation.objections[PauseMenu::kPits];
    case Action::kRetire: return situation.objections[PauseMenu::kRetire];
    case Action::kAgain: return situation.objections[PauseMenu::kRestart];
    case Action::kTrack:
    case Action::kNextTrack:
      return situation.tracks.size() > 1 ? nullptr : "This disc has one track";
    case Action::kHome: return !situation.tracks.empty() ? nullptr : "There is no Revs disc";
    case Action::kCalibrate:
      return situation.has_wheel ? nullptr : "Set the port's device to Wheel and Pedals";
    case Action::kRound:
    case Action::kQualify:
      return situation.has_season_track ? nullptr : "This round's track is not on the disc";
    case Action::kReplay: return situation.reel.length() > 1 ? nullptr : "Nobody has driven yet";
    case Action::kCompare: return situation.last_lap.whole() ? nullptr : "Finish a lap first";
    default: return nullptr;
  }
}

const char* Home::objection(const MenuItem& item, const Situation& situation) {
  const std::string_view option = item.option ? item.option : "";
  const bool fixed =
      item.action == Action::kLevel || option.rfind("revs_steering_assist", 0) == 0 ||
      std::find(kLevelOptions.begin(), kLevelOptions.end(), option) != kLevelOptions.end();
  if (fixed && situation.is_in_season) return "This was chosen for the whole season";
  return objection(item.action, situation);
}

Action Home::update(const MenuInput& input, const Situation& situation,
                    const Belongings& belongings) {
  if (frames_deaf_ > 0) {
    --frames_deaf_;
    return Action::kNone;
  }
  if (navigator_.screen() == Screen::kReplay) {
    if (!replay_.update(input, situation.reel, belongings.settings.refresh)) navigator_.back();
    return Action::kNone;
  }
  if (join(input, belongings.adapter.adapted().pads[1])) return Action::kNone;
  follow_season(situation.tracks);
  const Navigator::Request request = navigator_.update(input, belongings.adapter.tap());
  if (request.item ? objection(*request.item, situation) : objection(request.action, situation))
    return Action::kNone;
  const Action action = obey(request, situation, belongings);
  follow_season(situation.tracks);
  return action;
}

bool Home::join(const MenuInput& input, const Pad& second) {
  if (joined_ || navigator_.screen() != Screen::kHome) return false;
  for (int button = 0; button < 16; ++button)
    joined_ |=
        input.pressed(static_cast<Button>(button)) && second.held(static_cast<Button>(button));
  if (!joined_) return false;
  two_in_season_ = true;
  navigator_.open(Screen::kTwoPlayers);
  return true;
}

Action Home::obey(const Navigator::Request& request, const Situation& situation,
                  const Belongings& belongings) {
  const auto tracks = static_cast<int>(situation.tracks.size());
  // A changes a value too, for those who have no left and right.
  const int step = request.step < 0 ? -1 : 1;
  switch (request.action) {
    case Action::kOpen: navigator_.open(request.item->screen); break;
    case Action::kBack:
      if (!navigator_.back() && navigator_.screen() == Screen::kPause) return Action::kResume;
      break;
    case Action::kLevel: step_level(step, belongings.settings); break;
    case Action::kOption: step_option(request.item->option, step, belongings.settings); break;
    case Action::kCalibrate:
      calibrator_ = Calibrator(wheel_in_hand(belongings.adapter));
      navigator_.open(Screen::kCalibration);
      break;
    case Action::kNextStep: calibrate(belongings); break;
    case Action::kField: duel_ = !duel_; break;
    case Action::kSeasonPlayers: two_in_season_ = !two_in_season_; break;
    case Action::kOpenSeason: open_season(); break;
    case Action::kOfferSeason: offer_season(belongings.settings); break;
    case Action::kBeginSeason: begin_season(situation, belongings); break;
    case Action::kReplay:
      replay_ = {};
      navigator_.open(Screen::kReplay);
      break;
    case Action::kCompare: navigator_.open(Screen::kComparison); break;
    case Action::kRound:
      if (outing_ != Outing::kQualifying) grid_ = {};
      outing_ = Outing::kRound;
      break;
    case Action::kQualify: outing_ = Outing::kQualifying; break;
    case Action::kTrack:
    case Action::kNextTrack: track_ = static_cast<u16>(modulo(track(tracks) + step, tracks)); break;
    case Action::kRace: outing_ = Outing::kRace; break;
    case Action::kPractise: outing_ = Outing::kPractice; break;
    case Action::kRaceForTwo:
      outing_ = Outing::kRaceForTwo;
      wins_ = {};
      break;
    case Action::kOriginalGame: outing_ = Outing::kOriginalGame; break;
    default: break;
  }
  return request.action >= Action::kRace ? request.action : Action::kNone;
}

// What was only suggested becomes the player's own, as soon as they change any of it.
void Home::adopt_level(PlaySettings& settings) {
  if (!std::exchange(newcomer_, false) || !sets_style()) return;
  suit_newcomer(settings);
  for (const char* key : kLevelOptions) changes_.note(option_number(key), 1, sets_style());
}

void Home::step_level(int step, PlaySettings& settings) {
  adopt_level(settings);
  const int from = level_of(settings).value_or(step > 0 ? -1 : 0);
  kLevels[modulo(from + step, static_cast<int>(kLevels.size()))].apply(settings);
  for (const char* key : kLevelOptions) changes_.note(option_number(key), 1, sets_style());
}

void Home::step_option(const char* key, int step, PlaySettings& settings) {
  const std::string_view name = key;
  const std::size_t number = option_number(key);
  const Option& option = option_table()[number];
  changes_.note(number, option.setting.affects_play ? 1 : step, sets_style());
  if (name == "revs_view" || name == "revs_camera") ++views_chosen_;
  if (!option.setting.affects_play) return;

  if (std::find(kLevelOptions.begin(), kLevelOptions.end(), name) != kLevelOptions.end())
    adopt_level(settings);
  OutputSettings unused;
  option.choose({settings, unused}, option.step(option.choice_in(settings, unused), step));
}

void Home::calibrate(const Belongings& belongings) {
  const int port = calibrator_.port();
  if (!calibrator_.confirm(axes_of(belongings.adapter.raw().pads[port]))) return;
  belongings.adapter.calibrate(port, calibrator_.result(), belongings.profile);
  navigator_.back();
}

}  // namespace revs
