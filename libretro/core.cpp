#include "libretro/core.hpp"

#include <utility>

#include "libretro/files.hpp"
#include "revs/app/save_state.hpp"

namespace libretro {

std::unique_ptr<Core> Core::load(Frontend& frontend, const retro_game_info* game) {
  if (!frontend.set<RETRO_ENVIRONMENT_SET_PIXEL_FORMAT>(RETRO_PIXEL_FORMAT_RGB565)) {
    frontend.show(RETRO_LOG_ERROR, "This core needs a frontend that takes RGB565 pictures.");
    return nullptr;
  }
  const revs::AcornRoms roms = read_acorn_roms(frontend);
  auto content = open_content(frontend, game, roms);
  if (!content) return nullptr;
  return std::make_unique<Core>(frontend, std::move(*content), roms);
}

Core::Core(Frontend& frontend, OpenedContent content, const revs::AcornRoms& acorn_roms)
    : frontend_(frontend),
      options_(frontend),
      session_(std::move(content.discs), options_.values(), acorn_roms, std::move(content.tracks)),
      scratch_(session_),
      av_(frontend, session_, presenter_),
      context_(frontend),
      notices_(frontend),
      feedback_(frontend) {
  Devices::declare(frontend_);
  presenter_.prepare(session_);
  // A picture that is thrown away fills the caches, so that the first frame is not a slow one.
  if (session_.state().is_at_home()) presenter_.draw(session_, {}, profile_);
  publish_memory_map();
  notices_.explain_missing_roms(session_);
}

void Core::run(const Devices& devices) {
  const int wanted = wanted_output(frontend_);
  const bool seen = (wanted & kVideoWanted) != 0;
  const bool heard = (wanted & kAudioWanted) != 0;
  const bool netplay = context_.in_netplay();
  context_.note_frame(wanted);
  has_run_ = true;

  session_.begin(profile_, netplay);
  if (frontend_.poll<bool>(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE))
    options_.read_changes(session_, profile_);
  if (av_.wants_another_rate()) av_.negotiate();

  revs::Controls controls = devices.poll(frontend_, netplay);
  for (revs::Touch& touch : controls.touches) presenter_.find_on_page(session_, touch);
  const revs::Frame frame = session_.run_frame(
      controls, profile_, seen ? presenter_.monitor(session_) : nullptr, frontend_);
  presenter_.director().record(session_);

  if (profile_.journal().take_request_to_replace_file()) replace_save_file();
  if (!context_.is_second_instance()) options_.write_choices(session_.state().options, profile_);
  notices_.after_frame(session_, profile_, seen || heard);
  av_.negotiate();
  send_picture(frame, seen);
  send_sound(frame, heard);
  if (heard || (seen && !context_.is_second_instance()))
    feedback_.update(session_, session_.state().options.output().rumble);
}

// In netplay the settings are the host's, and every side resets at once.
void Core::reset() {
  options_.read_changes(session_, profile_);
  session_.reset(profile_, context_.in_netplay());
  presenter_.prepare(session_);
  notices_.explain_missing_roms(session_);
}

// RetroArch stores the save file before it unloads the core, so leaving this to stop() would be too
// late.
void Core::on_options_changed() {
  if (!has_run_ || context_.is_second_instance()) return;
  options_.read_changes(session_, profile_);
  profile_.journal().keep_confirmed();
}

void Core::stop() {
  feedback_.withdraw();
  if (!has_run_) return;
  options_.read_changes(session_, profile_);
  profile_.journal().confirm();
  profile_.journal().keep_confirmed();
  if (!context_.is_second_instance()) options_.write_choices(session_.state().options, profile_);
}

bool Core::save(emu::Span<emu::u8> state) {
  context_.note_save();
  // RetroArch keeps only the latest options callback, and run-ahead's second copy of the core will
  // have replaced this one's. Register it again.
  if (context_.is_for_second_instance()) frontend_.listen_for_options();
  if (const int frames = context_.longest_rollback()) profile_.journal().expect_rollback(frames);
  return revs::save_state(session_, state);
}

bool Core::restore(emu::Bytes state) {
  const std::string problem = revs::load_state(session_, scratch_, state);
  if (!problem.empty()) {
    frontend_.show(RETRO_LOG_ERROR, problem);
    return false;
  }
  context_.note_load();
  revs::Journal& journal = profile_.journal();
  if (const int frames = context_.longest_rollback()) {
    journal.roll_back_to(session_.state().journal_events);
    journal.expect_rollback(frames);
    // Run-ahead never loads a state older than this one, so the events that remain are final.
    if (context_.is_run_ahead()) journal.confirm();
    return true;
  }
  journal.confirm();
  session_.read_save_file(profile_, false);
  session_.recall_devices(profile_);
  presenter_.prepare(session_);
  notices_.explain_state(session_);
  return true;
}

emu::Span<emu::u8> Core::memory(unsigned id) {
  if (id == RETRO_MEMORY_SAVE_RAM) return profile_.save_ram();
  return id == RETRO_MEMORY_SYSTEM_RAM ? session_.ram() : emu::Span<emu::u8>{};
}

void Core::publish_memory_map() {
  ram_descriptor_.flags = RETRO_MEMDESC_SYSTEM_RAM;
  ram_descriptor_.ptr = session_.ram().data();
  ram_descriptor_.len = session_.ram().size();
  frontend_.set<RETRO_ENVIRONMENT_SET_MEMORY_MAPS>(retro_memory_map{&ram_descriptor_, 1});
}

// Copies an unusable save file to the save folder, and then lets it be overwritten. The copy's name
// includes its checksum, so that one copy never replaces another.
void Core::replace_save_file() {
  const Folder folder = Folder::saves(frontend_);
  const emu::Bytes file = profile_.save_ram();
  const std::string name = "Revs-unreadable-" + std::to_string(emu::crc32(file)) + ".srm";
  if (!folder.write(name, file)) {
    frontend_.show(RETRO_LOG_ERROR,
                   "The save file is left as it was, because a copy could not be written in " +
                       folder.path() + ". Move the file away yourself to start afresh.");
    return;
  }
  profile_.journal().replace_file();
  frontend_.show(RETRO_LOG_INFO, "Saving has started afresh. The old file is kept as " + name +
                                     " in " + folder.path());
}

void Core::send_sound(const revs::Frame& frame, bool heard) {
  const revs::SessionState& state = session_.state();
  const std::size_t samples = frame.sounds[0].size();
  const revs::Listener* const replay =
      replay_sound_.advance(state.replay, state.mode == revs::Mode::kReplay,
                            presenter_.director().timeline(), state.replay_index, samples);
  if (!heard) return;

  revs::OutputSettings settings = session_.as_played(state.options.output());
  settings.volume = settings.volume * revs::Mixer::safe_volume(state.other_software.peak) / 100;
  const emu::Span<const emu::i16> stereo = mixer_.mix(frame.sounds, state.soundscape, settings);
  if (replay) mixer_.add(*replay, stereo.size() / 2, settings.volume);
  mixer_.add(state.soundscape.jukebox(), stereo.size() / 2, settings,
             session_.has_just_set_record(profile_));
  frontend_.play(stereo);
}

void Core::send_picture(const revs::Frame& frame, bool seen) {
  const revs::Geometry& size = av_.geometry();
  const revs::Picture picture = seen ? av_.fit(presenter_.draw(session_, frame, profile_))
                                     : revs::Picture{nullptr, size.width, size.height, size.width};
  frontend_.video_refresh(picture.pixels, picture.width, picture.height,
                          picture.pitch * sizeof(emu::Pixel));
}

}  // namespace libretro
