#include "tests/retroarch/probe/probe.hpp"

#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <sstream>

#include "tests/support/plain_settings.hpp"
#include "tools/headless/frontend/files.hpp"
#include "tools/headless/frontend/hash.hpp"

namespace retroarch {
namespace {

constexpr int kVideoWanted = 1;

std::string variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  if (value == nullptr) throw std::runtime_error("the probe needs " + name);
  return value;
}

template <class Value>
Value next(std::istream& words) {
  Value value{};
  if (!(words >> value)) throw std::runtime_error("a cue lacks an argument");
  return value;
}

std::string rest(std::istream& words) {
  std::string text;
  std::getline(words >> std::ws, text);
  return text;
}

bool file_contains(const std::string& path, const std::string& text) {
  return std::filesystem::exists(path) && headless::read_text(path).find(text) != std::string::npos;
}

support::TestDriver new_driver() {
  revs::PlaySettings settings = support::plain_play();
  settings.seats[0].automatic_gearbox = true;
  support::DrivingStyle style;
  style.across = 0.68;  // The second player is on the other side.
  style.grip = 80;      // The remote pad makes the driver's hands late.
  return support::TestDriver(settings, style);
}

}  // namespace

Probe::Probe()
    : folder_(variable("REVS_PROBE_FOLDER")),
      trace_(folder_ + "/trace.txt", std::ios::app),
      remote_(std::stoi(variable("REVS_PROBE_PORT"))) {
  const std::string version_file = folder_ + "/version.txt";
  if (std::filesystem::exists(version_file)) version_ = headless::read_text(version_file);
}

void Probe::get_system_info(retro_system_info* info) const {
  core.get_system_info(info);
  if (!version_.empty()) info->library_version = version_.c_str();
}

bool Probe::load_game(const retro_game_info* game) {
  if (!core.load_game(game)) return false;
  // The second instance of run-ahead finds the first one's line, and leaves the cues to it.
  const bool second = file_contains(folder_ + "/trace.txt", "loaded");
  note("loaded");
  read_cues();
  if (second) cues_.clear();

  if (!std::filesystem::exists(folder_ + "/start.state")) return true;
  const headless::Bytes state = headless::read_file(folder_ + "/start.state");
  return core.unserialize(state.data(), state.size());
}

void Probe::unload_game() {
  core.unload_game();
  note("closed");
}

void Probe::run() {
  polled_ = false;
  int wanted = 0;
  frontend.environment(RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE, &wanted);
  const bool shown = (wanted & kVideoWanted) != 0;
  if (!held()) {
    run_frame(wanted);
  } else if (shown && screenshot_due_) {
    take_screenshot();
  } else {
    frontend.video_refresh(picture_.data, picture_.width, picture_.height, picture_.pitch);
  }

  // Netplay reads no pad while it replays frames, and those are the ones that it does not show.
  if (!shown) return;
  while (!cues_.empty() && (cues_.front().frame <= frame_ || idled_ > 0) && perform(cues_.front()))
    cues_.pop_front();
  if (driver_) drive(*driver_);
  remote_.send_one_change();
}

bool Probe::save(void* data, std::size_t size) const {
  if (size < state_size()) return false;
  std::memcpy(static_cast<char*>(data) + core.serialize_size(), &frame_, sizeof frame_);
  return core.serialize(data, core.serialize_size());
}

bool Probe::restore(const void* data, std::size_t size) {
  if (size < state_size() || !core.unserialize(data, core.serialize_size())) return false;
  std::memcpy(&frame_, static_cast<const char*>(data) + core.serialize_size(), sizeof frame_);
  note("restored " + std::to_string(frame_));
  return true;
}

bool Probe::environment(unsigned command, void* data) {
  if (command == RETRO_ENVIRONMENT_GET_VARIABLE) {
    auto& option = *static_cast<retro_variable*>(data);
    if (const auto changed = options_.find(option.key); changed != options_.end()) {
      option.value = changed->second.c_str();
      return true;
    }
  } else if (command == RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE && options_changed_) {
    options_changed_ = false;
    return *static_cast<bool*>(data) = true;
  } else if (command == RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO) {
    const double fps = static_cast<retro_system_av_info*>(data)->timing.fps;
    note("av_info " + std::to_string(static_cast<int>(fps)));
  } else if (command == RETRO_ENVIRONMENT_SET_FASTFORWARDING_OVERRIDE && data != nullptr) {
    const bool on = static_cast<retro_fastforwarding_override*>(data)->fastforward;
    note(on ? "fast_forward on" : "fast_forward off");
  }
  return frontend.environment(command, data);
}

void Probe::video_refresh(const void* data, unsigned width, unsigned height, std::size_t pitch) {
  if (data != nullptr) picture_ = {data, width, height, pitch};
  frontend.video_refresh(data, width, height, pitch);
}

void Probe::input_poll() {
  if (!std::exchange(polled_, true)) frontend.input_poll();
}

std::int16_t Probe::input_state(unsigned port, unsigned device, unsigned index, unsigned id) {
  if (screenshot_due_) return 0;
  const std::int16_t value = frontend.input_state(port, device, index, id);
  if (value != 0) {
    for (const unsigned word : {port, device, index, id}) input_ += ' ' + std::to_string(word);
    input_ += ' ' + std::to_string(value);
  }
  return value;
}

void Probe::read_cues() {
  std::istringstream lines(headless::read_text(folder_ + "/cues.txt"));
  for (std::uint32_t frame = 0; lines >> frame;) {
    const Cue cue = {frame, rest(lines)};
    std::istringstream words(cue.text);
    const auto verb = next<std::string>(words);
    if (verb == "hold") {
      holds_.insert(frame);
    } else if (verb == "poke") {
      pokes_[frame] = {next<int>(words), next<int>(words)};
    } else {
      cues_.push_back(cue);
    }
  }
}

bool Probe::held() {
  if (holds_.count(frame_) == 0) return false;
  input_poll();
  const auto releases = [this](unsigned port) {
    return frontend.input_state(port, RETRO_DEVICE_JOYPAD, 0, RETRO_DEVICE_ID_JOYPAD_L3) != 0;
  };
  return !releases(0) && !releases(1);
}

void Probe::run_frame(int wanted) {
  input_.clear();
  picture_.data = nullptr;
  core.run();
  if (const auto poke = pokes_.find(++frame_); poke != pokes_.end()) {
    auto* const ram = static_cast<std::uint8_t*>(core.get_memory_data(RETRO_MEMORY_SYSTEM_RAM));
    ram[poke->second.first] = static_cast<std::uint8_t>(poke->second.second);
  }
  std::ostringstream line;
  line << "run " << frame_ << ' ' << headless::hash(core_state()) << ' '
       << ((wanted & kVideoWanted) != 0) << ' ' << (picture_.data != nullptr) << input_;
  note(line.str());
}

// The last frame of the game may have been run in a rollback, which draws nothing.
void Probe::take_screenshot() {
  const headless::Bytes state = core_state();
  core.run();
  core.unserialize(state.data(), state.size());
  remote_.command("SCREENSHOT");
  screenshot_due_ = false;
}

// Returns whether the cue is finished.
bool Probe::perform(const Cue& cue) {
  std::istringstream words(cue.text);
  const auto verb = next<std::string>(words);
  if (verb == "await") {
    const auto file = next<std::string>(words);
    return file_contains(folder_ + "/" + file, rest(words));
  }
  if (verb == "idle" || verb == "repeat") {
    idled_ = (idled_ + 1) % (next<int>(words) + 1);
    if (verb == "repeat" && idled_ != 0) remote_.command(rest(words));
    return idled_ == 0;
  }
  if (verb == "pad") {
    const std::array<int, 4> n = {next<int>(words), next<int>(words), next<int>(words),
                                  next<int>(words)};
    remote_.set(n[0], n[1], n[2], n[3]);
  } else if (verb == "drive") {
    driver_ = new_driver();
    remote_.set(RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_LEFT, RETRO_DEVICE_ID_ANALOG_X, 0);
    remote_.set(RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_RIGHT, RETRO_DEVICE_ID_ANALOG_Y, 0);
  } else if (verb == "command") {
    remote_.command(rest(words));
  } else if (verb == "option") {
    const auto key = next<std::string>(words);
    options_[key] = rest(words);
    options_changed_ = true;
  } else if (verb == "screenshot") {
    screenshot_due_ = true;
  } else {
    throw std::runtime_error("unknown cue: " + cue.text);
  }
  return true;
}

// With the sticks alone, as netplay carries no triggers.
void Probe::drive(support::TestDriver& driver) {
  const auto* ram = static_cast<const std::uint8_t*>(core.get_memory_data(RETRO_MEMORY_SYSTEM_RAM));
  const auto pad = driver.drive({ram, core.get_memory_size(RETRO_MEMORY_SYSTEM_RAM)});
  if (remote_.busy()) return;
  remote_.set(RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_LEFT, RETRO_DEVICE_ID_ANALOG_X,
              pad.left_x);
  remote_.set(RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_RIGHT, RETRO_DEVICE_ID_ANALOG_Y,
              pad.left_trigger - pad.right_trigger);
}

headless::Bytes Probe::core_state() const {
  headless::Bytes state(core.serialize_size());
  if (!core.serialize(state.data(), state.size())) throw std::runtime_error("no state");
  return state;
}

// In one write, because the two instances of run-ahead share the file.
void Probe::note(const std::string& line) { trace_ << line + '\n' << std::flush; }

}  // namespace retroarch
