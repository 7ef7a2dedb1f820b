// The virtual file system (VFS) that the headless frontend offers a core, through
// RETRO_ENVIRONMENT_GET_VFS_INTERFACE.
#pragma once

#include <libretro.h>

namespace headless {

constexpr unsigned kVfsVersion = 3;

// libretro's virtual file system over the host's files. Folders are listed in name order, so that
// a run does not depend on the host's file system.
retro_vfs_interface* host_vfs();

// Version 2 of the interface, which cannot list folders. Calling one of the later functions ends
// the process with a message.
retro_vfs_interface* host_vfs_without_folders();

}  // namespace headless
