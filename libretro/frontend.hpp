// Wraps the frontend's callbacks. The rest of this folder makes its environment calls, logs, shows
// messages and plays sound through a Frontend, which works round the ways in which frontends
// differ.
#pragma once

#include <libretro.h>

#include <bitset>
#include <cstdint>
#include <set>
#include <string>
#include <type_traits>

#include "emu/base/log.hpp"
#include "emu/base/span.hpp"

namespace libretro {

class Frontend final : public emu::Log {
 public:
  retro_environment_t environment = nullptr;
  retro_video_refresh_t video_refresh = nullptr;
  retro_audio_sample_batch_t audio_batch = nullptr;
  retro_input_poll_t input_poll = nullptr;
  retro_input_state_t input_state = nullptr;
  retro_core_options_update_display_callback_t on_option_change = nullptr;

  /// Asks for on_option_change() to be called whenever the player changes an option.
  void listen_for_options() const {
    static retro_core_options_update_display_callback kept;  // some frontends keep the pointer
    kept = {on_option_change};
    ask(RETRO_ENVIRONMENT_SET_CORE_OPTIONS_UPDATE_DISPLAY_CALLBACK, &kept);
  }

  /// Makes a SET_ call. Some frontends keep the pointer, so they are given a static copy of `data`.
  /// Anything that `data` points to must last as long.
  template <unsigned kCommand, class T>
  bool set(const T& data) const {
    static_assert(std::is_trivially_destructible_v<T>);
    static T kept;
    kept = data;
    return environment(kCommand, &kept);
  }

  /// Makes a SET_ call with a table that lasts as long as the library. The API's pointer is not
  /// const, but frontends only read it.
  bool set_table(unsigned command, const void* table) const {
    return environment(command, const_cast<void*>(table));
  }

  /// Makes a GET_ call. Returns `value` if the frontend has no answer.
  template <class T>
  T get(unsigned command, T value = {}) const {
    T answer = value;
    return environment(command, &answer) ? answer : value;
  }

  /// ask() and poll() are for calls that are made often. Some frontends log each call that they do
  /// not know, so one that has been refused is not made again.
  bool ask(unsigned command, void* data) const;
  template <class T>
  T poll(unsigned command, T value = {}) const {
    T answer = value;
    return ask(command, &answer) ? answer : value;
  }
  void forget_refusals() { refused_.reset(); }

  /// Plays interleaved left and right samples.
  void play(emu::Span<const emu::i16> stereo) const;

  void log(retro_log_level level, const std::string& message) const;
  /// Shows a message on the screen, and logs it.
  void show(retro_log_level level, const std::string& message) const;
  /// Logs a message once, however often it is repeated.
  void warn(const std::string& message) override;
  /// The last error message that was shown.
  const char* last_error() const { return last_error_; }
  /// Frees every message. The callbacks stay, as a frontend may start the core again.
  void forget_messages();

 private:
  mutable std::bitset<UINT8_MAX + 1> refused_;  // by the low byte of the command
  mutable std::set<std::string> shown_;         // a frontend may keep a message's pointer
  mutable const char* last_error_ = "";
  std::string last_warning_;
};

}  // namespace libretro
