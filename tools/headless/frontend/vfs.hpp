#pragma once

#include <libretro.h>

namespace headless {

constexpr unsigned kVfsVersion = 3;

// libretro's virtual file system over the host's files. Folders are listed in name order, so that
// a run does not depend on the host's file system.
retro_vfs_interface* host_vfs();

// Version 2. Whatever uses the later functions ends the process, with a message.
retro_vfs_interface* host_vfs_without_folders();

}  // namespace headless
