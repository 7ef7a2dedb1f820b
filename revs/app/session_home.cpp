// The part of Session that opens Home and its menus, and does as they say.
#include "revs/app/session.hpp"
#include "revs/game/results.hpp"

namespace revs {

PlaySettings Session::rules() const {
  PlaySettings rules = home_.rules(settings_);
  for (int player = 0; player < kPlayers; ++player) {
    const Device device = adapter_.raw().devices[player == 0 ? driving_pad() : player];
    rules.seats[player].linear_steering = device == Device::kWheel || device == Device::kMouse;
  }
  return rules;
}

Home::Situation Session::situation() const {
  const Content* const content = launcher_.content();
  const Span<const Track> tracks = content ? content->tracks : Span<const Track>();
  const bool at_home = mode_ == Mode::kHome;
  return {tracks,
          at_home ? PauseMenu::Objections{} : objections(),
          adapter_.port_with(Device::kWheel).has_value(),
          home_.season_track(tracks).has_value(),
          home_.is_in_season(),
          reel_,
          at_home ? home_.last_lap() : race_[pausing_player()].laps().tracer().last(),
          seat().machine().now()};
}

const Track* Session::shown_track() const {
  const Content* const content = launcher_.content();
  if (!content) return nullptr;
  if (mode_ != Mode::kHome) return launcher_.track_of(seat().game());
  return &content->tracks[home_.track(static_cast<int>(content->tracks.size()))];
}

const Controls& Session::adapt(const Controls& raw, const Profile& profile) {
  using Use = Adapter::Use;
  Adapter::Uses uses{};
  for (int port = 0; port < kMaxPads; ++port) {
    const bool in_car =
        mode_ == Mode::kPlay && seat(port < race_.size() ? port : 0).game().on_track();
    uses[port] = in_own_menus() && !is_replaying() ? Use::kOwnMenus
                 : in_car                          ? Use::kCar
                                                   : Use::kGameMenus;
  }
  if (!seat().game().on_track() && !race_.linked()) adapter_.centre_mice();
  adapter_.recall(profile);
  adapter_.update(raw, uses);

  // Where a stick is being tried out, it must not work the menu too.
  Controls for_menus = adapter_.adapted();
  if (in_own_menus() && menu_for(home_.navigator().screen()).panel == Menu::Panel::kGauges) {
    for (Pad& pad : for_menus.pads) pad = {pad.buttons};
  }
  menu_input_.update(for_menus);
  return adapter_.adapted();
}

// At the start of a frame, because the last one's sound was still in the machine at its end.
void Session::look_for_result(Profile& profile, bool netplay) {
  if (!home_.is_racing() || mode_ < Mode::kPlay || mode_ > Mode::kKeyboard || race_.linked() ||
      !launcher_.content())
    return;
  const std::optional<Result> result = read_result(seat(), rules().duel);
  if (!result) return;
  home_.show_result(*result, race_[0].laps().tracer().last(), profile, netplay);
  launcher_.go_home(race_.host());
  follow_launcher();
}

bool Session::asks_for_home() const {
  if (!launcher_.content()) return false;
  const bool back = home_.has_been_visited() &&
                    (menu_input_.pressed(Button::kB) || menu_input_.pressed(emu::Key::kEscape));
  if (mode_ == Mode::kMenu) return menu_input_.pressed(Button::kX) || back;
  const Game& game = seat().game();
  return mode_ == Mode::kPlay && game.prompt() == Prompt::kMode && !game.quick_starting() &&
         (menu_input_.pressed(Button::kX) || (back && launcher_.objection_to_changing_track()));
}

void Session::go_home() {
  const std::vector<Track>& tracks = launcher_.content()->tracks;
  const Track* const track = shown_track();
  const int number =
      track ? static_cast<int>(track - tracks.data()) : launcher_.track_menu().cursor();
  launcher_.go_home(race_.host());
  follow_launcher();
  arrive_home(number);
}

void Session::arrive_home(int track) {
  if (!home_.sets_style()) view_steps_ = {};
  home_.arrive(track);
}

// Whatever sent the launcher home, the menus must follow.
void Session::greet_launcher() {
  follow_launcher();
  if (mode_ != Mode::kHome) return;
  const std::vector<Track>& tracks = launcher_.content()->tracks;
  const auto wanted = [this](const Track& track) {
    return track.id == settings_.track && track.id != TrackId::kUnknown;
  };
  const auto found = std::find_if(tracks.begin(), tracks.end(), wanted);
  arrive_home(found == tracks.end() ? 0 : static_cast<int>(found - tracks.begin()));
  if (settings_.start == Start::kSeason) home_.open_season();
}

void Session::start_outing(const Track& track) {
  launcher_.start_track(race_.host(), track);
  follow_launcher();
}

void Session::run_own_menus(Profile& profile) {
  const u8 views_chosen = home_.views_chosen();
  const Action action = home_.update(menu_input_, situation(), {settings_, adapter_, profile});
  if (home_.views_chosen() != views_chosen) view_steps_ = {};
  const Track* const track = shown_track();
  switch (action) {
    case Action::kNone: break;
    case Action::kHome:
      if (launcher_.content()) go_home();
      break;
    case Action::kOriginalGame:
      launcher_.start(race_.host(), rules());
      follow_launcher();
      break;
    case Action::kResume:
    case Action::kPits:
    case Action::kRetire:
      if (mode_ != Mode::kFullPause) break;
      obey(action == Action::kPits     ? PauseMenu::kPits
           : action == Action::kRetire ? PauseMenu::kRetire
                                       : PauseMenu::kResume);
      break;
    default:
      if (home_.sets_style() && track) {
        start_outing(*track);
      } else if (mode_ == Mode::kFullPause) {
        obey(PauseMenu::kRestart);
      }
  }
  if (action == Action::kNone) return;
  menu_input_.consume();
  menu_input_.consume_keys();
}

}  // namespace revs
