# For libretro's buildbot, whose templates do the work. The project's own CI is .ci/run.
include:
  - project: libretro-infrastructure/ci-templates
    file:
      - /linux-x64.yml
      - /linux-aarch64.yml
      - /windows-x64-mingw.yml
      - /osx-x64.yml
      - /osx-arm64.yml
      - /android-jni.yml
      - /dingux-mips32.yml

stages: [build-prepare, build-shared]

# The repository has no copy of libretro.h.
libretro-header:
  stage: build-prepare
  image: debian:12
  script:
    - apt-get update
    - apt-get download retroarch-dev
    - dpkg-deb --extract retroarch-dev_*.deb build-header
  artifacts:
    paths: [build-header/usr/include/libretro-common/libretro.h]

.core-defs:
  needs: [libretro-header]
  dependencies: [libretro-header]
  variables:
    CORENAME: revs
    MAKEFILE: Makefile.libretro
    JNI_PATH: .
    LIBRETRO_INCLUDE_DIR: $CI_PROJECT_DIR/build-header/usr/include/libretro-common

libretro-build-linux-x64:
  extends: [.libretro-linux-x64-make-default, .core-defs]

libretro-build-linux-aarch64:
  extends: [.libretro-linux-aarch64-make-default, .core-defs]

libretro-build-windows-x64:
  extends: [.libretro-windows-x64-mingw-make-default, .core-defs]

libretro-build-osx-x64:
  extends: [.libretro-osx-x64-make-default, .core-defs]

libretro-build-osx-arm64:
  extends: [.libretro-osx-arm64-make-default, .core-defs]

android-armeabi-v7a:
  extends: [.libretro-android-jni-armeabi-v7a, .core-defs]

android-arm64-v8a:
  extends: [.libretro-android-jni-arm64-v8a, .core-defs]

android-x86:
  extends: [.libretro-android-jni-x86, .core-defs]

android-x86_64:
  extends: [.libretro-android-jni-x86_64, .core-defs]

# The job for the older OpenDingux is left out, as its compiler has no C++17.
libretro-build-dingux-odbeta-mips32:
  extends: [.libretro-dingux-odbeta-mips32-make-default, .core-defs]
