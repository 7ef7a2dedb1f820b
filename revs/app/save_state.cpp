#include "revs/app/save_state.hpp"

#include <algorithm>

#include "emu/base/checksum.hpp"
#include "emu/state/archive.hpp"
#include "revs/model/file_header.hpp"

namespace revs {
namespace {

constexpr u32 kStateMagic = 0x52455653;  // "REVS"
constexpr u16 kStateVersion = 1;

bool read_body(Session& session, Bytes body) {
  emu::Reader reader(body);
  reader(session);
  return reader.ok() && reader.position() == body.size();
}

}  // namespace

bool save_state(Session& session, Span<u8> out) {
  if (out.size() < kStateSize) return false;
  const Span<u8> room = out.subspan(FileHeader::kSize, kStateSize - FileHeader::kSize);
  emu::Writer writer(room);
  writer(session);
  const Span<u8> body = room.subspan(0, writer.position());
  std::fill(body.end(), out.end(), 0);

  FileHeader header = {kStateMagic, kStateVersion, static_cast<u32>(body.size()),
                       emu::quick_checksum(body)};
  emu::Writer{out}(header);
  return writer.ok();
}

std::string load_state(Session& session, Session& scratch, Bytes state) {
  FileHeader header;
  emu::Reader header_reader(state);
  header_reader(header);
  if (header.magic != kStateMagic) return "This is not a save state of the Revs core.";
  if (header.version > kStateVersion) return "This state is from a newer version of the core.";
  const Bytes body = state.subspan(FileHeader::kSize, header.body_size);
  if (!header_reader.ok() || body.size() < header.body_size) return "This state is cut short.";
  scratch.share_discs(session);
  if (header.version == 0 || emu::quick_checksum(body) != header.body_checksum ||
      !read_body(scratch, body)) {
    return "This state is damaged.";
  }
  std::string problem = scratch.launcher().mismatch(scratch.seat());
  if (problem.empty()) read_body(session, body);
  return problem;
}

}  // namespace revs
