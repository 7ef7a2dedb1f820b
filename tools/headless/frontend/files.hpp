// Reads and writes whole files, including PNG pictures and WAV sound. On failure, each function
// throws InputError with the path and the cause.
#pragma once

#include "tools/headless/frontend/base.hpp"
#include "tools/headless/frontend/picture.hpp"

namespace headless {

Bytes read_file(const std::string& path);
std::string read_text(const std::string& path);

// Writing creates any missing folders.
void write_file(const std::string& path, const Bytes& bytes);
void write_text(const std::string& path, const std::string& text);
void write_png(const std::string& path, const Picture& picture);
void write_wav(const std::string& path, const Samples& samples, unsigned sample_rate);

}  // namespace headless
