#include "tests/portable/host.hpp"

#include <cstdio>
#include <cstring>
#include <utility>

namespace portable {
namespace {

Host* running_host = nullptr;

unsigned hash_of(emu::Bytes bytes) {
  Hash hash;
  hash.add(bytes.data(), bytes.size());
  return hash.value();
}

}  // namespace

Host::Host(const Data& disc, Options options) : options_(std::move(options)) {
  running_host = this;
  retro_set_environment(
      [](unsigned command, void* data) { return running_host->environment(command, data); });
  retro_set_video_refresh([](const void* pixels, unsigned width, unsigned height, size_t pitch) {
    if (running_host->output == Output::kHashed)
      running_host->take_picture(pixels, width, height, pitch);
  });
  retro_set_audio_sample_batch([](const int16_t* samples, size_t frames) {
    if (running_host->output == Output::kHashed) running_host->audio_.add(samples, 2 * frames);
    return frames;
  });
  retro_set_input_poll([] {});
  retro_set_input_state([](unsigned port, unsigned device, unsigned index, unsigned id) {
    return running_host->input(port, device, index, id);
  });
  retro_init();
  const retro_game_info game = {"revs.ssd", disc.data(), disc.size(), nullptr};
  require(retro_load_game(disc.empty() ? nullptr : &game), "the core refused the disc");
  state_.resize(retro_serialize_size());
}

Host::~Host() {
  retro_unload_game();
  retro_deinit();
  running_host = nullptr;
}

void Host::run(int frames) {
  for (; frames > 0; --frames, ++frame_) {
    const long before = allocations();
    const bool new_options = options_changed_;
    retro_run();
    if (new_options || allocations() == before) continue;
    if (frames_that_may_allocate-- == 0) require_no_allocation(before, "retro_run");
  }
}

// Of two values for a key, the later counts.
void Host::set_option(const std::string& option) {
  options_.push_back(option);
  options_changed_ = true;
}

const Data& Host::save() {
  const long before = allocations();
  const bool saved = retro_serialize(state_.data(), state_.size());
  require_no_allocation(before, "retro_serialize");
  require(saved, "the core could not save");
  return state_;
}

void Host::load_from_elsewhere(const Data& state) {
  if (!retro_unserialize(state.data(), state.size())) require(false, "the core refused a state");
}

void Host::load(const Data& state) {
  const long before = allocations();
  load_from_elsewhere(state);
  require_no_allocation(before, "retro_unserialize");
}

emu::Bytes Host::memory(unsigned id) {
  return {static_cast<const emu::u8*>(retro_get_memory_data(id)), retro_get_memory_size(id)};
}

std::string Host::take_hashes() {
  std::array<char, 80> text{};
  std::snprintf(text.data(), text.size(), "video %08x audio %08x state %08x save-ram %08x",
                std::exchange(video_, {}).value(), std::exchange(audio_, {}).value(),
                hash_of(save()), hash_of(memory(RETRO_MEMORY_SAVE_RAM)));
  return text.data();
}

bool Host::environment(unsigned command, void* data) {
  switch (command) {
    case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT:
    case RETRO_ENVIRONMENT_SET_GEOMETRY:
    case RETRO_ENVIRONMENT_GET_INPUT_BITMASKS: return true;
    case RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE:
      *static_cast<int*>(data) = output == Output::kDiscarded ? 0 : 3;
      return true;
    case RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE:
      *static_cast<bool*>(data) = std::exchange(options_changed_, false);
      return true;
    case RETRO_ENVIRONMENT_GET_VARIABLE: {
      auto& variable = *static_cast<retro_variable*>(data);
      const std::size_t length = std::strlen(variable.key);
      for (const std::string& option : options_) {
        if (option.compare(0, length, variable.key) == 0 && option[length] == '=')
          variable.value = &option[length + 1];
      }
      return true;
    }
    default: return false;
  }
}

emu::i16 Host::input(unsigned port, unsigned device, unsigned index, unsigned id) const {
  if (port >= pads.size()) return 0;
  const revs::Pad& pad = pads[port];
  if (device == RETRO_DEVICE_JOYPAD) return static_cast<emu::i16>(pad.buttons);
  if (device != RETRO_DEVICE_ANALOG) return 0;
  if (index == RETRO_DEVICE_INDEX_ANALOG_BUTTON)
    return id == RETRO_DEVICE_ID_JOYPAD_L2 ? pad.left_trigger : pad.right_trigger;
  const bool steering = index == RETRO_DEVICE_INDEX_ANALOG_LEFT && id == RETRO_DEVICE_ID_ANALOG_X;
  return static_cast<emu::i16>(steering ? pad.left_x + steering_error : 0);
}

void Host::take_picture(const void* pixels, unsigned width, unsigned height, std::size_t pitch) {
  video_.add(width << 16 | height);
  for (unsigned y = 0; y < height; ++y)
    video_.add(static_cast<const emu::u16*>(pixels) + y * pitch / sizeof(emu::u16), width);
}

void Host::require_no_allocation(long before, const char* function) const {
  if (allocations() == before) return;
  require(false, std::string(function) + " allocated memory in frame " + std::to_string(frame_));
}

}  // namespace portable
