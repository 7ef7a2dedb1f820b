#include "revs/render/remastered/renderer.hpp"

namespace revs::remastered {

void Renderer::draw(const Field& field, Mount, Detail detail, const Picture& picture) {
  broadcast(field, detail, picture);
}
void Renderer::broadcast(const Field&, Detail, const Picture& picture) {
  list_.begin(picture, 1);
  list_.gradient(0, picture.height * 7, 0x3F93E8, 0xE4F1EE);
  list_.gradient(picture.height * 7, picture.height * 16, 0x72B63E, 0x666A77);
  list_.paint();
}

}  // namespace revs::remastered
