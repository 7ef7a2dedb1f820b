#include "revs/app/save_state.hpp"

#include <algorithm>

#include "revs/app/state_v1.hpp"
#include "revs/app/state_v2.hpp"
#include "revs/model/file_header.hpp"

namespace revs {
namespace {

constexpr u32 kStateMagic = 0x52455653;  // "REVS"
constexpr u16 kStateVersion = 3;

bool read_body(SessionState& state, Bytes file, const FileHeader& header) {
  Bytes body = file.subspan(FileHeader::kSize, header.body_size);
  const Bytes after_body = file.subspan(FileHeader::kSize + body.size());
  if (header.version == 1) body = reorder_version_1(body);
  emu::Reader reader(body, header.version);
  if (header.version < 3) {
    read_version_2(reader, after_body, state);
  } else {
    reader(state);
  }
  state.drive.reconnect(state.race.first_seat());
  return reader.ok() && reader.position() == body.size() && state.is_valid();
}

const char* edition_name(Edition edition) {
  return edition == Edition::kAcornsoft ? "Acornsoft" : "Superior";
}

bool has_track_of(const Game& game, const TrackList& tracks) {
  for (int place = 0; place < tracks.size(); ++place) {
    if (tracks[place].id == game.circuit() || tracks[place].checksum == game.track_checksum())
      return true;
  }
  return false;
}

std::string acorn_mismatch(const SessionState& state, const TrackList& tracks) {
  const Seat& seat = state.race.first_seat();
  const AcornRoms& roms = seat.acorn_roms();
  if (!roms.roms) return "This state needs Acorn's ROMs, but " + roms.problem + ".";
  if (roms.checksum != seat.rom_checksum()) return "This state was saved with other Acorn ROMs.";
  const DiscDrive& drive = state.drive;
  if (drive.disc_crc() == 0 || (drive.disc() && drive.disc()->crc == drive.disc_crc())) return "";

  // Once it has started, the game never reads its disc.
  const Game& game = seat.game();
  const Content* const content = drive.content();
  const bool has_game = game.phase() != Phase::kAbsent && content &&
                        content->edition == game.edition() && has_track_of(game, tracks);
  return has_game ? "" : "This state was saved with another disc in the drive.";
}

/// Returns why a state cannot be used with the discs and ROMs that are loaded, or an empty string
/// if it can.
std::string mismatch(const SessionState& state, const TrackList& tracks) {
  const Content* const content = state.drive.content();
  const Game& game = state.race.first_seat().game();
  if (state.race.first_seat().runs_acorn_os()) return acorn_mismatch(state, tracks);
  if (state.mode == Mode::kNoDisc)
    return content ? "This state was saved with no disc loaded." : "";
  if (!content) return "This state needs its Revs disc, and none is loaded.";
  if (game.phase() == Phase::kAbsent) return "";
  if (game.edition() != content->edition) {
    return std::string("This state is from the ") + edition_name(game.edition()) +
           " edition of Revs, but the disc has the " + edition_name(content->edition) + " edition.";
  }
  return has_track_of(game, tracks) ? "" : "This state is from a track that is not on this disc.";
}

}  // namespace

bool save_state(Session& session, Span<u8> out) {
  if (out.size() < kStateSize) return false;
  emu::Writer writer(out.subspan(FileHeader::kSize, kStateSize - FileHeader::kSize));
  writer(session.state());
  seal_file(out, kStateMagic, kStateVersion, writer.position());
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

  constexpr const char* kDamaged = "This state is damaged.";
  if (header.version == 0 || emu::quick_checksum(body) != header.body_checksum) return kDamaged;
  scratch.state().drive = session.state().drive;
  if (!read_body(scratch.state(), state, header)) return kDamaged;
  std::string problem = mismatch(scratch.state(), scratch.tracks());
  if (!problem.empty()) return problem;

  read_body(session.state(), state, header);
  session.state().race.restore_survey();
  return "";
}

}  // namespace revs
