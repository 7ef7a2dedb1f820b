#include <png.h>

#include "tests/headless/fixture.hpp"

namespace headless {
namespace {

// The expected values come from the system's libxxhash, called from Python.
TEST(Hash, IsXxh64OfPlatformIndependentBytes) {
  EXPECT_EQ(to_hex(hash(Bytes{})), "ef46db3751d8e999");
  EXPECT_EQ(to_hex(hash(Bytes{'a', 'b', 'c'})), "44bc2cf5ad770999");
  const Bytes rgb = {'a', 'b', 'c', 'd', 'e', 'f'};
  EXPECT_EQ(to_hex(hash(Picture{2, 1, rgb})), "3f975a70e6fa3733");
  EXPECT_NE(hash(Picture{1, 2, rgb}), hash(Picture{2, 1, rgb}));
  EXPECT_EQ(hash(Samples{0x1234, -2}), hash(Bytes{0x34, 0x12, 0xFE, 0xFF}));
}

TEST(Files, PngReadsBackExactly) {
  const TemporaryDirectory folder;
  const Picture picture{1, 2, {1, 2, 3, 250, 128, 0}};
  write_png(folder / "new/a.png", picture);
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  ASSERT_TRUE(png_image_begin_read_from_file(&image, (folder / "new/a.png").c_str()));
  Picture read{image.width, image.height, Bytes(PNG_IMAGE_SIZE(image))};
  ASSERT_TRUE(png_image_finish_read(&image, nullptr, read.rgb.data(), 0, nullptr));
  EXPECT_EQ(read, picture);
}

// The expected bytes are what Python's wave module writes.
TEST(Files, WavIsSixteenBitStereoPcm) {
  using std::string_literals::operator""s;
  const TemporaryDirectory folder;
  write_wav(folder / "a.wav", {0x1234, -2}, 48000);
  EXPECT_EQ(read_text(folder / "a.wav"),
            "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\1\0\2\0\x80\xBB\0\0\0\xEE\2\0\4\0\x10\0"
            "data\4\0\0\0\x34\x12\xFE\xFF"s);
}

TEST(Files, ErrorsNameThePath) {
  const TemporaryDirectory folder;
  EXPECT_THAT([&] { read_file(folder / "absent"); }, fails_with<InputError>("absent"));
  EXPECT_THAT([&] { read_file(folder.path()); }, fails_with<InputError>("is a folder"));
  EXPECT_THAT([&] { write_text(folder.path(), "x"); }, fails_with<InputError>("cannot write"));
}

TEST(Vfs, WritesSeeksTruncatesAndReads) {
  const TemporaryDirectory folder;
  const std::string path = folder / "file";
  const retro_vfs_interface& vfs = *host_vfs();
  EXPECT_EQ(vfs.open(path.c_str(), RETRO_VFS_FILE_ACCESS_READ, 0), nullptr);

  auto* file = vfs.open(path.c_str(), RETRO_VFS_FILE_ACCESS_WRITE, 0);
  EXPECT_EQ(vfs.write(file, "abcdef", 6), 6);
  EXPECT_EQ(vfs.size(file), 6);
  EXPECT_EQ(vfs.close(file), 0);

  file = vfs.open(path.c_str(),
                  RETRO_VFS_FILE_ACCESS_READ_WRITE | RETRO_VFS_FILE_ACCESS_UPDATE_EXISTING, 0);
  EXPECT_EQ(vfs.seek(file, -4, RETRO_VFS_SEEK_POSITION_END), 2);
  EXPECT_EQ(vfs.write(file, "X", 1), 1);
  EXPECT_EQ(vfs.tell(file), 3);
  EXPECT_EQ(vfs.truncate(file, 4), 0);
  vfs.close(file);

  file = vfs.open(path.c_str(), RETRO_VFS_FILE_ACCESS_READ, 0);
  std::string text(6, '.');
  EXPECT_EQ(vfs.read(file, text.data(), text.size()), 4);
  EXPECT_EQ(text, "abXd..");
  EXPECT_EQ(vfs.write(file, "X", 1), -1);
  vfs.close(file);
}

TEST(Vfs, ManagesAndListsFolders) {
  const TemporaryDirectory folder;
  const retro_vfs_interface& vfs = *host_vfs();
  for (const char* name : {"z", ".hidden", "old", "gone"}) write_text(folder / name, "123");
  EXPECT_EQ(vfs.mkdir((folder / "m").c_str()), 0);
  EXPECT_EQ(vfs.mkdir((folder / "m").c_str()), -2);
  EXPECT_EQ(vfs.rename((folder / "old").c_str(), (folder / "a").c_str()), 0);
  EXPECT_EQ(vfs.remove((folder / "gone").c_str()), 0);
  std::int32_t size = 0;
  EXPECT_EQ(vfs.stat((folder / "a").c_str(), &size), RETRO_VFS_STAT_IS_VALID);
  EXPECT_EQ(size, 3);
  EXPECT_EQ(vfs.stat((folder / "gone").c_str(), nullptr), 0);
  EXPECT_EQ(vfs.opendir((folder / "gone").c_str(), false), nullptr);

  std::vector<std::string> names;
  auto* directory = vfs.opendir(folder.path().c_str(), false);
  while (vfs.readdir(directory)) {
    names.emplace_back(vfs.dirent_get_name(directory));
    if (vfs.dirent_is_dir(directory)) names.back() += '/';
  }
  vfs.closedir(directory);
  EXPECT_THAT(names, ElementsAre("a", "m/", "z"));
}

}  // namespace
}  // namespace headless
