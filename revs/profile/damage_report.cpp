#include "revs/profile/damage_report.hpp"

#include "revs/circuit/known_circuits.hpp"

namespace revs {
namespace {

struct Contents {
  u32 tag;
  const char* what;
  bool belongs_to_circuit;
  const char* remedy;
};

constexpr const char* kNewLaps = "New laps will take its place";
constexpr const char* kNothing = "You need do nothing";

constexpr std::array<Contents, 20> kContents = {{
    {kNameChunk, "your name", false, "Give it again when the game asks"},
    {kWingsChunk, "your wing setting", true, "Set it again in the pits"},
    {kLapsChunk, "the list of best laps", true, kNewLaps},
    {kAidedLapsChunk, "the list of aided laps", true, kNewLaps},
    {kLapStartsChunk, "a note of when your laps began", true, kNothing},
    {kAidedLapStartsChunk, "a note of when your aided laps began", true, kNothing},
    {kGhostChunk, "the ghost", true, "Your next best lap will be the new one"},
    {kAidedGhostChunk, "the aided ghost", true, "Your next best lap will be the new one"},
    {kReferenceLapsChunk, "the list of best sectors", true, kNewLaps},
    {kAidedReferenceLapsChunk, "the list of aided sectors", true, kNewLaps},
    {kSeasonChunk, "the season", false, "Start a new one, or restore a backup of the file"},
    {kSeasonRivalsChunk, "the pace of the season's rivals", false,
     "Start a new season to set it again"},
    {kCareerChunk, "your pace, wins and titles", false, "Your next laps will set your pace"},
    {kBestPacesChunk, "your medals", true, kNewLaps},
    {kLiveryChunk, "your livery", false, "Choose it again in GARAGE"},
    {kLastCircuitChunk, "your choice of track", false, "Choose it again at Home"},
    {kKeptCircuitChunk, "a circuit that you kept", false, "Enter its number in NEW CIRCUIT"},
    {kOptionChunk, "one of your settings", false, "Check them in SETTINGS"},
    {kPadKeysChunk, "one disc's button keys", false, "Choose them again in BUTTON KEYS"},
    {kWheelChunk, "a wheel's calibration", false, "Calibrate it again in SETTINGS"},
}};

std::string describe_loss(const std::vector<Chunk>& lost) {
  const Chunk& first = lost.front();
  Contents contents = {first.tag, "something that a later version saved", false, kNothing};
  for (const Contents& each : kContents) contents = each.tag == first.tag ? each : contents;

  std::string text = std::string("The save file was damaged, which lost ") + contents.what;
  if (contents.belongs_to_circuit) {
    const KnownCircuit* const known = find_known_circuit(CircuitId{first.key});
    text += std::string(" at ") + (known ? known->name : "a track of your own");
  }
  if (lost.size() > 1) text += ", and " + std::to_string(lost.size() - 1) + " more of its parts";
  return text + ". The rest is kept. " + contents.remedy + ".";
}

}  // namespace

std::string report_damage(const SaveFile& file) {
  constexpr const char* kOffer =
      " Its records are hidden, and nothing can be saved. Home offers a fresh start, which keeps a "
      "copy of the file.";
  switch (file.health()) {
    case SaveFile::Health::kUsable: break;
    case SaveFile::Health::kForeign:
      return std::string("The save file was not written by this core.") + kOffer;
    case SaveFile::Health::kNewer:
      return std::string("The save file is from a newer version of the core.") + kOffer;
    case SaveFile::Health::kDamaged: return std::string("The save file is damaged.") + kOffer;
  }
  return file.lost().empty() ? "" : describe_loss(file.lost());
}

}  // namespace revs
