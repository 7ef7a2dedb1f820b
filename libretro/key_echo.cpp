#include "libretro/key_echo.hpp"

#include "libretro/key_map.hpp"
#include "revs/model/file_header.hpp"

namespace libretro {
namespace {

using emu::u16;
using revs::FileHeader;

constexpr emu::u32 kEchoMagic = 0x4B455953;  // "KEYS"
constexpr u16 kEchoVersion = 1;

FileHeader header_of(emu::Bytes file) {
  FileHeader header;
  emu::Reader{file}(header);
  return header;
}

template <class Byte>
emu::Span<Byte> after_body(emu::Span<Byte> file) {
  return file.subspan(FileHeader::kSize).subspan(header_of(file).body_size);
}

u16 bound_keys(const emu::Keyboard& held) {
  u16 keys = 0;
  for (const KeyBinding& binding : kKeyMap) {
    if (held.pressed(binding.bbc)) keys |= default_button(binding.host);
  }
  return keys;
}

}  // namespace

u16 KeyEcho::filter(u16 keys, u16 buttons) {
  const int new_keys = keys & ~keys_;
  const int new_buttons = buttons & ~buttons_;
  const int paired = (new_keys & (new_buttons | lone_buttons_)) | (lone_keys_ & new_buttons);
  echoes_ = static_cast<u16>((echoes_ | paired) & keys);

  // Where keys are known to echo, each waits a frame in case its button is late. Elsewhere that
  // would only be lag, and would change the frames of everyone who plays by keyboard.
  const int ready = seen_echo_ ? (keys & ~new_keys) | (lone_keys_ & ~paired) : keys;

  keys_ = keys;
  buttons_ = buttons;
  lone_keys_ = static_cast<u16>(new_keys & ~paired);
  lone_buttons_ = static_cast<u16>(new_buttons & ~paired);
  seen_echo_ = seen_echo_ || paired != 0;
  return static_cast<u16>(ready & ~echoes_);
}

bool KeyEcho::append_to(emu::Span<emu::u8> state, const emu::Keyboard& held) {
  if (keys_ == bound_keys(held) && lone_keys_ == 0 && buttons_ == 0 && !seen_echo_) return true;
  const emu::Span<emu::u8> room = after_body(state);
  emu::Writer writer(room.subspan(FileHeader::kSize));
  writer(*this);
  if (!writer.ok()) return false;
  revs::seal_file(room.subspan(0, FileHeader::kSize + writer.position()), kEchoMagic, kEchoVersion,
                  writer.position());
  return true;
}

KeyEcho KeyEcho::from_state(emu::Bytes state, const emu::Keyboard& held) {
  const emu::Bytes rest = after_body(state);
  const FileHeader header = header_of(rest);
  const emu::Bytes body = rest.subspan(FileHeader::kSize, header.body_size);
  KeyEcho echo;
  echo.keys_ = bound_keys(held);
  if (header.magic != kEchoMagic || header.body_checksum != emu::quick_checksum(body)) return echo;
  emu::Reader(body, header.version)(echo);
  return echo;
}

}  // namespace libretro
