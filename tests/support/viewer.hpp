// Pictures of a session, without a frontend.
#pragma once

#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

#include "revs/app/presenter.hpp"
#include "tests/support/plain_settings.hpp"
#include "tools/headless/frontend/files.hpp"

namespace support {

struct Image {
  int width = 0;
  int height = 0;
  std::vector<emu::Pixel> pixels;

  Image() = default;
  Image(int columns, int rows, emu::Pixel colour = 0)
      : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows, colour) {}
  explicit Image(const revs::Picture& picture)
      : width(picture.width),
        height(picture.height),
        pixels(picture.pixels, picture.row(picture.height)) {}

  revs::Picture picture() { return {pixels.data(), width, height, width}; }
  emu::Pixel& at(int x, int y) { return pixels.at(y * width + x); }
  emu::Pixel at(int x, int y) const { return pixels.at(y * width + x); }
  int count(emu::Pixel colour) const {
    return static_cast<int>(std::count(pixels.begin(), pixels.end(), colour));
  }
  bool operator==(const Image& other) const {
    return width == other.width && pixels == other.pixels;
  }

  Image crop(int left, int top, int columns, int rows) const {
    Image part(columns, rows);
    for (int y = 0; y < rows; ++y) {
      std::copy_n(&pixels.at((top + y) * width + left), columns, &part.at(0, y));
    }
    return part;
  }

  /// Writes NAME.png in the folder that REVS_TEST_PICTURES names, if it is set.
  void keep(const std::string& name) const {
    const char* folder = std::getenv("REVS_TEST_PICTURES");
    if (folder == nullptr) return;
    headless::FrameBuffer frame;
    frame.store(pixels.data(), width, height, width * sizeof(emu::Pixel),
                RETRO_PIXEL_FORMAT_RGB565);
    headless::write_png(std::string(folder) + "/" + name + ".png", frame.picture());
  }
};

class Viewer {
 public:
  explicit Viewer(const revs::OutputSettings& settings = plain_output()) {
    presenter_->configure(settings);
  }
  Viewer(revs::Aspect aspect, int lines, bool smooth = true)
      : Viewer(enhanced(aspect, lines, smooth)) {}
  /// From the cockpit, with no racing line.
  static Viewer of(revs::View view) {
    revs::OutputSettings settings = plain_output();
    settings.view = view;
    return Viewer(settings);
  }
  static Viewer original() { return of(revs::View::kOriginal); }

  Image look(const revs::Session& session, const revs::Profile& profile = {}) {
    return Image(presenter_->draw(session, {}, profile));
  }

 private:
  static revs::OutputSettings enhanced(revs::Aspect aspect, int lines, bool smooth) {
    revs::OutputSettings settings = plain_output();
    settings.aspect = aspect;
    settings.lines = lines;
    settings.smooth = smooth;
    return settings;
  }

  std::unique_ptr<revs::Presenter> presenter_ = std::make_unique<revs::Presenter>();
};

}  // namespace support
