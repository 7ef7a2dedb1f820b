// Opens a libretro core's shared library, and finds its functions. Frontend (frontend.hpp) makes
// the calls.
#pragma once

#include <libretro.h>

#include <string>

#include "tools/headless/frontend/base.hpp"
#include "tools/headless/frontend/platform.hpp"

namespace headless {

// The functions that every libretro core exports, without their retro_ prefix.
class CoreApi {
  SharedLibrary library_;

  void* require(const char* name) const {
    void* symbol = library_.symbol(name);
    if (symbol == nullptr) throw CoreError(std::string("not a libretro core: it lacks ") + name);
    return symbol;
  }

 public:
  CoreApi(const std::string& path, bool private_copy) : library_(path, private_copy) {}

  void abandon() { library_.abandon(); }

// NOLINTNEXTLINE(bugprone-macro-parentheses): `name` is being declared.
#define HEADLESS_IMPORT(name)          \
  decltype(&retro_##name) const name = \
      reinterpret_cast<decltype(&retro_##name)>(require("retro_" #name))
  HEADLESS_IMPORT(api_version);
  HEADLESS_IMPORT(set_environment);
  HEADLESS_IMPORT(set_video_refresh);
  HEADLESS_IMPORT(set_audio_sample);
  HEADLESS_IMPORT(set_audio_sample_batch);
  HEADLESS_IMPORT(set_input_poll);
  HEADLESS_IMPORT(set_input_state);
  HEADLESS_IMPORT(init);
  HEADLESS_IMPORT(deinit);
  HEADLESS_IMPORT(get_system_info);
  HEADLESS_IMPORT(get_system_av_info);
  HEADLESS_IMPORT(set_controller_port_device);
  HEADLESS_IMPORT(reset);
  HEADLESS_IMPORT(run);
  HEADLESS_IMPORT(serialize_size);
  HEADLESS_IMPORT(serialize);
  HEADLESS_IMPORT(unserialize);
  HEADLESS_IMPORT(cheat_reset);
  HEADLESS_IMPORT(cheat_set);
  HEADLESS_IMPORT(load_game);
  HEADLESS_IMPORT(load_game_special);
  HEADLESS_IMPORT(unload_game);
  HEADLESS_IMPORT(get_region);
  HEADLESS_IMPORT(get_memory_data);
  HEADLESS_IMPORT(get_memory_size);
#undef HEADLESS_IMPORT
};

}  // namespace headless
