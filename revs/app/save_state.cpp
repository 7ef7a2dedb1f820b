#include "revs/app/save_state.hpp"

#include "revs/app/state_v1.hpp"
#include "revs/model/file_header.hpp"

namespace revs {
namespace {

constexpr u32 kStateMagic = 0x52455653;  // "REVS"
constexpr u16 kStateVersion = 3;

bool read_body(Session& session, Bytes body, u16 version) {
  emu::Reader reader(body, version);
  reader(session);
  return reader.ok() && reader.position() == body.size();
}

}  // namespace

bool save_state(Session& session, Span<u8> out) {
  if (out.size() < kStateSize) return false;
  const Span<u8> room = out.subspan(FileHeader::kSize, kStateSize - FileHeader::kSize);
  emu::Writer writer(room);
  writer(session);
  seal_file(out, kStateMagic, kStateVersion, writer.position());
  return writer.ok();
}

std::string load_state(Session& session, Session& scratch, Bytes state) {
  FileHeader header;
  emu::Reader header_reader(state);
  header_reader(header);
  if (header.magic != kStateMagic) return "This is not a save state of the Revs core.";
  if (header.version > kStateVersion) return "This state is from a newer version of the core.";
  Bytes body = state.subspan(FileHeader::kSize, header.body_size);
  if (!header_reader.ok() || body.size() < header.body_size) return "This state is cut short.";
  constexpr const char* kDamaged = "This state is damaged.";
  if (header.version == 0 || emu::quick_checksum(body) != header.body_checksum) return kDamaged;

  if (header.version == 1) body = reorder_version_1(body);
  scratch.share_discs(session);
  if (!read_body(scratch, body, header.version)) return kDamaged;
  std::string problem = scratch.launcher().mismatch(scratch.seat());
  if (!problem.empty()) return problem;
  read_body(session, body, header.version);
  session.race().restore_survey();
  return "";
}

}  // namespace revs
