// The memory that the program really holds, as the allocator itself counts it.
#pragma once

#include <cstddef>

#if SANITIZED
// A sanitizer brings its own allocator. GCC 12 has this function, but no header for it.
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();
#else
#include <malloc.h>
#endif

namespace ponglab::test {

// What may still be counted once all is freed. Windows' heap holds on to groups of small blocks.
#ifdef _WIN32
constexpr double heapSlackMegabytes = 2;
#else
constexpr double heapSlackMegabytes = 0.1;
#endif

inline double heapMegabytes() {
#if SANITIZED
    const std::size_t bytes = __sanitizer_get_current_allocated_bytes();
#elif defined(_WIN32)
    std::size_t bytes = 0;
    for (_HEAPINFO block{}; _heapwalk(&block) == _HEAPOK;) {
        bytes += block._useflag == _USEDENTRY ? block._size : 0;
    }
#else
    const struct mallinfo2 heap = mallinfo2();
    const std::size_t bytes = heap.uordblks + heap.hblkhd; // large blocks are mapped on their own
#endif
    return static_cast<double>(bytes) / 1e6;
}

} // namespace ponglab::test
