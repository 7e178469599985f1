#include "dialogue.hpp"

// The two scripts of each pair in leaks/ differ in one fact that player 0 cannot see.

namespace vantage {
namespace {

using LeakPair = testing::TestWithParam<std::string>;
INSTANTIATE_TEST_SUITE_P(Scripts, LeakPair,
                         testing::Values("camp_cleared_far_away", "concealed_blocker", "fallen_state_in_dark_cell",
                                         "tree_sealing", "footprint_changes_id", "replaced_building",
                                         "smoke_underground"),
                         [](const auto& test) { return test.param; });

TEST_P(LeakPair, SendsThePlayerTheSameBytes) {
    const Shell shell;
    const auto answers = [&](char twin) {
        return shell.succeed(fmt::format("script '{}/{}.{}.jsonl'", VANTAGE_LEAKS, GetParam(), twin)).out;
    };
    EXPECT_THAT(answers('a'), testing::HasSubstr("hex"));
    EXPECT_EQ(answers('a'), answers('b'));
}

TEST(Script, TheSecretDecidesWhichLookAlikeComesFirst) {
    std::string script;
    for (int secret = 0; secret < 200; ++secret) {
        script += fmt::format(R"({}{{"do":"secret","value":{}}}
            {{"do":"spawn","name":"hero","owner":1,"at":[15,5]}}
            {{"do":"spawn","name":"illusion","owner":1,"at":[15,5]}}
            {{"do":"step"}}
            {{"ask":"name","player":0,"id":2}}
)",
                              strip, secret);
    }
    const Shell shell;
    shell.put("script", script);
    std::istringstream answers{shell.succeed("script script").out};
    int heroes = 0;
    for (std::string line; std::getline(answers, line);) heroes += line == R"({"name":"hero"})" ? 1 : 0;
    EXPECT_NEAR(heroes, 100, 25);
}

TEST(Script, ReportsASightingThatALookAlikeHasTakenOver) {
    expect_dialogue(Shell{}, R"(
        {"do":"spawn","name":"old","kind":"building","at":[15,5]}
        {"do":"step"}
        {"do":"remove","name":"old"}
        {"do":"spawn","name":"new","kind":"building","at":[15,5]}
        {"do":"step"}
        {"ask":"events","player":0}
        => {"entered":[],"left":[],"replaced":[{"id":1,"name":"new"}]})");
}

TEST(Script, AGridCanSealItsDiagonals) {
    expect_dialogue(Shell{}, R"(
        {"do":"grid","cell_size":1,"blockers":[".#.","#..","..."],"seal_diagonals":true}
        {"do":"connect","player":0}
        {"do":"spawn","name":"scout","owner":0,"at":[0,0],"sight":5}
        {"do":"step"}
        {"ask":"fog","player":0}
        => {"rows":["vv.","v..","..."]})");
}

}  // namespace
}  // namespace vantage
