// The world as one player sees it: the circuit, the rivals, the other player and the ghost.
#pragma once

#include <optional>

#include "revs/app/session.hpp"
#include "revs/render/classic/world_renderer.hpp"

namespace revs {

class WideView {
 public:
  struct Subject {
    const Session& session;
    int player;
    bool smooth;
    const Path* ghost;  // may be null
  };

  /// Surveys the machine's circuit, unless that is done. `spare` is overwritten.
  void prepare(const Seat& seat, Seat& spare);
  void draw(const Subject& subject, const Layout& layout, const Picture& picture);

 private:
  void add_rivals(const Subject& subject, const Pose& pose);
  void add_other_player(const Subject& subject);
  /// Returns the hundredths of a second lost to it, if there is one.
  std::optional<int> add_ghost(const Subject& subject, const Camera& camera);

  std::optional<u32> surveyed_track_;
  Circuit circuit_;
  Shapes shapes_;
  WorldRenderer scene_;
  std::size_t car_count_ = 0;
  std::array<Car, kDrivers + 2> cars_;
};

}  // namespace revs
