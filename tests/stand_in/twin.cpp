#include "tests/stand_in/twin.hpp"

#include "revs/app/save_state.hpp"

namespace stand_in {

Twin::Twin(std::vector<revs::Disc> discs, const revs::Settings& settings,
           const revs::AcornRoms& roms)
    : session(std::move(discs), settings, roms), scratch_(session) {}

headless::Bytes Twin::save() {
  headless::Bytes state(revs::kStateSize);
  revs::save_state(session, state);
  return state;
}

void Twin::load(const headless::Bytes& state) {
  const std::string problem = revs::load_state(session, scratch_, state);
  if (!problem.empty()) throw headless::CoreError("the twin refused a state: " + problem);
}

void Twin::run(int frames) {
  emu::SilentLog log;
  while (frames-- > 0) {
    session.run_frame(controls, profile, nullptr, log);
    director.record(session);
  }
}

}  // namespace stand_in
