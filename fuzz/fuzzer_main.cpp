// vantage-fuzz --target=NAME [libFuzzer's own arguments]

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <span>

#include <fmt/format.h>

#include "core/random.hpp"
#include "target.hpp"

namespace vantage::fuzz {
namespace {

bool (*run_chosen)(std::string_view input) = nullptr;

void choose_target(std::span<char* const> arguments) {
    const Targets targets = all_targets();
    for (const Target& target : targets) {
        if (std::ranges::count(arguments, fmt::format("--target={}", target.name)) > 0) run_chosen = target.run;
    }
    if (run_chosen != nullptr) return;
    fmt::print(stderr, "Give one of these:\n");
    for (const Target& target : targets) fmt::print(stderr, "  --target={}\n", target.name);
    std::exit(2);
}

// Faults gather at the ends of a number's range, which changing bytes at random seldom reaches.

void plant_typed_extreme(std::string& input, Random& random) {
    static constexpr auto extremes = std::to_array<std::string_view>({"0",
                                                                      "-1",
                                                                      "0.004",
                                                                      "1e-30",
                                                                      "1e-320",
                                                                      "255",
                                                                      "256",
                                                                      "4097",
                                                                      "65536",
                                                                      "8388607",
                                                                      "-8388608",
                                                                      "8388607.99",
                                                                      "1e9",
                                                                      "3e38",
                                                                      "-3e38",
                                                                      "1e308",
                                                                      "2147483647",
                                                                      "2147483648",
                                                                      "-2147483648",
                                                                      "4294967295",
                                                                      "nan",
                                                                      "inf",
                                                                      "9223372036854775808"});
    constexpr std::string_view digits = "-.0123456789";
    const std::size_t start = input.find_first_of(digits, random.next() % input.size());
    if (start == std::string::npos) return;
    input.replace(start, input.find_first_not_of(digits, start) - start, extremes[random.next() % extremes.size()]);
}

void plant_stored_extreme(std::string& input, Random& random) {
    using Float = std::numeric_limits<float>;
    static constexpr std::array floats{Float::quiet_NaN(), Float::infinity(), Float::max(), Float::lowest(),
                                       Float::min(),       8388607.0F,        -8388608.0F,  1e10F};
    static constexpr std::array integers{0, 1, -1, 4096, 65536, INT32_MAX, INT32_MAX - 1, INT32_MIN};
    if (input.size() < 4) return;
    char* const place = &input[random.next() % (input.size() - 3)];
    if (random.one_in(2)) {
        std::memcpy(place, &floats[random.next() % floats.size()], 4);
    } else {
        std::memcpy(place, &integers[random.next() % integers.size()], 4);
    }
}

}  // namespace
}  // namespace vantage::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.
extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t max_size);

int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    vantage::fuzz::choose_target({*arguments, static_cast<std::size_t>(*count)});
    return 0;
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    vantage::fuzz::run_chosen({data, size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t max_size, unsigned seed) {
    vantage::Random random{seed};
    if (size == 0 || !random.one_in(3)) return LLVMFuzzerMutate(data, size, max_size);

    std::string input{data, size};
    if (input.find('\0') == std::string::npos) {
        vantage::fuzz::plant_typed_extreme(input, random);
    } else {
        vantage::fuzz::plant_stored_extreme(input, random);
    }
    return input.copy(data, max_size);
}
}
// NOLINTEND(readability-identifier-naming)
