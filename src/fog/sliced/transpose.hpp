#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "backend.hpp"
#include "inlining.hpp"

// Between tiles and bit slices, in place, in a block of 16 by 16 vectors.
//
//                             vector's row   vector's column   word in the tile   bit in the word
//     as gathered             job            slot              y                  x
//     after transpose_rows    y              slot              job                x
//     after slice_columns     y              x                 job                slot
//
// A corner that looks west or south is also mirrored on the way, so that one circuit serves all four. That costs almost
// nothing: once x or y picks a vector, mirroring is only a matter of which vector is stored where.

namespace vantage::sliced {

template <class Vector>
using Sixteen = std::array<Vector, tile_side>;

template <class Vector>
VANTAGE_INLINE Sixteen<Vector> load_sixteen(const Word* first, std::ptrdiff_t step) {
    Sixteen<Vector> vectors;
    VANTAGE_UNROLL
    for (int i = 0; i < tile_side; ++i) vectors[i] = Vector::load(first + i * step);
    return vectors;
}

/// Word j of vector i trades places with word i of vector j. A negative step mirrors. `from` and `to` may overlap.
template <class Vector, std::ptrdiff_t FromStep, std::ptrdiff_t ToStep>
VANTAGE_NOINLINE void transpose_rows(const Word* from, Word* to) {
    Sixteen<Vector> vectors = load_sixteen<Vector>(from, FromStep);
    Vector::transpose_words(vectors);
    VANTAGE_UNROLL
    for (int i = 0; i < tile_side; ++i) vectors[i].store(to + i * ToStep);
}

/// The lower half of every group of 2 * Width bits.
template <int Width>
inline constexpr std::uint64_t lower_halves = ~std::uint64_t{0} / ((std::uint64_t{1} << Width) + 1);

/// In every group of 2 * Width bits, the upper half of `a` trades places with the lower half of `b`.
template <int Width, class Vector>
VANTAGE_INLINE void trade_halves(Vector& a, Vector& b) {
    const Vector lower = Vector::repeat(lower_halves<Width>);
    if constexpr (requires { Vector::select(lower, a, b); }) {
        const Vector upper_of_a = a.template shifted_right<Width>();
        a = Vector::select(lower, a, b.template shifted_left<Width>());
        b = Vector::select(lower, upper_of_a, b);
    } else {
        const Vector difference = (a.template shifted_right<Width>() ^ b) & lower;
        a = a ^ difference.template shifted_left<Width>();
        b = b ^ difference;
    }
}

/// In every byte, bit j of vector i trades places with bit i of vector j: Hacker's Delight, section 7-3.
template <class Vector>
VANTAGE_INLINE void transpose_bits_of_bytes(Vector* eight) {
    VANTAGE_UNROLL
    for (int i = 0; i < 8; i += 2) trade_halves<1>(eight[i], eight[i + 1]);
    VANTAGE_UNROLL
    for (int i = 0; i < 4; ++i) trade_halves<2>(eight[i + (i & 2)], eight[i + (i & 2) + 2]);
    VANTAGE_UNROLL
    for (int i = 0; i < 4; ++i) trade_halves<4>(eight[i], eight[i + 4]);
}

template <class Vector>
VANTAGE_INLINE void trade_upper_bytes(Vector& a, Vector& b) {
    const Vector upper_of_a = a;
    a = a.with_upper_bytes_of(b);
    b = b.with_upper_bytes_of(upper_of_a);
}

/// Slots 0 to 7 look east, and 8 to 15 west. With their bytes transposed, east vector i holds columns i and 8 + i, and
/// west vector 7 - i holds the mirror images of the same two, in the other order.
template <class Vector, std::ptrdiff_t Step>
VANTAGE_NOINLINE void slice_columns(Word* row) {
    Sixteen<Vector> slots = load_sixteen<Vector>(row, Step);
    transpose_bits_of_bytes(slots.data());
    transpose_bits_of_bytes(slots.data() + 8);
    VANTAGE_UNROLL
    for (int x = 0; x < 8; ++x) {
        trade_upper_bytes(slots[x], slots[15 - x]);
        slots[x].store(row + x * Step);
        slots[15 - x].with_bytes_swapped().store(row + (8 + x) * Step);
    }
}

/// Undoes slice_columns().
template <class Vector, std::ptrdiff_t Step>
VANTAGE_NOINLINE void unslice_columns(Word* row) {
    Sixteen<Vector> slots;
    VANTAGE_UNROLL
    for (int x = 0; x < 8; ++x) {
        slots[x] = Vector::load(row + x * Step);
        slots[15 - x] = Vector::load(row + (8 + x) * Step).with_bytes_swapped();
        trade_upper_bytes(slots[x], slots[15 - x]);
    }
    VANTAGE_UNROLL
    for (int half = 0; half < tile_side; half += 8) {
        transpose_bits_of_bytes(&slots[half]);
        VANTAGE_UNROLL
        for (int i = half; i < half + 8; ++i) slots[i].store(row + i * Step);
    }
}

}  // namespace vantage::sliced
