#include "tests/retroarch/instance.hpp"

#include <png.h>

#include <filesystem>

#include "tests/retroarch/version.hpp"
#include "tests/support/plain_settings.hpp"
#include "tools/headless/frontend/files.hpp"

namespace retroarch {
namespace {

std::string config_file(const std::map<std::string, std::string>& settings) {
  std::string text;
  for (const auto& [key, value] : settings) {
    text.append(key).append(" = \"").append(value).append("\"\n");
  }
  return text;
}

headless::Picture read_screenshot(const std::string& path) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  if (png_image_begin_read_from_file(&image, path.c_str())) {
    image.format = PNG_FORMAT_RGB;
    headless::Picture picture{image.width, image.height, headless::Bytes(PNG_IMAGE_SIZE(image))};
    if (png_image_finish_read(&image, nullptr, picture.rgb.data(), 0, nullptr)) return picture;
  }
  throw std::runtime_error(std::string("cannot read RetroArch's screenshot: ") + image.message);
}

}  // namespace

Instance::Instance(std::string home, int port) : home_(std::move(home)), port_(port) {
  for (const char* key : {"audio_driver", "input_driver", "input_joypad_driver", "midi_driver"}) {
    configure(key, "null");
  }
  for (const char* key :
       {"netplay_public_announce", "netplay_nat_traversal", "netplay_use_mitm_server",
        "network_on_demand_thumbnails", "discord_allow", "cheevos_enable", "config_save_on_exit",
        "gamemode_enable", "audio_enable", "pause_nonactive", "suspend_screensaver_enable",
        "history_list_enable", "video_gpu_screenshot", "core_info_cache_enable", "quit_press_twice",
        "threaded_data_runloop_enable", "video_font_enable", "sort_savefiles_enable",
        "sort_savestates_enable"}) {
    configure(key, "false");
  }
  // With its null video driver RetroArch tells the core not to draw. SDL's needs no display either.
  configure("video_driver", "sdl2");
  configure("video_vsync", "false");
  configure("video_scale", "1");
  // Netplay otherwise begins by asking libretro's server for its list of cores.
  configure("core_updater_buildbot_cores_url", "");
  configure("menu_driver", "rgui");
  configure("libretro_info_path", REVS_SOURCE_DIR "/info");
  configure("global_core_options", "true");
  configure("core_options_path", path("options.cfg"));
  for (const std::string folder : {"system", "savefile", "savestate", "cache", "screenshot"}) {
    std::filesystem::create_directories(path(folder));
    configure(folder + "_directory", path(folder));
  }
}

void Instance::add_arguments(const Command& arguments) {
  arguments_.insert(arguments_.end(), arguments.begin(), arguments.end());
}

void Instance::play(const Replay& replay) {
  headless::write_file(path("input.bsv"), is_recent() ? replay.bsv2() : replay.bsv1());
  add_arguments({(is_recent() ? "--play-replay=" : "--bsvplay=") + path("input.bsv"),
                 "--max-frames=" + std::to_string(replay.frames()), "--max-frames-ss",
                 "--max-frames-ss-path=" + path("screenshot/last.png")});
}

void Instance::tap(int frame, unsigned button, int frames) {
  const std::string pad =
      "pad " + std::to_string(RETRO_DEVICE_JOYPAD) + " 0 " + std::to_string(button);
  cue(frame, pad + " 1");
  cue(frame + frames, pad + " 0");
}

void Instance::finish(int frame) {
  for (const char* text : {"hold", "screenshot", "idle 5", "command QUIT"}) cue(frame, text);
}

Command Instance::prepare(const std::string& content) {
  const bool probed = !cues_.empty();
  const std::filesystem::path core = probed ? REVS_PROBE : REVS_CORE;
  configure("libretro_directory", core.parent_path().string());
  for (const char* key :
       {"network_cmd_enable", "network_remote_enable", "network_remote_enable_user_p1"}) {
    configure(key, probed ? "true" : "false");
  }
  configure("network_cmd_port", std::to_string(port_));
  configure("network_remote_base_port", std::to_string(port_ + 1));
  headless::write_text(path("retroarch.cfg"), config_file(settings_));
  if (!is_stock) headless::write_text(path("options.cfg"), config_file(support::plain(options)));

  std::string cues;
  for (const auto& [frame, text] : std::exchange(cues_, {})) {
    cues.append(std::to_string(frame)).append(" ").append(text).append("\n");
  }
  headless::write_text(path("cues.txt"), cues);

  // RetroArch logs a refused disc but may still exit with 0, so old results must not linger.
  std::filesystem::remove(path("trace.txt"));
  std::filesystem::remove_all(path("screenshot"));
  std::filesystem::create_directory(path("screenshot"));

  const std::string bus = REVS_SOURCE_DIR "/scripts/lib/bus.conf";
  Command command = {"env",
                     "HOME=" + home_,
                     "XDG_CONFIG_HOME=" + path("config"),
                     "TMPDIR=" + path("cache"),
                     "SDL_VIDEODRIVER=dummy",
                     "REVS_PROBE_FOLDER=" + home_,
                     "REVS_PROBE_PORT=" + std::to_string(port_),
                     "dbus-run-session",
                     "--config-file=" + bus,
                     "--",
                     "retroarch",
                     "--verbose",
                     "--config=" + path("retroarch.cfg"),
                     "--libretro=" + core.string()};
  command.insert(command.end(), arguments_.begin(), arguments_.end());
  arguments_.clear();
  if (!content.empty()) command.push_back(content);
  return command;
}

headless::Config Instance::headless_config() const {
  headless::Config config;
  config.system_directory = path("system");
  if (!is_stock) config.options = support::plain(options);
  return config;
}

headless::Picture Instance::screenshot() const {
  const std::filesystem::directory_iterator files(path("screenshot"));
  if (files == end(files)) throw std::runtime_error("RetroArch took no screenshot");
  return read_screenshot(files->path().string());
}

Trace Instance::trace() const { return Trace(headless::read_text(path("trace.txt"))); }

std::string Instance::log() const { return headless::read_text(path("log.txt")); }

}  // namespace retroarch
