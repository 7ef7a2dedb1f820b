// The game's own road signs and corner markers, in the remastered view. They stand where the game
// puts them, and have the shapes that were read from the player's disc (model/artwork.hpp).
#pragma once

#include <vector>

#include "revs/model/artwork.hpp"
#include "revs/render/remastered/course.hpp"
#include "revs/render/remastered/viewport.hpp"

namespace revs::remastered {

class Signs {
 public:
  struct Board {
    Point foot;
    int shape;  // a ShapeNumber
    int scale;  // in sixteenths of the usual size
    Rgb white;  // the colour of the shape's white parts, which are red on a corner's last marker
    int turn;   // of the corner that a marker is for: 1 to the right, -1 to the left
  };

  Signs() = default;
  Signs(const Circuit& circuit, const Course& course);

  Span<const Board> boards() const { return boards_; }
  /// Signs always turn to face the camera, as the game's do.
  void draw(const Viewport& viewport, const Shapes& shapes) const;

 private:
  std::vector<Board> boards_;
};

}  // namespace revs::remastered
