// revs-fuzz TARGET CORPUS_FOLDER [libFuzzer's options]. With no arguments it lists the targets.
#include <filesystem>
#include <iostream>
#include <string>

#include "tests/fuzz/targets.hpp"
#include "tools/headless/frontend/files.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerRunDriver(int* argc, char*** argv, int (*run)(const emu::u8*, size_t));

int main(int argc, char** argv) {
  static const fuzz::Target* chosen = nullptr;
  for (const fuzz::Target& target : fuzz::targets()) {
    if (argc < 3) std::cout << target.name << '\n';
    if (argc >= 3 && std::string(argv[1]) == target.name) chosen = &target;
  }
  if (argc < 3) return 0;
  if (chosen == nullptr) {
    std::cerr << "There is no target '" << argv[1] << "'.\n";
    return 2;
  }
  // A file in the folder's place is a finding to run again.
  if (!std::filesystem::is_regular_file(argv[2])) {
    int number = 0;
    for (const fuzz::Data& seed : chosen->seeds()) {
      headless::write_file(argv[2] + ("/seed" + std::to_string(++number)), seed);
    }
  }
  argv[1] = argv[0];
  --argc;
  ++argv;
  return LLVMFuzzerRunDriver(&argc, &argv, [](const emu::u8* data, size_t size) {
    chosen->run({data, size});
    return 0;
  });
}
