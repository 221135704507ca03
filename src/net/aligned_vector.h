#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace ponnuki {

inline constexpr std::align_val_t kCacheLine{64};

// Highway has such an allocator, but in a shared library that the program would then need.
template <typename T>
struct CacheLineAllocator {
  using value_type = T;

  T* allocate(std::size_t count) { return static_cast<T*>(::operator new(count * sizeof(T), kCacheLine)); }
  void deallocate(T* memory, std::size_t /*count*/) { ::operator delete(memory, kCacheLine); }
  bool operator==(const CacheLineAllocator&) const = default;
};

template <typename T>
using AlignedVector = std::vector<T, CacheLineAllocator<T>>;

}  // namespace ponnuki
