#include "check/inspect.hpp"

#include <gtest/gtest.h>

namespace vantage::check {
namespace {

TEST(Inspect, AFileThatIsNotThereIsAFinding) {
    const Inspection inspection = inspect({.path = "no-such.map"});
    ASSERT_EQ(inspection.findings.size(), 1U);
    EXPECT_EQ(inspection.findings[0].rule->name, "unreadable");
    EXPECT_FALSE(inspection.opened);
}

}  // namespace
}  // namespace vantage::check
