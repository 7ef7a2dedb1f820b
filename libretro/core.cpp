#include "libretro/core.hpp"

#include <algorithm>
#include <utility>

#include "libretro/content.hpp"
#include "revs/app/save_state.hpp"
#include "revs/render/ui/readout.hpp"

namespace libretro {

std::unique_ptr<Core> Core::load(Frontend& frontend, const retro_game_info* game) {
  if (!frontend.set<RETRO_ENVIRONMENT_SET_PIXEL_FORMAT>(RETRO_PIXEL_FORMAT_RGB565)) {
    frontend.show(RETRO_LOG_ERROR, "This core needs a frontend that takes RGB565 pictures.");
    return nullptr;
  }
  const revs::AcornRoms roms = read_acorn_roms(frontend);
  auto discs = open_content(frontend, game, roms);
  if (!discs) return nullptr;
  return std::make_unique<Core>(frontend, std::move(*discs), roms);
}

Core::Core(Frontend& frontend, std::vector<revs::Disc> discs, const revs::AcornRoms& acorn_roms)
    : frontend_(frontend),
      options_(frontend, profile_),
      session_(std::move(discs), first_settings(), acorn_roms),
      output_(options_.output(session_.home())),
      scratch_(session_),
      terms_(frontend, session_, presenter_, output_),
      context_(frontend),
      feedback_(frontend) {
  Devices::declare(frontend_);
  presenter_.prepare(session_);
  publish_memory_map();
  explain_missing_roms();
}

void Core::run(const Devices& devices) {
  // The frontend fills the save RAM only after loading the game.
  profile_.refresh();
  apply_saved_options();
  if (frontend_.poll<bool>(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE)) apply_options();
  output_ = options_.output(session_.home());
  terms_.settle();
  const int wanted = wanted_output(frontend_);
  const bool seen = (wanted & kVideoWanted) != 0;
  const bool heard = (wanted & kAudioWanted) != 0;
  const bool netplay = context_.in_netplay();
  revs::Controls controls = devices.poll(frontend_, netplay, echo_);
  controls.netplay = netplay;
  for (revs::Touch& touch : controls.touches) presenter_.find_on_page(session_, touch);
  context_.note_frame();
  frames_since_load_ = std::min(frames_since_load_ + 1, kLongAfterLoad);
  const revs::Frame frame = session_.run_frame(
      controls, profile_, seen ? presenter_.monitor(session_) : nullptr, frontend_);
  presenter_.record(session_);

  if (const char* problem = profile_.take_problem()) frontend_.show(RETRO_LOG_WARN, problem);
  if (frame.notice && (seen || heard)) frontend_.show(RETRO_LOG_INFO, frame.notice);
  if (seen || heard) show_hints();
  if (session_.home().changes().settled()) options_.take_changes(session_, !netplay);
  output_ = options_.output(session_.home());
  terms_.settle();
  send_picture(frame, seen);
  if (heard) send_sound(frame);
  if (heard || (seen && !(wanted & kAudioNeverWanted))) feedback_.update(session_, output_.rumble);
}

void Core::show_hints() {
  const revs::Race& race = session_.race();
  for (int player = 0; player < race.size(); ++player) {
    const revs::Advice advice = race[player].advice();
    if (std::exchange(advice_[player], advice) == advice || advice == revs::Advice::kNone ||
        !presenter_.needs_hints(session_, player))
      continue;
    frontend_.hint(revs::hint_for(advice, player == 1));
  }
}

// In netplay the settings are the host's, and every side resets at once.
void Core::reset() {
  options_.take_changes(session_, !context_.in_netplay());
  apply_options();
  if (!context_.in_netplay()) options_.apply_all(session_.settings());
  session_.reset();
  explain_missing_roms();
}

void Core::stop() {
  feedback_.withdraw();
  if (!session_.home().changes().settled()) options_.take_changes(session_, !context_.in_netplay());
}

bool Core::save(emu::Span<emu::u8> state) {
  context_.note_save();
  return revs::save_state(session_, state) &&
         echo_.append_to(state.subspan(0, revs::kStateSize), session_.seat().machine().keyboard());
}

bool Core::restore(emu::Bytes state) {
  const bool players = context_.is_players_load();
  const bool was_settled = session_.home().changes().settled();
  if (players) options_.take_changes(session_, !context_.in_netplay_lately());
  const std::string problem = revs::load_state(session_, scratch_, state);
  if (!problem.empty()) frontend_.show(RETRO_LOG_ERROR, problem);
  if (!problem.empty()) return false;
  echo_ = KeyEcho::from_state(state, session_.seat().machine().keyboard());
  // With no change in doubt at either end, this is no rollback of one: it is a netplay host's
  // state.
  if (players || (was_settled && session_.home().changes().settled()))
    options_.ignore_changes(session_.home());
  context_.note_load();
  if (players) {
    profile_.confirm_laps();
    profile_.confirm_seasons();
    explain_settings();
  } else {
    session_.timekeeper().roll_back(profile_);
    session_.home().season_keeper().roll_back(profile_);
  }
  return true;
}

// Rewinding looks like a player who loads a state before every frame.
void Core::explain_settings() {
  const bool rewinding = std::exchange(frames_since_load_, 0) == 1;
  std::string differences = options_.differences(session_.settings());
  if (!differences.empty() && !(rewinding && differences == last_differences_)) {
    frontend_.show(RETRO_LOG_INFO,
                   "This state has other options (" + differences + "). Reset goes back to yours.");
  }
  last_differences_ = std::move(differences);
}

emu::Span<emu::u8> Core::memory(unsigned id) {
  if (id == RETRO_MEMORY_SAVE_RAM) return profile_.save_ram();
  return id == RETRO_MEMORY_SYSTEM_RAM ? session_.ram() : emu::Span<emu::u8>{};
}

revs::PlaySettings Core::first_settings() const {
  revs::PlaySettings settings;
  options_.apply_all(settings);
  return settings;
}

// They reach play once, before the first frame. A state from later than that keeps its own.
void Core::apply_saved_options() {
  options_.read_save_ram();
  if (session_.has_begun() || !options_.has_saved_play()) return;
  const revs::Start start = session_.settings().start;
  options_.apply_all(session_.settings());
  if (session_.settings().start != start) session_.reset();
}

void Core::apply_options() {
  const char* const was_unavailable = session_.unavailable_assist();
  const revs::OutputSettings before = options_.output(session_.home());
  options_.read_frontend(session_);
  output_ = options_.output(session_.home());
  if (output_.view != before.view || output_.camera != before.camera)
    presenter_.restart_view_steps(session_);
  const char* const unavailable = session_.unavailable_assist();
  if (unavailable && !was_unavailable) frontend_.show(RETRO_LOG_INFO, unavailable);
}

void Core::explain_missing_roms() const {
  const revs::AcornRoms& roms = session_.seat().acorn_roms();
  if (!session_.settings().acorn_os || roms.roms) return;
  frontend_.show(RETRO_LOG_WARN, "Using the built-in OS, because " + roms.problem + ".");
}

void Core::publish_memory_map() {
  ram_descriptor_.flags = RETRO_MEMDESC_SYSTEM_RAM;
  ram_descriptor_.ptr = session_.ram().data();
  ram_descriptor_.len = session_.ram().size();
  frontend_.set<RETRO_ENVIRONMENT_SET_MEMORY_MAPS>(retro_memory_map{&ram_descriptor_, 1});
}

void Core::send_sound(const revs::Frame& frame) {
  revs::OutputSettings heard = output_;
  heard.volume = heard.volume * revs::Mixer::safe_volume(session_.other_software().peak()) / 100;
  const emu::Span<const emu::i16> stereo = mixer_.mix(frame.sounds, session_.soundscape(), heard);
  const std::size_t samples = stereo.size() / 2;
  mixer_.add(replay_sound_.advance(session_, presenter_.timeline(), samples), samples,
             output_.volume);
  frontend_.play(stereo);
}

void Core::send_picture(const revs::Frame& frame, bool seen) {
  const revs::Geometry& size = terms_.geometry();
  const revs::Picture picture = seen ? terms_.fit(presenter_.draw(session_, frame, profile_))
                                     : revs::Picture{nullptr, size.width, size.height, size.width};
  frontend_.video_refresh(picture.pixels, picture.width, picture.height,
                          picture.pitch * sizeof(emu::Pixel));
}

}  // namespace libretro
