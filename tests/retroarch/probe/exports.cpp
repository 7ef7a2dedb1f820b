// The libretro API. What the probe does not watch goes straight to the core.
#include "tests/retroarch/probe/probe.hpp"

namespace {

retroarch::Probe& probe() {
  static retroarch::Probe instance;
  return instance;
}

const headless::CoreApi& core() { return probe().core; }

}  // namespace

void retro_set_environment(retro_environment_t callback) {
  probe().frontend.environment = callback;
  core().set_environment([](auto... arguments) { return probe().environment(arguments...); });
}

void retro_set_video_refresh(retro_video_refresh_t callback) {
  probe().frontend.video_refresh = callback;
  core().set_video_refresh([](auto... arguments) { probe().video_refresh(arguments...); });
}

void retro_set_input_poll(retro_input_poll_t callback) {
  probe().frontend.input_poll = callback;
  core().set_input_poll([] { probe().input_poll(); });
}

void retro_set_input_state(retro_input_state_t callback) {
  probe().frontend.input_state = callback;
  core().set_input_state([](auto... arguments) { return probe().input_state(arguments...); });
}

bool retro_load_game(const retro_game_info* game) { return probe().load_game(game); }
void retro_unload_game() { probe().unload_game(); }
void retro_run() { probe().run(); }
size_t retro_serialize_size() { return probe().state_size(); }
bool retro_serialize(void* data, size_t size) { return probe().save(data, size); }
bool retro_unserialize(const void* data, size_t size) { return probe().restore(data, size); }

unsigned retro_api_version() { return core().api_version(); }
void retro_init() { core().init(); }
void retro_deinit() { core().deinit(); }
void retro_reset() { core().reset(); }
void retro_get_system_info(retro_system_info* info) { probe().get_system_info(info); }
void retro_get_system_av_info(retro_system_av_info* info) { core().get_system_av_info(info); }
unsigned retro_get_region() { return core().get_region(); }
void* retro_get_memory_data(unsigned id) { return core().get_memory_data(id); }
size_t retro_get_memory_size(unsigned id) { return core().get_memory_size(id); }
void retro_set_audio_sample(retro_audio_sample_t callback) { core().set_audio_sample(callback); }
void retro_cheat_reset() { core().cheat_reset(); }

void retro_set_audio_sample_batch(retro_audio_sample_batch_t callback) {
  core().set_audio_sample_batch(callback);
}

void retro_set_controller_port_device(unsigned port, unsigned device) {
  core().set_controller_port_device(port, device);
}

bool retro_load_game_special(unsigned type, const retro_game_info* info, size_t num) {
  return core().load_game_special(type, info, num);
}

void retro_cheat_set(unsigned index, bool enabled, const char* code) {
  core().cheat_set(index, enabled, code);
}
