// A list with a fixed capacity. It stands in for std::vector in anything that is part of a save
// state, because saving and loading must not allocate.
#pragma once

#include <array>

#include "revs/model/types.hpp"

namespace revs {

template <class T, std::size_t kCapacity>
class List {
 public:
  static_assert(kCapacity <= 255, "a state holds the size in one byte");

  static constexpr int kMost = kCapacity;

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool full() const { return size_ == kCapacity; }

  /// An item that does not fit is dropped.
  void push_back(const T& item) {
    if (!full()) items_[size_++] = item;
  }
  void pop_back() { --size_; }

  T& operator[](int index) { return items_[index]; }
  const T& operator[](int index) const { return items_[index]; }
  T& back() { return items_[size_ - 1]; }
  const T& back() const { return items_[size_ - 1]; }
  T* begin() { return items_.data(); }
  T* end() { return items_.data() + size_; }
  const T* begin() const { return items_.data(); }
  const T* end() const { return items_.data() + size_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(size_);
    archive.require(size_ <= kCapacity);
    if (size_ > kCapacity) size_ = 0;
    for (T& item : *this) archive(item);
  }

 private:
  u8 size_ = 0;
  std::array<T, kCapacity> items_{};
};

}  // namespace revs
