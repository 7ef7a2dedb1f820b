// The libretro API. Each function forwards to the core.
#include <libretro.h>

#include <memory>

#include "libretro/core.hpp"
#include "libretro/disk_control.hpp"
#include "libretro/files.hpp"
#include "libretro/no_game.hpp"
#include "revs/app/save_state.hpp"

namespace {

struct Instance {
  libretro::Frontend frontend;
  libretro::Devices devices;
  std::unique_ptr<libretro::Core> core;
  libretro::NoGame no_game;
};

/// The API has no handle to pass, so the instance is a global. The union stops its destructor from
/// running as the process exits, when the frontend may already be gone or may not yet have unloaded
/// the core. retro_deinit() frees what it holds.
union NeverDestroyed {
  Instance instance;

  NeverDestroyed() : instance() {}
  ~NeverDestroyed() {}  // NOLINT(modernize-use-equals-default): the default would be deleted
} never_destroyed;

Instance& instance = never_destroyed.instance;

emu::Span<emu::u8> core_memory(unsigned id) {
  return instance.core ? instance.core->memory(id) : emu::Span<emu::u8>{};
}

libretro::DiskControl discs() {
  return {instance.frontend, instance.core ? &instance.core->session() : nullptr};
}

// set_initial_image is left out on purpose. A playlist then always boots from its first disc, which
// keeps netplay peers alike.
constexpr retro_disk_control_ext_callback kDiskCallbacks = {
    [](bool ejected) { return discs().set_ejected(ejected); },
    [] { return discs().ejected(); },
    [] { return discs().index(); },
    [](unsigned index) { return discs().set_index(index); },
    [] { return discs().count(); },
    [](unsigned index, const retro_game_info* game) { return discs().replace(index, game); },
    [] { return discs().add(); },
    /*set_initial_image=*/nullptr,
    /*get_image_path=*/nullptr,
    [](unsigned index, char* out, size_t size) { return discs().label(index, out, size); },
};

}  // namespace

unsigned retro_api_version() { return RETRO_API_VERSION; }

void retro_get_system_info(retro_system_info* info) {
  *info = {"Revs", "2.0.0", "ssd|dsd|m3u|track", /*need_fullpath=*/false, /*block_extract=*/false};
}

void retro_set_environment(retro_environment_t callback) {
  instance.frontend.environment = callback;
  instance.frontend.forget_refusals();
  instance.frontend.set<RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME>(true);
  libretro::Folder::declare(instance.frontend);
  libretro::declare_options(instance.frontend);
  instance.frontend.on_option_change = [] {
    if (instance.core) instance.core->on_options_changed();
    return false;  // no option is ever hidden
  };
  instance.frontend.listen_for_options();
}

void retro_set_video_refresh(retro_video_refresh_t callback) {
  instance.frontend.video_refresh = callback;
}

void retro_set_audio_sample(retro_audio_sample_t /*callback*/) {}

void retro_set_audio_sample_batch(retro_audio_sample_batch_t callback) {
  instance.frontend.audio_batch = callback;
}

void retro_set_input_poll(retro_input_poll_t callback) { instance.frontend.input_poll = callback; }

void retro_set_input_state(retro_input_state_t callback) {
  instance.frontend.input_state = callback;
}

void retro_init() { libretro::DiskControl::declare(instance.frontend, kDiskCallbacks); }

void retro_deinit() {
  retro_unload_game();
  instance.devices = {};
  instance.frontend.forget_messages();
}

bool retro_load_game(const retro_game_info* game) {
  retro_unload_game();
  instance.frontend.forget_refusals();
  instance.core = libretro::Core::load(instance.frontend, game);
  if (!instance.core) instance.no_game = libretro::NoGame(instance.frontend.last_error());
  return instance.core != nullptr;
}

bool retro_load_game_special(unsigned /*type*/, const retro_game_info* /*info*/, size_t /*num*/) {
  return false;
}

void retro_unload_game() {
  if (instance.core) instance.core->stop();
  instance.core.reset();
  instance.no_game = {};
}

void retro_get_system_av_info(retro_system_av_info* info) {
  *info = instance.core ? instance.core->av_info() : libretro::NoGame::av_info();
}

// Some frontends pace a PAL core by a timer and not by the screen, so the region follows the frame
// rate.
unsigned retro_get_region() {
  return !instance.core || instance.core->av_info().timing.fps == 50 ? RETRO_REGION_PAL
                                                                     : RETRO_REGION_NTSC;
}

void retro_set_controller_port_device(unsigned port, unsigned device) {
  instance.devices.connect(port, device);
}

void retro_run() {
  if (instance.core) {
    instance.core->run(instance.devices);
  } else {
    instance.no_game.run(instance.frontend);
  }
}

void retro_reset() {
  if (instance.core) instance.core->reset();
}

size_t retro_serialize_size() { return revs::kStateSize; }

bool retro_serialize(void* data, size_t size) {
  return instance.core && instance.core->save({static_cast<emu::u8*>(data), size});
}

bool retro_unserialize(const void* data, size_t size) {
  return instance.core && instance.core->restore({static_cast<const emu::u8*>(data), size});
}

void* retro_get_memory_data(unsigned id) { return core_memory(id).data(); }

size_t retro_get_memory_size(unsigned id) { return core_memory(id).size(); }

// Frontends apply cheats themselves, through the memory map.
void retro_cheat_reset() {}
void retro_cheat_set(unsigned /*index*/, bool /*enabled*/, const char* /*code*/) {}
