LOCAL_PATH := $(call my-dir)
CORE_DIR := $(abspath $(LOCAL_PATH)/..)
include $(CORE_DIR)/Makefile.common

include $(CLEAR_VARS)
LOCAL_MODULE := retro
LOCAL_SRC_FILES := $(SOURCES_CXX)
LOCAL_C_INCLUDES := $(CORE_DIR) $(LIBRETRO_INCLUDE_DIR)
LOCAL_CPPFLAGS := $(COMMON_CXXFLAGS)
# The NDK optimises 32-bit Arm for size, but those are the devices that most need speed.
ifneq ($(APP_OPTIM),debug)
  LOCAL_CPPFLAGS += -O2
endif
# Android 15 may have 16 KiB pages.
LOCAL_LDFLAGS := -Wl,--version-script=$(CORE_DIR)/libretro/link.T -Wl,-z,max-page-size=16384
include $(BUILD_SHARED_LIBRARY)
