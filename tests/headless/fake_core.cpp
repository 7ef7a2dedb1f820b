// A tiny libretro core that uses every service of the frontend and reports what it saw, in its RAM
// and its log. The picture is 4x2: red, green, blue and white, over a row that follows the input.
#include "tests/headless/fake_core.hpp"

#include <libretro.h>

#include <array>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <string>

using namespace fake;

namespace {

struct Callbacks {
  retro_environment_t environment;
  retro_video_refresh_t video;
  retro_audio_sample_t sample;
  retro_audio_sample_batch_t batch;
  retro_input_poll_t poll;
  retro_input_state_t input;
  retro_log_callback logger;
  retro_rumble_interface rumble;
} host;

struct Machine {
  std::array<std::uint8_t, kRamSize> ram;
  std::array<std::uint8_t, kSaveRamSize> save_ram;
  std::uint8_t unsaved_frames;
  retro_pixel_format format;
  bool ejected;
} machine;

template <typename T>
bool tell(unsigned command, T value) {
  return host.environment(command, &value);
}

template <typename T>
T ask(unsigned command, T value = {}) {
  host.environment(command, &value);
  return value;
}

bool option_is(const char* key, const std::string& value) {
  const auto variable = ask(RETRO_ENVIRONMENT_GET_VARIABLE, retro_variable{key, nullptr});
  return variable.value != nullptr && variable.value == value;
}

bool quirk(const char* name) { return option_is("fake_quirk", name); }

// NOLINTBEGIN(modernize-avoid-c-arrays): libretro takes arrays that end with an empty entry.
void declare_options() {
  retro_core_option_v2_category categories[] = {{"video", "Video", "The picture"}, {}};
  retro_core_option_v2_definition v2[] = {{"fake_shade",
                                           "Shade",
                                           nullptr,
                                           "Help",
                                           nullptr,
                                           "video",
                                           {{"light", "Light"}, {"dark", nullptr}},
                                           "dark"},
                                          {"fake_format",
                                           "Format",
                                           nullptr,
                                           nullptr,
                                           nullptr,
                                           "video",
                                           {{"565", nullptr}, {"1555", nullptr}, {"8888", nullptr}},
                                           nullptr},
                                          {"fake_quirk",
                                           "Quirk",
                                           nullptr,
                                           nullptr,
                                           nullptr,
                                           nullptr,
                                           {{"none", nullptr},
                                            {"dupe", nullptr},
                                            {"resize", nullptr},
                                            {"oversize", nullptr},
                                            {"leaky state", nullptr},
                                            {"no state", nullptr},
                                            {"shutdown", nullptr}},
                                           "none"},
                                          {}};
  retro_core_option_definition v1[] = {
      {"fake_shade", "Shade", "Help", {{"light", "Light"}, {"dark", nullptr}}, "dark"}, {}};
  retro_variable v0[] = {{"fake_shade", "Shade; dark|light"}, {}};
  switch (ask<unsigned>(RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION)) {
    case 0: host.environment(RETRO_ENVIRONMENT_SET_VARIABLES, v0); break;
    case 1: host.environment(RETRO_ENVIRONMENT_SET_CORE_OPTIONS, v1); break;
    default: tell(RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2, retro_core_options_v2{categories, v2});
  }
}

void declare_devices() {
  retro_input_descriptor descriptors[] = {
      {0, RETRO_DEVICE_JOYPAD, 0, RETRO_DEVICE_ID_JOYPAD_A, "Rumble"}, {}};
  host.environment(RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS, descriptors);
  const retro_controller_description wheel{"Wheel", RETRO_DEVICE_ANALOG};
  retro_controller_info ports[] = {{&wheel, 1}, {}};
  host.environment(RETRO_ENVIRONMENT_SET_CONTROLLER_INFO, ports);

  retro_disk_control_ext_callback disk{};
  disk.get_eject_state = [] { return machine.ejected; };
  disk.set_eject_state = [](bool ejected) {
    machine.ejected = ejected;
    return tell(RETRO_ENVIRONMENT_SET_MESSAGE, retro_message{"Tray moved", 50});
  };
  tell(RETRO_ENVIRONMENT_SET_DISK_CONTROL_EXT_INTERFACE, disk);

  const auto on_key = [](bool down, unsigned key, std::uint32_t character, std::uint16_t flags) {
    host.logger.log(RETRO_LOG_DEBUG, "key %u %s %u %u\n", key, down ? "down" : "up", character,
                    flags);
  };
  tell(RETRO_ENVIRONMENT_SET_KEYBOARD_CALLBACK, retro_keyboard_callback{on_key});
}
// NOLINTEND(modernize-avoid-c-arrays)

void store_word(std::size_t address, std::int16_t value) {
  machine.ram[address] = static_cast<std::uint8_t>(value);
  machine.ram[address + 1] = static_cast<std::uint8_t>(value >> 8);
}

void read_input() {
  auto& ram = machine.ram;
  host.poll();
  ram[kSpaceKey] = host.input(0, RETRO_DEVICE_KEYBOARD, 0, RETROK_SPACE) != 0;
  store_word(kButtons, host.input(0, RETRO_DEVICE_JOYPAD, 0, RETRO_DEVICE_ID_JOYPAD_MASK));
  store_word(kStickX, host.input(0, RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_LEFT,
                                 RETRO_DEVICE_ID_ANALOG_X));
  store_word(kTrigger, host.input(0, RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_BUTTON,
                                  RETRO_DEVICE_ID_JOYPAD_R2));
  store_word(kPad2RightY, host.input(1, RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_RIGHT,
                                     RETRO_DEVICE_ID_ANALOG_Y));
  ram[kPad2Start] = host.input(1, RETRO_DEVICE_JOYPAD, 0, RETRO_DEVICE_ID_JOYPAD_START) != 0;
  ram[kInputSum] = static_cast<std::uint8_t>(
      std::accumulate(&ram[kSpaceKey], &ram[kContentSum], int{ram[kInputSum]}));
  if (ram[kButtons + 1] & 1) host.rumble.set_rumble_state(0, RETRO_RUMBLE_WEAK, 1234);
}

// Each row ends with padding that changes, which no hash may see.
template <typename Pixel>
void draw(Pixel red, Pixel green, Pixel blue, Pixel white) {
  const Pixel padding = machine.unsaved_frames;
  const Pixel mark = machine.ram[kInputSum] & 1 ? white : 0;
  const std::array<Pixel, 10> pixels = {red, green, blue, white, padding, mark, 0, 0, 0, padding};
  host.video(pixels.data(), quirk("oversize") ? 5 : 4, 2, 5 * sizeof(Pixel));
}

void show_picture() {
  if (quirk("dupe")) return host.video(nullptr, 4, 2, 0);
  switch (machine.format) {
    case RETRO_PIXEL_FORMAT_RGB565: return draw<std::uint16_t>(0xF800, 0x07E0, 0x001F, 0xFFFF);
    case RETRO_PIXEL_FORMAT_0RGB1555: return draw<std::uint16_t>(0x7C00, 0x03E0, 0x001F, 0x7FFF);
    default: return draw<std::uint32_t>(0x12FF0000, 0x3400FF00, 0x560000FF, 0x78FFFFFF);
  }
}

std::string read_content(const retro_game_info& game) {
  if (game.data != nullptr) return {static_cast<const char*>(game.data), game.size};
  const auto* vfs =
      ask(RETRO_ENVIRONMENT_GET_VFS_INTERFACE, retro_vfs_interface_info{3, nullptr}).iface;
  retro_vfs_file_handle* file = vfs ? vfs->open(game.path, RETRO_VFS_FILE_ACCESS_READ, 0) : nullptr;
  if (file == nullptr) return "";
  std::string content(static_cast<std::size_t>(vfs->size(file)), '\0');
  vfs->read(file, content.data(), content.size());
  vfs->close(file);
  return content;
}

void log_path(const char* what, const char* path) {
  host.logger.log(RETRO_LOG_INFO, "%s %s\n", what, path != nullptr ? path : "none");
}

}  // namespace

void retro_set_environment(retro_environment_t callback) {
  host.environment = callback;
  tell(RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME, !FAKE_NEED_FULLPATH);
  declare_options();
}

void retro_set_video_refresh(retro_video_refresh_t callback) { host.video = callback; }
void retro_set_audio_sample(retro_audio_sample_t callback) { host.sample = callback; }
void retro_set_audio_sample_batch(retro_audio_sample_batch_t callback) { host.batch = callback; }
void retro_set_input_poll(retro_input_poll_t callback) { host.poll = callback; }
void retro_set_input_state(retro_input_state_t callback) { host.input = callback; }

void retro_init() {
  host.logger = ask<retro_log_callback>(RETRO_ENVIRONMENT_GET_LOG_INTERFACE);
  host.rumble = ask<retro_rumble_interface>(RETRO_ENVIRONMENT_GET_RUMBLE_INTERFACE);
}

void retro_get_system_info(retro_system_info* info) {
  *info = {"Fake", "1", "bin", FAKE_NEED_FULLPATH, false};
}

void retro_get_system_av_info(retro_system_av_info* info) {
  host.logger.log(RETRO_LOG_DEBUG, "av info\n");
  *info = {{4, 2, 4, 2, 2}, {50, 100}};
}

bool retro_load_game(const retro_game_info* game) {
  machine = {};
  log_path("system", ask<const char*>(RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY));
  log_path("saves", ask<const char*>(RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY));
  if (game != nullptr) {
    log_path("content", game->path);
    const std::string content = read_content(*game);
    if (content.empty()) {
      tell(RETRO_ENVIRONMENT_SET_MESSAGE_EXT,
           retro_message_ext{"It is empty", 1000, 1, RETRO_LOG_ERROR, RETRO_MESSAGE_TARGET_ALL,
                             RETRO_MESSAGE_TYPE_NOTIFICATION, -1});
      return false;
    }
    machine.ram[kContentSum] =
        static_cast<std::uint8_t>(std::accumulate(content.begin(), content.end(), 0));
  }
  machine.ram[kShade] = option_is("fake_shade", "light");
  if (!option_is("fake_format", "1555")) {
    const bool wide = option_is("fake_format", "8888");
    machine.format = wide ? RETRO_PIXEL_FORMAT_XRGB8888 : RETRO_PIXEL_FORMAT_RGB565;
    tell(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, machine.format);
  }
  declare_devices();
  const retro_memory_descriptor block{0, machine.ram.data(), 0, kMappedAt, 0, 0, kRamSize, nullptr};
  return tell(RETRO_ENVIRONMENT_SET_MEMORY_MAPS, retro_memory_map{&block, 1});
}

void retro_run() {
  auto& ram = machine.ram;
  if (ask<bool>(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE))
    ram[kShade] = option_is("fake_shade", "light");
  ++ram[kFrames];
  ++machine.unsaved_frames;
  ++machine.save_ram[0];
  host.logger.log(RETRO_LOG_DEBUG, "av flags %d\n",
                  ask<int>(RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE));
  if (quirk("shutdown")) host.environment(RETRO_ENVIRONMENT_SHUTDOWN, nullptr);
  if (quirk("resize")) {
    tell(RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO, retro_system_av_info{{4, 2, 8, 8, 2}, {60, 120}});
    tell(RETRO_ENVIRONMENT_SET_GEOMETRY, retro_game_geometry{3, 1, 0, 0, 3});
  }
  read_input();
  show_picture();
  const std::array<std::int16_t, 2> pair = {0x1234, -2};
  host.batch(pair.data(), 1);
  host.sample(quirk("leaky state") ? machine.unsaved_frames : ram[kFrames], 0);
}

std::size_t retro_serialize_size() { return quirk("no state") ? 0 : std::size_t{kRamSize}; }

bool retro_serialize(void* data, std::size_t size) {
  if (size < kRamSize) return false;
  std::memcpy(data, machine.ram.data(), kRamSize);
  return true;
}

bool retro_unserialize(const void* data, std::size_t size) {
  if (size != kRamSize) return false;
  host.logger.log(RETRO_LOG_DEBUG, "context %d, over input sum %d\n",
                  ask<int>(RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT), machine.ram[kInputSum]);
  std::memcpy(machine.ram.data(), data, size);
  return true;
}

void* retro_get_memory_data(unsigned id) {
  if (id == RETRO_MEMORY_SYSTEM_RAM) return machine.ram.data();
  return id == RETRO_MEMORY_SAVE_RAM ? machine.save_ram.data() : nullptr;
}

std::size_t retro_get_memory_size(unsigned id) {
  if (id == RETRO_MEMORY_SYSTEM_RAM) return kRamSize;
  return id == RETRO_MEMORY_SAVE_RAM ? kSaveRamSize : 0;
}

void retro_set_controller_port_device(unsigned port, unsigned device) {
  machine.ram[kDevice] = static_cast<std::uint8_t>(port << 4 | device);
}

void retro_reset() { machine.ram[kFrames] = 0; }
void retro_unload_game() { host.logger.log(RETRO_LOG_DEBUG, "unload\n"); }
void retro_deinit() {}
unsigned retro_api_version() { return RETRO_API_VERSION; }
unsigned retro_get_region() { return RETRO_REGION_PAL; }
void retro_cheat_reset() {}
void retro_cheat_set(unsigned, bool, const char*) {}
bool retro_load_game_special(unsigned, const retro_game_info*, std::size_t) { return false; }
