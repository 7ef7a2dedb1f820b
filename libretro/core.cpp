#include "libretro/core.hpp"

#include <algorithm>
#include <utility>

#include "libretro/content.hpp"
#include "revs/app/save_state.hpp"

namespace libretro {
namespace {

// The bits of GET_AUDIO_VIDEO_ENABLE.
constexpr int kVideoWanted = 1;
constexpr int kAudioWanted = 2;
constexpr int kFastStates = 4;
constexpr int kAudioNeverWanted = 8;  // the second instance of run-ahead

}  // namespace

std::unique_ptr<Core> Core::load(Frontend& frontend, const retro_game_info* game) {
  if (!frontend.set(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, RETRO_PIXEL_FORMAT_RGB565)) {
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
      session_(std::move(discs), first_settings(), acorn_roms),
      scratch_(session_),
      feedback_(frontend) {
  presenter_.configure(output_);
  announced_ = av_info();

  Devices::declare(frontend_);
  publish_memory_map();
  explain_missing_roms();
}

retro_system_av_info Core::av_info() const {
  const revs::Geometry size = presenter_.geometry(session_);
  const retro_game_geometry geometry = {
      static_cast<unsigned>(size.width), static_cast<unsigned>(size.height),
      static_cast<unsigned>(size.max_width), static_cast<unsigned>(size.max_height),
      static_cast<float>(size.aspect_width) / static_cast<float>(size.aspect_height)};
  return {geometry, {static_cast<double>(session_.settings().refresh), emu::Sound::kSampleRate}};
}

void Core::run(const Devices& devices) {
  if (frontend_.get<bool>(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE)) apply_options();
  const int wanted =
      frontend_.get(RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE, kVideoWanted | kAudioWanted);
  const bool seen = (wanted & kVideoWanted) != 0;
  const bool heard = (wanted & kAudioWanted) != 0;
  // The frontend fills the save RAM only after loading the game.
  profile_.refresh();
  const revs::Frame frame = session_.run_frame(
      devices.poll(frontend_), profile_, seen ? presenter_.monitor(session_) : nullptr, frontend_);

  if (const char* problem = profile_.take_problem()) frontend_.show(RETRO_LOG_WARN, problem);
  if (frame.notice && (seen || heard)) frontend_.show(RETRO_LOG_INFO, frame.notice);
  announce_changes();
  if (seen) picture_ = presenter_.draw(session_, frame, profile_);
  frontend_.video_refresh(seen ? picture_.pixels : nullptr, picture_.width, picture_.height,
                          picture_.pitch * sizeof(emu::Pixel));
  if (heard) send_sound(frame);
  if (heard || (seen && !(wanted & kAudioNeverWanted))) feedback_.update(session_, output_.rumble);
}

void Core::reset() {
  apply_options();
  session_.reset();
  explain_missing_roms();
}

bool Core::save(emu::Span<emu::u8> state) { return revs::save_state(session_, state); }

bool Core::restore(emu::Bytes state) {
  const std::string problem = revs::load_state(session_, scratch_, state);
  if (!problem.empty()) frontend_.show(RETRO_LOG_ERROR, problem);
  if (!problem.empty()) return false;
  if (is_rolling_back()) {
    session_.timekeeper().roll_back(profile_);
  } else {
    profile_.confirm_laps();
  }
  return true;
}

// Frontends from before the context was added ask for fast states instead.
bool Core::is_rolling_back() const {
  const int context = frontend_.get<int>(RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT, -1);
  if (context >= 0) return context != RETRO_SAVESTATE_CONTEXT_NORMAL;
  return (frontend_.get<int>(RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE) & kFastStates) != 0;
}

emu::Span<emu::u8> Core::memory(unsigned id) {
  if (id == RETRO_MEMORY_SAVE_RAM) return profile_.save_ram();
  return id == RETRO_MEMORY_SYSTEM_RAM ? session_.ram() : emu::Span<emu::u8>{};
}

revs::PlaySettings Core::first_settings() {
  revs::PlaySettings settings;
  options_.apply_changes(frontend_, {settings, output_});
  return settings;
}

void Core::apply_options() {
  const char* const was_unavailable = session_.unavailable_assist();
  options_.apply_changes(frontend_, {session_.settings(), output_});
  const char* const unavailable = session_.unavailable_assist();
  if (unavailable && !was_unavailable) frontend_.show(RETRO_LOG_INFO, unavailable);
  presenter_.configure(output_);
}

void Core::explain_missing_roms() const {
  const revs::AcornRoms& roms = session_.seat().acorn_roms();
  if (!session_.settings().acorn_os || roms.roms) return;
  frontend_.show(RETRO_LOG_WARN, "Using the built-in OS, because " + roms.problem + ".");
}

// An option, a loaded state or the start of Revs may have changed these. New timing or a new
// maximum makes the frontend restart its drivers, so anything less goes as geometry alone.
void Core::announce_changes() {
  const retro_system_av_info info = av_info();
  const retro_game_geometry& size = info.geometry;
  const retro_game_geometry& was = announced_.geometry;
  if (info.timing.fps != announced_.timing.fps || size.max_width != was.max_width ||
      size.max_height != was.max_height) {
    frontend_.set(RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO, info);
  } else if (size.base_width != was.base_width || size.base_height != was.base_height) {
    frontend_.set(RETRO_ENVIRONMENT_SET_GEOMETRY, size);
  }
  announced_ = info;
}

void Core::publish_memory_map() {
  ram_descriptor_.flags = RETRO_MEMDESC_SYSTEM_RAM;
  ram_descriptor_.ptr = session_.ram().data();
  ram_descriptor_.len = session_.ram().size();
  frontend_.set(RETRO_ENVIRONMENT_SET_MEMORY_MAPS, retro_memory_map{&ram_descriptor_, 1});
}

void Core::send_sound(const revs::Frame& frame) {
  const emu::Span<const emu::i16> stereo = mixer_.mix(frame.sounds, output_);
  frontend_.audio_batch(stereo.data(), stereo.size() / 2);
}

}  // namespace libretro
