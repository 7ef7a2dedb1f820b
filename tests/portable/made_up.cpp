#include "tests/portable/made_up.hpp"

#include <cstdio>

#include "emu/os/builtin_os.hpp"
#include "emu/state/archive.hpp"
#include "revs/render/remastered/renderer.hpp"
#include "revs/replay/demonstration.hpp"
#include "tests/portable/hash.hpp"
#include "tests/portable/system.hpp"
#include "tests/support/made_up_scene.hpp"

namespace portable {
namespace {

struct Computer final : emu::TrapHandler {
  emu::Cycles on_trap(emu::Machine& trapped) override { return os.on_trap(trapped, log); }

  emu::Machine machine{emu::os::make_rom()};
  emu::BuiltinOs os;
  emu::SilentLog log;
};

}  // namespace

void print_scene_hashes() {
  using revs::Aspect;
  using revs::Layout;
  using support::MadeUpScene;
  MadeUpScene scene(
      [](int segment) { return revs::sine(segment * 1311) * 300 >> revs::kSineBits; });
  for (int car = 0; car < 19; ++car)
    scene.add_car({car * 5300 + 900, static_cast<emu::i16>(800 + car % 4 * 800)});
  Hash video;
  for (const Layout& layout : {Layout::of(Aspect::k4To3, 240), Layout::of(Aspect::k16To9, 480),
                               Layout::of(Aspect::k32To9, 1080)}) {
    std::vector<emu::Pixel> pixels(static_cast<std::size_t>(layout.width) * layout.height);
    for (int along = 0; along < MadeUpScene::kLength * 256; along += 5 * layout.height + 1) {
      scene.stand_at(along);
      scene.draw(layout, {pixels.data(), layout.width, layout.height, layout.width});
      video.add(pixels.data(), pixels.size());
    }
  }
  std::printf("scene: video %08x\n", video.value());
}

void print_remastered_hashes() {
  using revs::CameraMount;
  using revs::Detail;
  const auto demonstration = std::make_unique<revs::Demonstration>();
  const auto renderer = std::make_unique<revs::remastered::Renderer>();
  emu::Cycles now = 0;
  Hash video;
  for (const auto& [width, height] : {std::pair{320, 240}, std::pair{854, 480}}) {
    std::vector<emu::Pixel> pixels(static_cast<std::size_t>(width) * height);
    const revs::Picture picture = {pixels.data(), width, height, width};
    for (const Detail detail : {Detail::kLow, Detail::kMedium, Detail::kHigh}) {
      revs::OutputSettings settings;
      settings.detail = detail;
      for (const CameraMount camera :
           {CameraMount::kCockpit, CameraMount::kChase, CameraMount::kNose}) {
        now += 5 * emu::kCyclesPerSecond;
        renderer->draw(demonstration->scene(nullptr, now), camera, settings, picture);
        video.add(pixels.data(), pixels.size());
      }
      renderer->broadcast(demonstration->scene(nullptr, now), revs::ReplayCamera::kTelevision,
                          settings, picture);
      video.add(pixels.data(), pixels.size());
    }
  }
  std::printf("remastered: video %08x\n", video.value());
}

void print_program_hashes(const std::string& folder, const char* name) {
  constexpr emu::u16 kProgram = 0x1900;
  const auto computer = std::make_unique<Computer>();
  emu::Machine& machine = computer->machine;
  computer->os.boot(machine);
  const Data program = read_file(folder + '/' + name + ".bin");
  std::copy(program.begin(), program.end(), &machine.ram()[kProgram]);
  emu::BuiltinOs::start(machine, kProgram);

  emu::Monitor monitor({14, 24, 42, 272, 16});
  Hash video;
  Hash audio;
  for (int field = 0; field < 50; ++field) {
    machine.run_field(*computer, &monitor);
    video.add(monitor.pixels().data(), monitor.pixels().size());
    const auto samples = machine.take_sound();
    audio.add(samples.data(), samples.size());
  }
  Data bytes(0x10000);
  emu::Writer writer(bytes);
  writer(machine, computer->os);
  require(writer.ok(), "the machine could not be saved");
  Hash state;
  state.add(bytes.data(), bytes.size());
  std::printf("%s: video %08x audio %08x state %08x\n", name, video.value(), audio.value(),
              state.value());
}

}  // namespace portable
