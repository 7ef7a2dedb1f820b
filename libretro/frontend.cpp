#include "libretro/frontend.hpp"

namespace libretro {

bool Frontend::ask(unsigned command, void* data) const {
  auto refused = refused_[command % refused_.size()];
  if (!refused) refused = !environment(command, data);
  return !refused;
}

void Frontend::play(emu::Span<const emu::i16> stereo) const {
  constexpr std::size_t kLargestBatch = 1024;  // older RetroArch drops the rest
  for (std::size_t at = 0; at < stereo.size(); at += 2 * kLargestBatch) {
    const emu::Span<const emu::i16> batch = stereo.subspan(at, 2 * kLargestBatch);
    audio_batch(batch.data(), batch.size() / 2);
  }
}

void Frontend::log(retro_log_level level, const std::string& message) const {
  const auto callback = poll<retro_log_callback>(RETRO_ENVIRONMENT_GET_LOG_INTERFACE);
  if (callback.log) callback.log(level, "[Revs] %s\n", message.c_str());
}

void Frontend::show(retro_log_level level, const std::string& message) const {
  log(level, message);
  const char* const text = shown_.insert(message).first->c_str();
  if (level == RETRO_LOG_ERROR) last_error_ = text;
  constexpr unsigned kSeconds = 8;
  // This is above the frontend's own "failed to load", which does not say why.
  constexpr unsigned kPriority = 3;
  if (poll<unsigned>(RETRO_ENVIRONMENT_GET_MESSAGE_INTERFACE_VERSION) >= 1 &&
      set<RETRO_ENVIRONMENT_SET_MESSAGE_EXT>(
          retro_message_ext{text, kSeconds * 1000, kPriority, level, RETRO_MESSAGE_TARGET_OSD,
                            RETRO_MESSAGE_TYPE_NOTIFICATION, -1})) {
    return;
  }
  constexpr unsigned kFramesPerSecond = 50;
  set<RETRO_ENVIRONMENT_SET_MESSAGE>(retro_message{text, kSeconds * kFramesPerSecond});
}

void Frontend::warn(const std::string& message) {
  if (message != last_warning_) log(RETRO_LOG_WARN, message);
  last_warning_ = message;
}

void Frontend::forget_messages() {
  shown_.clear();
  last_error_ = "";
  std::string().swap(last_warning_);
}

}  // namespace libretro
