// The game's own road signs and corner markers, where it puts them, and in its own shapes.
#pragma once

#include <vector>

#include "revs/model/artwork.hpp"
#include "revs/render/remastered/course.hpp"
#include "revs/render/remastered/stage.hpp"

namespace revs::remastered {

class Signs {
 public:
  struct Board {
    Point foot;
    int shape;
    int scale;  // in sixteenths
    Rgb white;  // a corner's last marker is red instead
    int turn;   // of the corner that a marker is for: 1 to the right, -1 to the left
  };

  Signs(const Circuit& circuit, const Course& course);

  Span<const Board> boards() const { return boards_; }
  /// They turn to face the camera, as the game's do.
  void draw(const Stage& stage, const Shapes& shapes) const;

 private:
  std::vector<Board> boards_;
};

}  // namespace revs::remastered
