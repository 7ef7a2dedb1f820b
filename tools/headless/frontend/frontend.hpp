// A libretro frontend as a library. revs-headless, revs-drive and the tests all run cores through
// it. It knows nothing of Revs, and can run any core.
#pragma once

#include <libretro.h>

#include <utility>

#include "tools/headless/frontend/base.hpp"
#include "tools/headless/frontend/core_api.hpp"
#include "tools/headless/frontend/environment.hpp"
#include "tools/headless/frontend/hash.hpp"
#include "tools/headless/frontend/input.hpp"
#include "tools/headless/frontend/picture.hpp"

namespace headless {

// Memory that belongs to the core, valid until its content is unloaded.
class Memory {
 public:
  Memory(void* data, std::size_t size)
      : data_(static_cast<std::uint8_t*>(data)), size_(data != nullptr ? size : 0) {}

  std::size_t size() const { return size_; }
  std::uint8_t* begin() const { return data_; }
  std::uint8_t* end() const { return data_ + size_; }
  Bytes bytes() const { return {begin(), end()}; }

  std::uint8_t& operator[](std::size_t offset) const {
    if (offset >= size_) throw std::out_of_range("offset outside the core's memory");
    return data_[offset];
  }

 private:
  std::uint8_t* data_;
  std::size_t size_;
};

// Runs one libretro core through its real ABI, with no display, sound device or clock.
//
//   Frontend frontend("revs_libretro.so");
//   frontend.set_option("revs_view", "original");
//   if (!frontend.load_file("revs.ssd")) return;
//   frontend.input().keys[RETROK_SPACE] = true;
//   frontend.run(50);
//   write_png("menu.png", frontend.picture());
//
// Several can exist at once, on one thread.
class Frontend {
 public:
  // Opens and initialises the core.
  explicit Frontend(const std::string& core_path, Config config = {});
  ~Frontend();
  Frontend(const Frontend&) = delete;
  Frontend& operator=(const Frontend&) = delete;

  // Each unloads what was loaded, and returns whether the core accepted the content. A core that
  // needs a full path gets a temporary file, named like `path`, for content from memory.
  [[nodiscard]] bool load_file(const std::string& path);
  [[nodiscard]] bool load(const Bytes& content, const std::string& path = "");
  [[nodiscard]] bool load_no_content();
  void unload();
  // The last call to make. The core is neither unloaded nor closed, and if it calls the frontend as
  // the process exits, the process fails.
  void abandon();

  // Throws CoreError if the core sends a picture that is larger than it declared, or fails one of
  // strict mode's checks. So may loading.
  void run(std::uint64_t frames = 1);
  void reset();

  // Frames run since loading, which is also the number of the last one.
  std::uint64_t frame() const { return frame_; }

  // Runs a frame whose effects a state will undo, as run-ahead and netplay do. It is not counted,
  // and picture() and audio() stay as they were.
  void run_speculatively(const Input& input);

  // Throws InputError for a key or value that the core does not have: at once if it has declared
  // its options, otherwise on loading.
  void set_option(const std::string& key, const std::string& value);
  const Options& options() const { return environment_.options; }

  Input& input() { return input_; }
  void set_port_device(unsigned port, unsigned device);

  // These describe the last frame. A duplicate frame leaves the picture as it was.
  const Picture& picture() const { return frame_buffer_.picture(); }
  const Samples& audio() const { return audio_; }
  const std::vector<InputQuery>& input_queries() const { return input_queries_; }
  unsigned input_polls() const { return input_polls_; }
  unsigned video_refreshes() const { return video_refreshes_; }

  std::size_t state_size();
  Bytes save_state();  // Throws CoreError if the core cannot.
  [[nodiscard]] bool load_state(const Bytes& state);

  Hash video_hash() const { return hash(picture()); }
  Hash audio_hash() const { return hash(audio()); }
  Hash state_hash() { return hash(save_state()); }

  Memory memory(unsigned id);
  Memory system_ram() { return memory(RETRO_MEMORY_SYSTEM_RAM); }
  Memory save_ram() { return memory(RETRO_MEMORY_SAVE_RAM); }

  // The byte at an address in the core's memory map or, failing that, at that offset in system RAM.
  std::optional<std::uint8_t> peek(std::size_t address);

  const retro_system_info& system_info() const { return system_info_; }
  Config& config() { return environment_.config; }
  Record& record() { return environment_.record; }
  const Record& record() const { return environment_.record; }

  // Calls one of the core's functions, from api() or record(), with its callbacks coming here.
  template <typename Function, typename... Arguments>
  auto call(Function function, Arguments&&... arguments) {
    activate();
    return function(std::forward<Arguments>(arguments)...);
  }
  const CoreApi& api() const { return api_; }

 private:
  struct Callbacks;

  void activate();
  bool start(const retro_game_info* game);
  void run_without_game();
  void run_frame();
  void run_core();
  bool strict() const { return environment_.config.strict != Strict::kOff; }
  void note_fault(const std::string& fault);
  void report_fault(bool use_all_pointers);
  void send_key_events();
  void receive_picture(const void* data, unsigned width, unsigned height, std::size_t pitch);

  CoreApi api_;
  Environment environment_;
  retro_system_info system_info_{};
  TemporaryDirectory content_directory_;
  std::string content_path_;
  bool loaded_ = false;
  bool abandoned_ = false;
  StrictChecks checks_;
  std::uint64_t frame_ = 0;

  Input input_;
  decltype(Input::keys) announced_keys_;
  std::vector<InputQuery> input_queries_;
  unsigned input_polls_ = 0;

  FrameBuffer frame_buffer_;
  unsigned video_refreshes_ = 0;
  Samples audio_;
  std::string fault_;  // An exception must not cross the core, so it waits here.
};

}  // namespace headless
