// The frontend's side of retro_environment_t. Config says what the frontend offers a core, Record
// keeps what the core has told it, and Environment answers the calls. A Frontend (frontend.hpp)
// owns one.
#pragma once

#include <libretro.h>

#include <functional>
#include <map>
#include <optional>
#include <set>

#include "tools/headless/frontend/base.hpp"
#include "tools/headless/frontend/options.hpp"
#include "tools/headless/frontend/strict.hpp"
#include "tools/headless/frontend/vfs.hpp"

namespace headless {

struct LogLine {
  retro_log_level level = RETRO_LOG_INFO;
  std::string text;  // Without its final newline.
};

struct Config {
  std::string system_directory;  // Empty: the frontend has none.
  std::string save_directory;
  std::map<std::string, std::string> options;  // In force from the start; checked on loading.
  unsigned options_version = 2;
  unsigned vfs_version = kVfsVersion;  // 0: none.
  std::set<unsigned> refused;          // RETRO_ENVIRONMENT_* calls to fail, as old frontends do.
  Strict strict = Strict::kOff;        // May refuse more, and lower those versions.
  bool query_av_info = true;           // Whether loading calls retro_get_system_av_info.
  bool private_copy = true;            // See SharedLibrary.
  std::function<void(const LogLine&)> on_log;  // Also hears each line as it is logged.

  // These may change between frames.
  bool video_enabled = true;  // The bits of GET_AUDIO_VIDEO_ENABLE.
  bool audio_enabled = true;
  bool fast_savestates = false;
  bool hard_disable_audio = false;
  retro_savestate_context savestate_context = RETRO_SAVESTATE_CONTEXT_NORMAL;
  bool capture = true;  // False: keep no pictures, samples or input queries, which costs time.
};

struct InputDescriptor {
  unsigned port = 0;
  unsigned device = 0;
  unsigned index = 0;
  unsigned id = 0;
  std::string description;
};

struct ControllerType {
  unsigned device = 0;
  std::string description;
};

struct Rumble {
  std::uint64_t frame = 0;
  unsigned port = 0;
  retro_rumble_effect effect = RETRO_RUMBLE_STRONG;
  std::uint16_t strength = 0;
};

// What the core has told the frontend.
struct Record {
  std::map<unsigned, unsigned> calls;  // Count of each RETRO_ENVIRONMENT_* call, refused or not.
  std::vector<LogLine> log;
  std::vector<std::string> messages;  // For the screen.
  std::vector<Rumble> rumble;

  retro_pixel_format pixel_format = RETRO_PIXEL_FORMAT_0RGB1555;
  retro_system_av_info av_info{};                     // With the changes below applied.
  std::vector<retro_game_geometry> geometry_changes;  // SET_GEOMETRY.
  std::vector<retro_system_av_info> av_info_changes;  // SET_SYSTEM_AV_INFO.
  unsigned duplicate_frames = 0;

  std::vector<InputDescriptor> input_descriptors;
  std::vector<std::vector<ControllerType>> controllers;  // For each port.
  std::vector<retro_memory_descriptor> memory_map;
  bool supports_no_game = false;
  bool supports_achievements = false;
  bool shutdown_requested = false;

  // Call these through Frontend::call.
  retro_frame_time_callback frame_time{};
  retro_keyboard_event_t keyboard_callback = nullptr;
  retro_core_options_update_display_callback_t update_option_display = nullptr;
  std::optional<retro_disk_control_ext_callback> disk_control;
};

struct Environment {
  Config config;
  Options options;
  Record record;
  retro_log_printf_t log_callback = nullptr;
  retro_set_rumble_state_t rumble_callback = nullptr;

  bool handle(unsigned command, void* data);
  bool refuses(unsigned command) const;
  void log(const LogLine& line);

 private:
  unsigned options_version() const;

  // Each returns false for a command that is not of its kind.
  bool answer_query(unsigned command, void* data) const;
  bool handle_option(unsigned command, void* data);
  bool record_output(unsigned command, const void* data);
  bool record_declaration(unsigned command, const void* data);
};

}  // namespace headless
