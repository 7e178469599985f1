#include "id_series.hpp"

#include <atomic>

#include "core/random.hpp"

namespace vantage::c {
namespace {

/// Those that are handed out begin far above any that a host is likely to choose.
constexpr std::uint64_t first_automatic_series = std::uint64_t{1} << 63;
std::atomic<std::uint64_t> next_series{first_automatic_series};

/// Offsets stay below 2^52, since hosts in Lua or JavaScript keep ids in doubles.
constexpr int spare_bits = 12;

}  // namespace

IdSeries::IdSeries(std::uint64_t number)
    : number_{number}, offset_{number == 0 ? 0 : Random{number}.next() >> spare_bits} {
    // One that came in a save, from another process, must not be handed out here later.
    std::uint64_t expected = next_series;
    while (expected <= number && !next_series.compare_exchange_weak(expected, number + 1)) {
    }
}

IdSeries IdSeries::next() {
    return IdSeries{next_series++};
}

}  // namespace vantage::c
