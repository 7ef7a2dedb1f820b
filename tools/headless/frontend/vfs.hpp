#pragma once

#include <libretro.h>

namespace headless {

constexpr unsigned kVfsVersion = 3;

// libretro's virtual file system over the host's files. Folders are listed in name order, so that
// a run does not depend on the host's file system.
retro_vfs_interface* host_vfs();

}  // namespace headless
