#include "id_series.hpp"

#include <random>

#include "core/random.hpp"

namespace vantage::c {
namespace {

/// Offsets stay below 2^52, since hosts in Lua or JavaScript keep ids in doubles.
constexpr int spare_bits = 12;

}  // namespace

IdSeries::IdSeries(std::uint64_t number)
    : number_{number}, offset_{number == 0 ? 0 : Random{number}.next() >> spare_bits} {}

IdSeries IdSeries::random() {
    std::random_device system;
    return IdSeries{std::uniform_int_distribution<std::uint64_t>{1}(system)};
}

}  // namespace vantage::c
