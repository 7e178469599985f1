#include <bit>
#include <cstdint>
#include <cstring>

#include "pipeline.hpp"

// Standard C++: a tile is four 64-bit integers of four words each.

namespace vantage::sliced {
namespace {

static_assert(std::endian::native == std::endian::little, "the first word of four must be an integer's lowest");

/// Four words.
struct Quarter {
    std::uint64_t bits;

    VANTAGE_INLINE static Quarter all_set() { return {~std::uint64_t{0}}; }
    VANTAGE_INLINE static Quarter repeat(std::uint64_t bits) { return {bits}; }
    VANTAGE_INLINE static Quarter load(const Word* words) {
        Quarter quarter;
        std::memcpy(&quarter.bits, words, sizeof bits);
        return quarter;
    }
    VANTAGE_INLINE void store(Word* words) const { std::memcpy(words, &bits, sizeof bits); }

    VANTAGE_INLINE Quarter operator&(Quarter other) const { return {bits & other.bits}; }
    VANTAGE_INLINE Quarter operator|(Quarter other) const { return {bits | other.bits}; }
    VANTAGE_INLINE Quarter without(Quarter other) const { return {bits & ~other.bits}; }
};

struct Portable {
    std::uint64_t a, b, c, d;

    VANTAGE_INLINE static Portable repeat(std::uint64_t bits) { return {bits, bits, bits, bits}; }
    VANTAGE_INLINE static Portable none() { return repeat(0); }
    VANTAGE_INLINE static Portable all_set() { return repeat(~std::uint64_t{0}); }
    VANTAGE_INLINE static Portable load(const Word* words) {
        return {Quarter::load(words).bits, Quarter::load(words + 4).bits, Quarter::load(words + 8).bits,
                Quarter::load(words + 12).bits};
    }
    VANTAGE_INLINE void store(Word* words) const {
        Quarter{a}.store(words);
        Quarter{b}.store(words + 4);
        Quarter{c}.store(words + 8);
        Quarter{d}.store(words + 12);
    }

    VANTAGE_INLINE Portable operator&(const Portable& o) const { return {a & o.a, b & o.b, c & o.c, d & o.d}; }
    VANTAGE_INLINE Portable operator|(const Portable& o) const { return {a | o.a, b | o.b, c | o.c, d | o.d}; }
    VANTAGE_INLINE Portable operator^(const Portable& o) const { return {a ^ o.a, b ^ o.b, c ^ o.c, d ^ o.d}; }
    VANTAGE_INLINE Portable operator<<(int by) const { return {a << by, b << by, c << by, d << by}; }
    VANTAGE_INLINE Portable operator>>(int by) const { return {a >> by, b >> by, c >> by, d >> by}; }

    template <int Count>
    VANTAGE_INLINE Portable shifted_left() const {
        return *this << Count;
    }
    template <int Count>
    VANTAGE_INLINE Portable shifted_right() const {
        return *this >> Count;
    }
    VANTAGE_INLINE Portable with_upper_bytes_of(const Portable& other) const {
        return *this ^ ((*this ^ other) & repeat(~lower_halves<8>));
    }
    VANTAGE_INLINE Portable with_bytes_swapped() const { return Down{8}.funnel(*this, *this); }

    /// Shifts the 32 bits of each pair of words down by 0 to 16, and keeps the lower word.
    struct Down {
        int count;
        std::uint64_t from_lower;

        VANTAGE_INLINE explicit Down(int by) : count{by}, from_lower{(0xFFFFU >> by) * 0x0001000100010001U} {}
        VANTAGE_INLINE Portable funnel(const Portable& lower, const Portable& upper) const {
            return ((lower >> count) & repeat(from_lower)) | ((upper << (16 - count)) & repeat(~from_lower));
        }
    };

    /// Shifts them up, and keeps the upper word.
    struct Up : Down {
        VANTAGE_INLINE explicit Up(int by) : Down{16 - by} {}
    };

    /// Transposes 4 by 4 words within the integers, and then the integers themselves.
    VANTAGE_INLINE static void transpose_words(Sixteen<Portable>& vectors) {
        Sixteen<Portable> v = vectors;
        VANTAGE_UNROLL
        for (int i = 0; i < tile_side; i += 4) {
            trade_halves<16>(v[i], v[i + 1]);
            trade_halves<16>(v[i + 2], v[i + 3]);
            trade_halves<32>(v[i], v[i + 2]);
            trade_halves<32>(v[i + 1], v[i + 3]);
        }
        VANTAGE_UNROLL
        for (int i = 0; i < 4; ++i) {
            vectors[i] = {v[i].a, v[i + 4].a, v[i + 8].a, v[i + 12].a};
            vectors[i + 4] = {v[i].b, v[i + 4].b, v[i + 8].b, v[i + 12].b};
            vectors[i + 8] = {v[i].c, v[i + 4].c, v[i + 8].c, v[i + 12].c};
            vectors[i + 12] = {v[i].d, v[i + 4].d, v[i + 8].d, v[i + 12].d};
        }
    }
};

}  // namespace

constinit const Backend portable_backend = Pipeline<Portable, Portable, Quarter>::backend(12);

}  // namespace vantage::sliced
