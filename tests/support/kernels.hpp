#pragma once

#include <algorithm>
#include <ostream>
#include <string>

#include <gtest/gtest.h>

#include <vantage/fog.hpp>

namespace vantage {

inline void PrintTo(Kernel kernel, std::ostream* out) {
    *out << name_of(kernel);
}

/// A kernel that this processor lacks shows as skipped.
class KernelTest : public testing::TestWithParam<Kernel> {
protected:
    void SetUp() override {
        if (std::ranges::count(available_kernels(), GetParam()) == 0) GTEST_SKIP() << "this processor lacks it";
    }
};

}  // namespace vantage

#define VANTAGE_ON_EVERY_KERNEL(suite)                                                                                 \
    INSTANTIATE_TEST_SUITE_P(On, suite, testing::Values(Kernel::portable, Kernel::avx2, Kernel::avx512, Kernel::neon), \
                             testing::PrintToStringParamName())
