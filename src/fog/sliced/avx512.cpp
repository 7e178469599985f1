#include "pipeline.hpp"
#include "x86.hpp"

// Needs AVX-512 F, BW and VL: Skylake's servers, Zen 4 and later. VBMI2 could funnel in one instruction, but asking for
// it would shut out the earlier servers.

namespace vantage::sliced {
namespace {

struct Avx512Tile : Bits256<Avx512Tile> {
    /// Shifts the 32 bits of each pair of words down by 0 to 16, and keeps the lower word.
    struct Down {
        __m256i count;
        __m256i complement;

        VANTAGE_INLINE explicit Down(int by)
            : count{_mm256_set1_epi16(static_cast<short>(by))},
              complement{_mm256_sub_epi16(_mm256_set1_epi16(16), count)} {}
        VANTAGE_INLINE Avx512Tile funnel(Avx512Tile lower, Avx512Tile upper) const {
            return of(_mm256_srlv_epi16(lower.bits, count)) | of(_mm256_sllv_epi16(upper.bits, complement));
        }
    };

    /// Shifts them up, and keeps the upper word.
    struct Up : Down {
        VANTAGE_INLINE explicit Up(int by) : Down{16 - by} {}
    };
};

/// Two tiles side by side.
struct Avx512 {
    __m512i bits;

    struct Down {
        __m512i count;
        __m512i complement;

        VANTAGE_INLINE explicit Down(int by)
            : count{_mm512_set1_epi16(static_cast<short>(by))},
              complement{_mm512_sub_epi16(_mm512_set1_epi16(16), count)} {}
        VANTAGE_INLINE Avx512 funnel(Avx512 lower, Avx512 upper) const {
            return Avx512{_mm512_srlv_epi16(lower.bits, count)} | Avx512{_mm512_sllv_epi16(upper.bits, complement)};
        }
    };
    struct Up : Down {
        VANTAGE_INLINE explicit Up(int by) : Down{16 - by} {}
    };

    VANTAGE_INLINE static Avx512 repeat(std::uint64_t bits) {
        return {_mm512_set1_epi64(static_cast<long long>(bits))};
    }
    VANTAGE_INLINE static Avx512 all_set() { return {_mm512_set1_epi32(-1)}; }
    VANTAGE_INLINE static Avx512 load(const Word* words) { return {_mm512_load_si512(words)}; }
    VANTAGE_INLINE void store(Word* words) const { _mm512_store_si512(words, bits); }
    VANTAGE_INLINE static Avx512 load_anywhere(const Word* words) { return {_mm512_loadu_si512(words)}; }
    VANTAGE_INLINE void store_anywhere(Word* words) const { _mm512_storeu_si512(words, bits); }

    VANTAGE_INLINE static Avx512 join(const Word* lower, const Word* upper) {
        return {
            _mm512_inserti64x4(_mm512_castsi256_si512(Avx512Tile::load(lower).bits), Avx512Tile::load(upper).bits, 1)};
    }
    VANTAGE_INLINE void store_lower(Word* words) const { Avx512Tile::of(_mm512_castsi512_si256(bits)).store(words); }
    VANTAGE_INLINE void store_upper(Word* words) const {
        Avx512Tile::of(_mm512_extracti64x4_epi64(bits, 1)).store(words);
    }

    VANTAGE_INLINE Avx512 operator&(Avx512 other) const { return {_mm512_and_si512(bits, other.bits)}; }
    VANTAGE_INLINE Avx512 operator|(Avx512 other) const { return {_mm512_or_si512(bits, other.bits)}; }
    VANTAGE_INLINE Avx512 operator^(Avx512 other) const { return {_mm512_xor_si512(bits, other.bits)}; }
    VANTAGE_INLINE Avx512 without(Avx512 other) const { return {_mm512_andnot_si512(other.bits, bits)}; }

    VANTAGE_INLINE static Avx512 select(Avx512 mask, Avx512 where_set, Avx512 where_clear) {
        constexpr int third_picks_first_or_second = 0xE4;
        return {_mm512_ternarylogic_epi64(where_set.bits, where_clear.bits, mask.bits, third_picks_first_or_second)};
    }

    template <int Count>
    VANTAGE_INLINE Avx512 shifted_left() const {
        return {_mm512_slli_epi64(bits, Count)};
    }
    template <int Count>
    VANTAGE_INLINE Avx512 shifted_right() const {
        return {_mm512_srli_epi64(bits, Count)};
    }
    VANTAGE_INLINE Avx512 with_upper_bytes_of(Avx512 other) const {
        return select(repeat(lower_halves<8>), *this, other);
    }
    VANTAGE_INLINE Avx512 with_bytes_swapped() const {
        return {_mm512_shuffle_epi8(
            bits, _mm512_set4_epi64(swap_upper_bytes, swap_lower_bytes, swap_upper_bytes, swap_lower_bytes))};
    }

    VANTAGE_INLINE static Avx512 zip_lower(Avx512 a, Avx512 b) { return {_mm512_unpacklo_epi16(a.bits, b.bits)}; }
    VANTAGE_INLINE static Avx512 zip_upper(Avx512 a, Avx512 b) { return {_mm512_unpackhi_epi16(a.bits, b.bits)}; }
    VANTAGE_INLINE static void trade_lanes(Avx512& a, Avx512& b) {
        const __m512i lower = _mm512_permutex2var_epi64(a.bits, _mm512_set_epi64(13, 12, 5, 4, 9, 8, 1, 0), b.bits);
        b.bits = _mm512_permutex2var_epi64(a.bits, _mm512_set_epi64(15, 14, 7, 6, 11, 10, 3, 2), b.bits);
        a.bits = lower;
    }
    VANTAGE_INLINE static void transpose_words(Sixteen<Avx512>& vectors) { transpose_by_shuffling(vectors); }
};

}  // namespace

constinit const Backend avx512_backend = Pipeline<Avx512Tile, Avx512, Avx512>::backend(3);

}  // namespace vantage::sliced
