#include "tools/headless/frontend/environment.hpp"

#include <algorithm>

#include "tools/headless/frontend/input.hpp"

namespace headless {
namespace {

template <typename T>
const T& as(const void* data) {
  return *static_cast<const T*>(data);
}

// Cores pass null to ask only whether a call is supported.
template <typename T>
bool reply(void* data, T value) {
  if (data != nullptr) *static_cast<T*>(data) = value;
  return true;
}

const char* path_or_null(const std::string& path) { return path.empty() ? nullptr : path.c_str(); }

int audio_video_flags(const Config& config) {
  return (config.video_enabled ? 1 : 0) | (config.audio_enabled ? 2 : 0) |
         (config.fast_savestates ? 4 : 0) | (config.hard_disable_audio ? 8 : 0);
}

// An old frontend agrees to any version, as LibretroDroid does, and hands back the one that it has.
bool offer_vfs(retro_vfs_interface_info& info, const Config& config) {
  const bool old = config.strict >= Strict::kOld;
  const unsigned version = old ? std::min(config.vfs_version, 2U) : config.vfs_version;
  if (version == 0 || (info.required_interface_version > version && !old)) return false;
  info = {version, old ? host_vfs_without_folders() : host_vfs()};
  return true;
}

std::vector<InputDescriptor> copy_descriptors(const retro_input_descriptor* it) {
  std::vector<InputDescriptor> descriptors;
  for (; it->description != nullptr; ++it) {
    descriptors.push_back({it->port, it->device, it->index, it->id, it->description});
  }
  return descriptors;
}

std::vector<std::vector<ControllerType>> copy_controllers(const retro_controller_info* port) {
  std::vector<std::vector<ControllerType>> ports;
  for (; port->types != nullptr; ++port) {
    auto& types = ports.emplace_back();
    for (unsigned i = 0; i < port->num_types; ++i) {
      types.push_back({port->types[i].id, text_or_empty(port->types[i].desc)});
    }
  }
  return ports;
}

retro_disk_control_ext_callback extend(const retro_disk_control_callback& basic) {
  return {basic.set_eject_state,
          basic.get_eject_state,
          basic.get_image_index,
          basic.set_image_index,
          basic.get_num_images,
          basic.replace_image_index,
          basic.add_image_index,
          nullptr,
          nullptr,
          nullptr};
}

}  // namespace

bool Environment::handle(unsigned command, void* data) {
  ++record.calls[command];
  if (refuses(command)) return false;
  return answer_query(command, data) || handle_option(command, data) ||
         record_output(command, data) || record_declaration(command, data);
}

bool Environment::refuses(unsigned command) const {
  return config.refused.count(command) != 0 || strict_refuses(config.strict, command);
}

unsigned Environment::options_version() const {
  return config.strict >= Strict::kOld ? std::min(config.options_version, 1U)
                                       : config.options_version;
}

void Environment::log(const LogLine& line) {
  record.log.push_back(line);
  if (config.on_log) config.on_log(line);
}

bool Environment::answer_query(unsigned command, void* data) const {
  switch (command) {
    case RETRO_ENVIRONMENT_GET_CAN_DUPE:
    case RETRO_ENVIRONMENT_GET_INPUT_BITMASKS: return reply(data, true);
    case RETRO_ENVIRONMENT_GET_OVERSCAN:
    case RETRO_ENVIRONMENT_GET_FASTFORWARDING: return reply(data, false);
    case RETRO_ENVIRONMENT_GET_MESSAGE_INTERFACE_VERSION:
    case RETRO_ENVIRONMENT_GET_DISK_CONTROL_INTERFACE_VERSION: return reply(data, 1U);
    case RETRO_ENVIRONMENT_GET_LANGUAGE: return reply<unsigned>(data, RETRO_LANGUAGE_ENGLISH);
    case RETRO_ENVIRONMENT_GET_INPUT_MAX_USERS: return reply(data, kPorts);
    case RETRO_ENVIRONMENT_GET_INPUT_DEVICE_CAPABILITIES:
      return reply<std::uint64_t>(data, 1 << RETRO_DEVICE_JOYPAD | 1 << RETRO_DEVICE_ANALOG |
                                            1 << RETRO_DEVICE_KEYBOARD | 1 << RETRO_DEVICE_MOUSE |
                                            1 << RETRO_DEVICE_POINTER);
    case RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY:
      return reply(data, path_or_null(config.system_directory));
    case RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY:
      return reply(data, path_or_null(config.save_directory));
    case RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE: return reply(data, audio_video_flags(config));
    case RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT: return reply<int>(data, config.savestate_context);
    case RETRO_ENVIRONMENT_GET_LOG_INTERFACE: return reply(data, retro_log_callback{log_callback});
    case RETRO_ENVIRONMENT_GET_RUMBLE_INTERFACE:
      return reply(data, retro_rumble_interface{rumble_callback});
    case RETRO_ENVIRONMENT_GET_VFS_INTERFACE:
      return offer_vfs(*static_cast<retro_vfs_interface_info*>(data), config);
    default: return false;
  }
}

bool Environment::handle_option(unsigned command, void* data) {
  const auto declare = [this](unsigned version, const auto& table) {
    if (version > options_version()) return false;
    options.declare(table);
    return true;
  };
  switch (command) {
    case RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION: return reply(data, options_version());
    case RETRO_ENVIRONMENT_SET_VARIABLES:
      return declare(0, static_cast<const retro_variable*>(data));
    case RETRO_ENVIRONMENT_SET_CORE_OPTIONS:
      return declare(1, static_cast<const retro_core_option_definition*>(data));
    case RETRO_ENVIRONMENT_SET_CORE_OPTIONS_INTL:
      return declare(1, as<retro_core_options_intl>(data).us);
    case RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2: return declare(2, as<retro_core_options_v2>(data));
    case RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2_INTL:
      return declare(2, *as<retro_core_options_v2_intl>(data).us);
    case RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE: return reply(data, options.take_update());
    case RETRO_ENVIRONMENT_GET_VARIABLE: {
      auto& variable = *static_cast<retro_variable*>(data);
      variable.value = options.value(text_or_empty(variable.key));
      return variable.value != nullptr;
    }
    case RETRO_ENVIRONMENT_SET_VARIABLE: {
      if (data == nullptr) return true;
      const std::string key = text_or_empty(as<retro_variable>(data).key);
      const std::string value = text_or_empty(as<retro_variable>(data).value);
      if (!options.accepts(key, value)) return false;
      options.choose(key, value);
      return true;
    }
    case RETRO_ENVIRONMENT_SET_CORE_OPTIONS_DISPLAY:
      if (const auto* display = static_cast<const retro_core_option_display*>(data)) {
        options.show(text_or_empty(display->key), display->visible);
      }
      return true;
    default: return false;
  }
}

bool Environment::record_output(unsigned command, const void* data) {
  switch (command) {
    case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT:
      if (as<retro_pixel_format>(data) > RETRO_PIXEL_FORMAT_RGB565) return false;
      record.pixel_format = as<retro_pixel_format>(data);
      return true;
    case RETRO_ENVIRONMENT_SET_GEOMETRY: {
      // This call cannot change the maximum size.
      const auto& change = record.geometry_changes.emplace_back(as<retro_game_geometry>(data));
      record.av_info.geometry.base_width = change.base_width;
      record.av_info.geometry.base_height = change.base_height;
      record.av_info.geometry.aspect_ratio = change.aspect_ratio;
      return true;
    }
    case RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO:
      record.av_info = record.av_info_changes.emplace_back(as<retro_system_av_info>(data));
      return true;
    case RETRO_ENVIRONMENT_SET_MESSAGE:
      record.messages.push_back(text_or_empty(as<retro_message>(data).msg));
      return true;
    case RETRO_ENVIRONMENT_SET_MESSAGE_EXT: {
      const auto& message = as<retro_message_ext>(data);
      const std::string text = text_or_empty(message.msg);
      if (message.target != RETRO_MESSAGE_TARGET_LOG) record.messages.push_back(text);
      if (message.target != RETRO_MESSAGE_TARGET_OSD) log({message.level, text});
      return true;
    }
    case RETRO_ENVIRONMENT_SET_FASTFORWARDING_OVERRIDE: return true;  // There is no clock to hurry.
    case RETRO_ENVIRONMENT_SHUTDOWN: record.shutdown_requested = true; return true;
    default: return false;
  }
}

bool Environment::record_declaration(unsigned command, const void* data) {
  switch (command) {
    case RETRO_ENVIRONMENT_SET_PERFORMANCE_LEVEL: break;
    case RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME: record.supports_no_game = as<bool>(data); break;
    case RETRO_ENVIRONMENT_SET_SUPPORT_ACHIEVEMENTS:
      record.supports_achievements = as<bool>(data);
      break;
    case RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS:
      record.input_descriptors = copy_descriptors(static_cast<const retro_input_descriptor*>(data));
      break;
    case RETRO_ENVIRONMENT_SET_CONTROLLER_INFO:
      record.controllers = copy_controllers(static_cast<const retro_controller_info*>(data));
      break;
    case RETRO_ENVIRONMENT_SET_MEMORY_MAPS: {
      const auto& map = as<retro_memory_map>(data);
      record.memory_map.assign(map.descriptors, map.descriptors + map.num_descriptors);
      break;
    }
    case RETRO_ENVIRONMENT_SET_FRAME_TIME_CALLBACK:
      record.frame_time = as<retro_frame_time_callback>(data);
      break;
    case RETRO_ENVIRONMENT_SET_KEYBOARD_CALLBACK:
      record.keyboard_callback = as<retro_keyboard_callback>(data).callback;
      break;
    case RETRO_ENVIRONMENT_SET_CORE_OPTIONS_UPDATE_DISPLAY_CALLBACK:
      record.update_option_display =
          data ? as<retro_core_options_update_display_callback>(data).callback : nullptr;
      break;
    case RETRO_ENVIRONMENT_SET_DISK_CONTROL_INTERFACE:
      if (data != nullptr) record.disk_control = extend(as<retro_disk_control_callback>(data));
      break;
    case RETRO_ENVIRONMENT_SET_DISK_CONTROL_EXT_INTERFACE:
      if (data != nullptr) record.disk_control = as<retro_disk_control_ext_callback>(data);
      break;
    default: return false;
  }
  return true;
}

}  // namespace headless
