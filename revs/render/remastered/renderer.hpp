// The remastered view: docs/remastered.md describes it.
#pragma once

#include "revs/model/field.hpp"
#include "revs/model/settings.hpp"
#include "revs/render/remastered/display_list.hpp"

namespace revs::remastered {

class Renderer {
 public:
  void draw(const Field& field, Mount camera, Detail detail, const Picture& picture);
  /// As television would show it.
  void broadcast(const Field& field, Detail detail, const Picture& picture);

 private:
  DisplayList list_;
};

}  // namespace revs::remastered
