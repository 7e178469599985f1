#include <set>
#include <string>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <vantage/files.hpp>
#include <vantage/search_path.hpp>

#include "check/inspect.hpp"
#include "files/folded_name.hpp"
#include "support/must.hpp"
#include "support/scratch.hpp"

namespace vantage::check {
namespace {

TEST(Manual, ListsEveryRuleWithItsSeverity) {
    std::string manual;
    for (const auto& page : std::filesystem::directory_iterator{VANTAGE_DOCS}) {
        if (page.path().extension() == ".md") manual += folded_name(text_of(must(read_file(page.path(), 1 << 20))));
    }
    std::set<std::string_view> names;
    for (const Rule* rule : all_rules()) {
        const std::string row = fmt::format("| `{}` | {} |", rule->name, name_of(rule->severity));
        EXPECT_NE(manual.find(row), std::string::npos) << "no table in docs/ has " << row;
        EXPECT_TRUE(names.insert(rule->name).second) << "two rules are named " << rule->name;
    }
}

}  // namespace
}  // namespace vantage::check
