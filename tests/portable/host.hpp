// The least of a libretro frontend, for the core that the runner is linked with. Only one can exist
// at a time. It ends the program if running, saving or loading allocates memory.
#pragma once

#include <libretro.h>

#include <array>

#include "revs/game/memory.hpp"
#include "revs/model/controls.hpp"
#include "tests/portable/hash.hpp"
#include "tests/portable/system.hpp"

namespace portable {

/// Each is "key=value".
using Options = std::vector<std::string>;

class Host {
 public:
  enum class Output { kHashed, kUnread, kDiscarded };

  /// With an empty disc, the core starts with no content.
  Host(const Data& disc, Options options);
  ~Host();
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;

  void run(int frames = 1);
  /// The next frame may allocate.
  void set_option(const std::string& option);
  const Data& save();
  void load(const Data& state);
  /// Unlike load(), this may allocate, to build the scenery of the state's circuit.
  static void load_from_elsewhere(const Data& state);

  static emu::Bytes memory(unsigned id);
  static revs::ConstMemory ram() { return revs::ConstMemory(memory(RETRO_MEMORY_SYSTEM_RAM)); }

  /// Of the picture and sound since the last call, and of the state and save RAM as they are now.
  std::string take_hashes();

  std::array<revs::Pad, 2> pads;
  Output output = Output::kHashed;
  /// Added to the steering, to show that a difference is noticed.
  int steering_error = 0;
  /// How many more frames may allocate, as the remastered view does when it has something new to
  /// show.
  int frames_that_may_allocate = 0;

 private:
  bool environment(unsigned command, void* data);
  emu::i16 input(unsigned port, unsigned device, unsigned index, unsigned id) const;
  void take_picture(const void* pixels, unsigned width, unsigned height, std::size_t pitch);
  void require_no_allocation(long before, const char* function) const;

  Options options_;
  bool options_changed_ = false;
  Data state_;
  Hash video_;
  Hash audio_;
  int frame_ = 0;
};

}  // namespace portable
