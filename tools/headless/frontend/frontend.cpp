#include "tools/headless/frontend/frontend.hpp"

#include <algorithm>
#include <cstdarg>
#include <cstdio>
#include <filesystem>

#include "tools/headless/frontend/files.hpp"
#include "tools/headless/frontend/memory_map.hpp"

namespace headless {
namespace {

// libretro's callbacks carry no context, so they go to whichever frontend last called its core.
Frontend* active = nullptr;

Frontend& current() {
  if (active == nullptr) end_process("the core called the frontend as the process was exiting");
  return *active;
}

std::string format_line(const char* format, std::va_list arguments) {
  std::va_list copy;
  va_copy(copy, arguments);
  std::string text(std::max(std::vsnprintf(nullptr, 0, format, copy), 0), '\0');
  va_end(copy);
  std::vsnprintf(text.data(), text.size() + 1, format, arguments);
  if (!text.empty() && text.back() == '\n') text.pop_back();
  return text;
}

std::string size_text(unsigned width, unsigned height) {
  return std::to_string(width) + "x" + std::to_string(height);
}

}  // namespace

struct Frontend::Callbacks {
  static bool environment(unsigned command, void* data) {
    Frontend& self = current();
    const bool accepted = self.environment_.handle(command, data);
    if (self.strict())
      self.note_fault(self.checks_.note_call(command, data, accepted, self.frame_));
    return accepted;
  }

  static void log(retro_log_level level, const char* format, ...) {
    std::va_list arguments;
    va_start(arguments, format);
    current().environment_.log({level, format_line(format, arguments)});
    va_end(arguments);
  }

  static bool rumble(unsigned port, retro_rumble_effect effect, std::uint16_t strength) {
    current().record().rumble.push_back({current().frame_, port, effect, strength});
    return true;
  }

  static void video_refresh(const void* data, unsigned width, unsigned height, std::size_t pitch) {
    current().receive_picture(data, width, height, pitch);
  }

  static std::size_t audio_batch(const std::int16_t* data, std::size_t frames) {
    constexpr std::size_t kLargestBatch = 1024;
    if (current().strict() && frames > kLargestBatch) {
      current().note_fault("the core sent " + std::to_string(frames) +
                           " frames of sound at once; older RetroArch drops those past 1024");
    }
    if (current().config().capture && current().config().audio_enabled) {
      current().audio_.insert(current().audio_.end(), data, data + 2 * frames);
    }
    return frames;
  }

  static void audio_sample(std::int16_t left, std::int16_t right) {
    audio_batch(std::array{left, right}.data(), 1);
  }

  static void input_poll() { ++current().input_polls_; }

  static std::int16_t input_state(unsigned port, unsigned device, unsigned index, unsigned id) {
    const InputQuery query{port, device, index, id};
    if (current().config().capture) current().input_queries_.push_back(query);
    const bool mask = device == RETRO_DEVICE_JOYPAD && id == RETRO_DEVICE_ID_JOYPAD_MASK;
    if (mask && current().environment_.refuses(RETRO_ENVIRONMENT_GET_INPUT_BITMASKS)) return 0;
    return current().input_.answer(query);
  }
};

Frontend::Frontend(const std::string& core_path, Config config)
    : api_(core_path, config.private_copy) {
  if (const unsigned version = call(api_.api_version); version != RETRO_API_VERSION) {
    throw CoreError(core_path + " uses unknown libretro API version " + std::to_string(version));
  }
  for (const auto& [key, value] : config.options) environment_.options.choose(key, value);
  environment_.config = std::move(config);
  environment_.log_callback = Callbacks::log;
  environment_.rumble_callback = Callbacks::rumble;

  call(api_.get_system_info, &system_info_);
  call(api_.set_environment, Callbacks::environment);
  call(api_.set_video_refresh, Callbacks::video_refresh);
  call(api_.set_audio_sample, Callbacks::audio_sample);
  call(api_.set_audio_sample_batch, Callbacks::audio_batch);
  call(api_.set_input_poll, Callbacks::input_poll);
  call(api_.set_input_state, Callbacks::input_state);
  call(api_.init);
}

Frontend::~Frontend() {
  if (abandoned_) return;
  unload();
  call(api_.deinit);
}

void Frontend::abandon() {
  report_fault(true);
  abandoned_ = true;
  api_.abandon();
  active = nullptr;
}

void Frontend::activate() { active = this; }

bool Frontend::load_file(const std::string& path) {
  if (!system_info_.need_fullpath) return load(read_file(path), path);
  if (!std::filesystem::exists(path)) throw InputError("there is no content at " + path);
  unload();
  content_path_ = path;
  const retro_game_info game{content_path_.c_str(), nullptr, 0, nullptr};
  return start(&game);
}

bool Frontend::load(const Bytes& content, const std::string& path) {
  unload();
  if (system_info_.need_fullpath) {
    const std::string name = std::filesystem::path(path).filename().string();
    const std::string file = content_directory_ / (name.empty() ? "content" : name);
    write_file(file, content);
    return load_file(file);
  }
  // The data is the core's only during the call. Freeing it lets a sanitizer catch later use.
  Bytes data = content;
  data.reserve(1);  // Empty content must not look like the null that means "use the path".
  content_path_ = path;
  const retro_game_info game{path.empty() ? nullptr : content_path_.c_str(), data.data(),
                             data.size(), nullptr};
  return start(&game);
}

bool Frontend::load_no_content() {
  unload();
  return record().supports_no_game && start(nullptr);
}

bool Frontend::start(const retro_game_info* game) {
  frame_ = 0;
  frame_buffer_ = {};
  audio_.clear();
  announced_keys_.reset();
  environment_.options.take_update();
  loaded_ = call(api_.load_game, game);
  if (strict()) report_fault(true);
  if (!loaded_) {
    if (strict()) run_without_game();
    return false;
  }
  options().check_chosen();
  record().av_info = {};
  if (config().query_av_info) call(api_.get_system_av_info, &record().av_info);
  return true;
}

// Runs a frame after a failed load, as the MinUI frontend does. MinUI also reads its own menu key
// only when the core polls.
void Frontend::run_without_game() {
  const retro_system_av_info& info = record().av_info;
  call(api_.get_system_av_info, &record().av_info);
  if (info.timing.fps <= 0 || info.timing.sample_rate <= 0 || info.geometry.base_width == 0 ||
      info.geometry.base_height == 0) {
    throw CoreError("after a failed load, the core gives no size, frame rate or sample rate");
  }
  run_frame();
  frame_ = 0;
}

void Frontend::note_fault(const std::string& fault) {
  if (fault_.find(fault) == std::string::npos) fault_ += (fault_.empty() ? "" : "\n  ") + fault;
}

void Frontend::report_fault(bool use_all_pointers) {
  if (strict()) note_fault(checks_.use_pointers(use_all_pointers));
  if (!fault_.empty()) throw CoreError(std::exchange(fault_, {}));
}

void Frontend::unload() {
  if (!std::exchange(loaded_, false)) return;
  call(api_.unload_game);
  record().memory_map.clear();
  checks_.note_unload();
}

void Frontend::run(std::uint64_t frames) {
  if (!loaded_) throw std::logic_error("Frontend::run with nothing loaded");
  for (std::uint64_t i = 0; i < frames; ++i) run_frame();
}

void Frontend::run_frame() {
  constexpr unsigned kFramesBetweenUses = 64;
  ++frame_;
  audio_.clear();
  input_queries_.clear();
  input_polls_ = video_refreshes_ = 0;
  send_key_events();
  run_core();
  if (strict() && (input_polls_ == 0 || video_refreshes_ != 1))
    note_fault("in frame " + std::to_string(frame_) +
               ", the core did not poll and send one picture");
  report_fault(frame_ % kFramesBetweenUses == 0);
}

// Key events and option changes wait for the real frame. They are announced only once, and the
// state that undoes this frame would undo them too.
void Frontend::run_speculatively(const Input& input) {
  const Input real_input = std::exchange(input_, input);
  const bool capture = std::exchange(config().capture, false);
  const bool options_changed = environment_.options.take_update();
  run_core();
  if (options_changed) environment_.options.flag_update();
  config().capture = capture;
  input_ = real_input;
}

void Frontend::run_core() {
  const retro_frame_time_callback& timer = record().frame_time;
  if (timer.callback != nullptr) call(timer.callback, timer.reference);
  call(api_.run);
}

void Frontend::reset() { call(api_.reset); }

void Frontend::send_key_events() {
  if (record().keyboard_callback == nullptr || input_.keys == announced_keys_) return;
  // Go through the keys downwards, so that Shift and Ctrl arrive before the keys that they modify.
  for (unsigned key = RETROK_LAST; key-- > 0;) {
    const bool down = input_.keys[key];
    if (down == announced_keys_[key]) continue;
    call(record().keyboard_callback, down, key, down ? input_.character(key) : 0,
         input_.modifiers());
  }
  announced_keys_ = input_.keys;
}

void Frontend::receive_picture(const void* data, unsigned width, unsigned height,
                               std::size_t pitch) {
  ++video_refreshes_;
  const retro_game_geometry& limit = record().av_info.geometry;
  const bool fixed = config().strict >= Strict::kOld && limit.base_width != 0;
  if (strict() && (width == 0 || height == 0)) {
    note_fault("frame " + std::to_string(frame_) + " is " + size_text(width, height));
  } else if (fixed && (width != limit.base_width || height != limit.base_height)) {
    note_fault("frame " + std::to_string(frame_) + " is " + size_text(width, height) +
               ", but the frontend accepted only " +
               size_text(limit.base_width, limit.base_height));
  }
  if (data == nullptr) {
    ++record().duplicate_frames;
  } else if (limit.max_width != 0 && (width > limit.max_width || height > limit.max_height)) {
    fault_ = "frame " + std::to_string(frame_) + " is " + size_text(width, height) +
             ", but the core declared at most " + size_text(limit.max_width, limit.max_height);
  } else if (config().capture && config().video_enabled) {
    frame_buffer_.store(data, width, height, pitch, record().pixel_format);
  }
}

void Frontend::set_option(const std::string& key, const std::string& value) {
  if (loaded_ || !options().table().empty()) options().check(key, value);
  environment_.options.choose(key, value);
  if (record().update_option_display != nullptr) call(record().update_option_display);
}

void Frontend::set_port_device(unsigned port, unsigned device) {
  call(api_.set_controller_port_device, port, device);
}

std::size_t Frontend::state_size() { return call(api_.serialize_size); }

Bytes Frontend::save_state() {
  Bytes state(state_size());
  if (state.empty()) throw CoreError("the core does not support save states");
  if (!call(api_.serialize, state.data(), state.size())) {
    throw CoreError("the core could not save its state after frame " + std::to_string(frame_));
  }
  return state;
}

bool Frontend::load_state(const Bytes& state) {
  return call(api_.unserialize, state.data(), state.size());
}

Memory Frontend::memory(unsigned id) {
  return {call(api_.get_memory_data, id), call(api_.get_memory_size, id)};
}

std::optional<std::uint8_t> Frontend::peek(std::size_t address) {
  if (const std::uint8_t* byte = find_byte(record().memory_map, address)) return *byte;
  const Memory ram = system_ram();
  if (address < ram.size()) return ram[address];
  return std::nullopt;
}

}  // namespace headless
