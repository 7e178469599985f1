#include <gtest/gtest.h>

#include <vantage/properties.hpp>

#include "core/property_pool.hpp"

namespace vantage {
namespace {

TEST(Properties, GiveAValueOnlyAsItsOwnType) {
    const Properties properties{{"on", true}, {"health", -50}, {"radius", 2.5F}, {"name", "Gate"}};
    EXPECT_EQ(properties.get<bool>("on"), true);
    EXPECT_EQ(properties.get<std::int32_t>("health"), -50);
    EXPECT_EQ(properties.get<float>("radius"), 2.5F);
    EXPECT_EQ(properties.get<std::string_view>("name"), "Gate");
    EXPECT_FALSE(properties.get<float>("health"));
    EXPECT_FALSE(properties.find("Health"));
    EXPECT_FALSE(Properties{}.find("health"));
}

TEST(Properties, TheLastValueOfARepeatedKeyWins) {
    const Properties properties{{"a", 1}, {"b", 2}, {"a", "three"}};
    std::vector<Property> listed;
    for (const Property property : properties) listed.push_back(property);
    EXPECT_EQ(listed, (std::vector<Property>{{"a", "three"}, {"b", 2}}));
}

TEST(PropertyPool, ItsSetsAreSeparateAndOutliveIt) {
    std::vector<Properties> sets;
    {
        PropertyPool pool;
        for (int i = 0; i < 100; ++i) {
            pool.set(pool.key("name"), std::string_view{"number " + std::to_string(i)});
            sets.push_back(pool.finish());
        }
        EXPECT_TRUE(pool.finish().empty());
    }
    EXPECT_EQ(sets[0].get<std::string_view>("name"), "number 0");
    EXPECT_EQ(sets[99].get<std::string_view>("name"), "number 99");
    EXPECT_EQ(sets[99].size(), 1);
}

}  // namespace
}  // namespace vantage
