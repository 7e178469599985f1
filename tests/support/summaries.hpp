#pragma once

#include <cmath>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace vantage {

/// The output of `vantage info --json` has every value that is expected, with floats to a thousandth.
inline void expect_values(const nlohmann::json& actual, const nlohmann::json& expected) {
    using nlohmann::json;
    const json values = actual.flatten();
    const json wanted = expected.flatten();
    for (const auto& [key, value] : wanted.items()) {
        const json::json_pointer path{key};
        ASSERT_TRUE(values.contains(key)) << key;
        if (value.is_number_float()) {
            EXPECT_NEAR(values[key].get<double>(), value.get<double>(), 1e-3 * std::abs(value.get<double>())) << key;
        } else {
            EXPECT_EQ(actual[path].dump(), expected[path].dump()) << key;
        }
    }
}

}  // namespace vantage
