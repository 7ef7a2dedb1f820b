#include "tools/headless/frontend/strict.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace headless {
namespace {

std::string call_name(unsigned command) {
  return "environment call " + std::to_string(command & ~RETRO_ENVIRONMENT_EXPERIMENTAL);
}

// Overwrites the unused stack, so that a pointer into the core's dead stack frames shows up even
// without a sanitizer.
[[gnu::noinline]] void overwrite_stack() {
  std::array<volatile std::uint64_t, 2048> junk;
  for (auto& word : junk) word = 0xA5A5A5A5A5A5A5A5;
}

}  // namespace

bool strict_refuses(Strict level, unsigned command) {
  switch (command) {
    case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT:
    case RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME:
    case RETRO_ENVIRONMENT_SET_VARIABLES:
    case RETRO_ENVIRONMENT_GET_VARIABLE:
    case RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE:
    case RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY:
    case RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY:
    case RETRO_ENVIRONMENT_SET_MESSAGE:
    case RETRO_ENVIRONMENT_SET_DISK_CONTROL_INTERFACE: return false;
    case RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO:
    case RETRO_ENVIRONMENT_SET_GEOMETRY:
    case RETRO_ENVIRONMENT_GET_MESSAGE_INTERFACE_VERSION:
    case RETRO_ENVIRONMENT_SET_MESSAGE_EXT:
    case RETRO_ENVIRONMENT_GET_DISK_CONTROL_INTERFACE_VERSION:
    case RETRO_ENVIRONMENT_SET_DISK_CONTROL_EXT_INTERFACE:
    case RETRO_ENVIRONMENT_GET_INPUT_BITMASKS: return level >= Strict::kOld;
    default: return level == Strict::kBare;
  }
}

// Copies everything that can be reached from the data of one call.
class StrictChecks::Walker {
 public:
  Walker(unsigned command, const void* data) {
    switch (command) {
      case RETRO_ENVIRONMENT_SET_VARIABLES: table(as<retro_variable>(data)); break;
      case RETRO_ENVIRONMENT_SET_CORE_OPTIONS: table(as<retro_core_option_definition>(data)); break;
      case RETRO_ENVIRONMENT_SET_CORE_OPTIONS_INTL:
        table(one<retro_core_options_intl>(data).us);
        break;
      case RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2: options(data); break;
      case RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2_INTL:
        options(one<retro_core_options_v2_intl>(data).us);
        break;
      case RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS: table(as<retro_input_descriptor>(data)); break;
      case RETRO_ENVIRONMENT_SET_CONTROLLER_INFO: table(as<retro_controller_info>(data)); break;
      case RETRO_ENVIRONMENT_SET_MESSAGE: text(one<retro_message>(data).msg); break;
      case RETRO_ENVIRONMENT_SET_MESSAGE_EXT: text(one<retro_message_ext>(data).msg); break;
      case RETRO_ENVIRONMENT_SET_MEMORY_MAPS: {
        const auto& map = one<retro_memory_map>(data);
        keep(map.descriptors, map.num_descriptors * sizeof *map.descriptors);
        break;
      }
      case RETRO_ENVIRONMENT_SET_DISK_CONTROL_INTERFACE:
        one<retro_disk_control_callback>(data);
        break;
      case RETRO_ENVIRONMENT_SET_DISK_CONTROL_EXT_INTERFACE:
        one<retro_disk_control_ext_callback>(data);
        break;
      case RETRO_ENVIRONMENT_SET_KEYBOARD_CALLBACK: one<retro_keyboard_callback>(data); break;
      case RETRO_ENVIRONMENT_SET_FRAME_TIME_CALLBACK: one<retro_frame_time_callback>(data); break;
      case RETRO_ENVIRONMENT_SET_GEOMETRY: one<retro_game_geometry>(data); break;
      case RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO: one<retro_system_av_info>(data); break;
      case RETRO_ENVIRONMENT_SET_FASTFORWARDING_OVERRIDE:
        one<retro_fastforwarding_override>(data);
        break;
      default: break;
    }
  }

  std::vector<Region> regions;

 private:
  template <class T>
  static const T* as(const void* data) {
    return static_cast<const T*>(data);
  }

  void keep(const void* address, std::size_t size) {
    const auto* first = as<std::uint8_t>(address);
    if (size != 0) regions.push_back({address, Bytes(first, first + size)});
  }

  template <class T>
  const T& one(const void* data) {
    keep(data, sizeof(T));
    return *as<T>(data);
  }

  // Returns whether there was any.
  bool text(const char* words) {
    if (words != nullptr) keep(words, std::strlen(words) + 1);
    return words != nullptr;
  }

  template <class Row>
  void table(const Row* rows) {
    while (rows != nullptr && follow(one<Row>(rows))) ++rows;
  }

  void options(const void* data) {
    const auto& all = one<retro_core_options_v2>(data);
    table(all.categories);
    table(all.definitions);
  }

  // Each returns false for the row that ends its table.
  bool follow(const retro_variable& row) { return text(row.key) && text(row.value); }
  bool follow(const retro_input_descriptor& row) { return text(row.description); }
  bool follow(const retro_core_option_v2_category& row) {
    for (const char* words : {row.desc, row.info}) text(words);
    return text(row.key);
  }
  bool follow(const retro_controller_info& row) {
    for (unsigned i = 0; row.types != nullptr && i < row.num_types; ++i)
      text(one<retro_controller_description>(&row.types[i]).desc);
    return row.types != nullptr;
  }
  template <class Definition>
  bool follow(const Definition& row) {
    for (const char* words : {row.desc, row.info, row.default_value}) text(words);
    for (const retro_core_option_value& value : row.values) {
      if (!text(value.value)) break;
      text(value.label);
    }
    return text(row.key);
  }
};

std::string StrictChecks::note_call(unsigned command, const void* data, bool accepted,
                                    std::uint64_t frame) {
  if (data != nullptr) {
    Walker walker(command, data);
    if (!walker.regions.empty()) handed_[command] = {std::move(walker.regions)};
  }
  if (command == RETRO_ENVIRONMENT_SET_CORE_OPTIONS) {
    return "the core used SET_CORE_OPTIONS, which some frontends read as a pointer to the table; "
           "SET_CORE_OPTIONS_INTL has one meaning";
  }
  asked_for_folder_ |= command == RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY ||
                       command == RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY;
  if (command == RETRO_ENVIRONMENT_GET_VFS_INTERFACE && !std::exchange(asked_for_vfs_, true) &&
      asked_for_folder_) {
    return "the core asked for a folder before it asked for the VFS";
  }

  // A player can provoke the same request a few times over, but not this often.
  constexpr unsigned kMostFramesRunning = 10;
  if (accepted) return "";
  Refusals& refusals = refusals_[command];
  if (frame == refusals.last_frame) return "";
  refusals = {frame, frame == refusals.last_frame + 1 ? refusals.frames_running + 1 : 1};
  if (refusals.frames_running <= kMostFramesRunning) return "";
  return "the core makes " + call_name(command) + " on every frame, though it is refused";
}

std::string StrictChecks::use_pointers(bool all) {
  const auto unchanged = [](const Region& region) {
    return std::memcmp(region.address, region.bytes.data(), region.bytes.size()) == 0;
  };
  bool overwritten = false;
  std::vector<std::string> calls;
  for (auto& [command, handed] : handed_) {
    if (std::exchange(handed.used, true) && !all) continue;
    if (!std::exchange(overwritten, true)) overwrite_stack();
    if (std::all_of(handed.regions.begin(), handed.regions.end(), unchanged)) continue;
    handed.regions.clear();
    calls.push_back(call_name(command));
  }
  if (calls.empty()) return "";
  return "what the core handed over in " + join(calls) + " did not outlive the call";
}

void StrictChecks::note_unload() {
  handed_.erase(RETRO_ENVIRONMENT_SET_MEMORY_MAPS);
  refusals_.clear();
}

}  // namespace headless
