// Debian's bare newlib has no folders, where devkitARM's has. This lets the 3DS build compile.
#pragma once

struct DIR;

struct dirent {
  char d_name[256];
};
