#include "libretro/disk_control.hpp"

#include <utility>

#include "libretro/content.hpp"
#include "libretro/playlist.hpp"

namespace libretro {

void DiskControl::declare(const Frontend& frontend,
                          const retro_disk_control_ext_callback& callbacks) {
  if (frontend.get<unsigned>(RETRO_ENVIRONMENT_GET_DISK_CONTROL_INTERFACE_VERSION) >= 1 &&
      frontend.set<RETRO_ENVIRONMENT_SET_DISK_CONTROL_EXT_INTERFACE>(callbacks)) {
    return;
  }
  frontend.set<RETRO_ENVIRONMENT_SET_DISK_CONTROL_INTERFACE>(retro_disk_control_callback{
      callbacks.set_eject_state, callbacks.get_eject_state, callbacks.get_image_index,
      callbacks.set_image_index, callbacks.get_num_images, callbacks.replace_image_index,
      callbacks.add_image_index});
}

bool DiskControl::set_ejected(bool ejected) const {
  if (session_) session_->select_disc(index(), ejected);
  return session_ != nullptr;
}

bool DiskControl::set_index(unsigned index) const {
  if (!ejected()) return false;
  session_->select_disc(index, true);
  return true;
}

unsigned DiskControl::count() const {
  return session_ ? static_cast<unsigned>(session_->state().drive.discs().size()) : 0;
}

bool DiskControl::add() const {
  if (!session_ || count() == kMostDiscs) return false;
  std::vector<revs::Disc> discs = session_->state().drive.discs();
  discs.emplace_back();
  session_->set_discs(std::move(discs));
  return true;
}

bool DiskControl::replace(unsigned index, const retro_game_info* game) const {
  if (index >= count()) return false;
  std::vector<revs::Disc> discs = session_->state().drive.discs();
  unsigned selected = this->index();
  if (game) {
    std::optional<revs::Disc> disc = open_disc(frontend_, *game);
    if (!disc) return false;
    discs[index] = std::move(*disc);
  } else {
    discs.erase(discs.begin() + index);
    if (selected > index) --selected;
  }
  session_->set_discs(std::move(discs));
  session_->select_disc(selected, ejected());
  return true;
}

bool DiskControl::label(unsigned index, char* out, std::size_t size) const {
  if (index >= count() || size == 0) return false;
  const std::string& name = session_->state().drive.discs()[index].name;
  out[name.copy(out, size - 1)] = '\0';
  return !name.empty();
}

}  // namespace libretro
