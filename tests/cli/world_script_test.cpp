#include "dialogue.hpp"

// The lines for icons, routes, camps and volumes.

namespace vantage {
namespace {

/// What a script says when these lines, after the strip's, end it.
std::string complaint_about(std::string_view lines) {
    const Shell shell;
    shell.put("script", std::string{strip} + std::string{lines});
    const Outcome outcome = shell.vantage("script script");
    EXPECT_EQ(outcome.status, 1) << lines;
    return outcome.err;
}

TEST(Script, KeepsIconsRoutesAndCampsWithTheirNamesThroughASave) {
    expect_dialogue({}, R"(
        {"do":"connect","player":1}
        {"do":"spawn","name":"ogre","at":[85,5]}
        {"do":"camp","name":"den","members":["ogre"],"strength":12}
        {"do":"icon","name":"den","entity":"scout","picture":3,"tint":[9,8,7]}
        {"do":"icon","name":"hint","at":[55,5],"least_fog":"explored","for":[0]}
        {"do":"route","name":"march","owner":0,"points":[[25,5]],"kind":2}
        {"do":"kill","name":"ogre"}
        {"do":"step"}
        {"ask":"icons","player":0}
        => {"icons":[{"id":1,"at":[5,5],"picture":3,"tint":[9,8,7,255]}]}
        {"ask":"routes","player":1}
        => {"routes":[]}
        {"do":"save","path":"saved"}
        {"do":"load","path":"saved"}
        {"ask":"camp","name":"den"}
        => {"cleared":true}
        {"ask":"camps","player":0}
        => {"camps":[{"id":1,"at":[85,5],"strength":12}]}
        {"do":"append_to_route","name":"march","at":[65,5]}
        {"do":"set_icon","name":"den","visible":false}
        {"do":"move","name":"scout","to":[65,5]}
        {"do":"step"}
        {"ask":"icons","player":0}
        => {"icons":[{"id":2,"at":[55,5],"picture":0,"tint":[255,255,255,255]}]}
        {"ask":"routes","player":0}
        => {"routes":[{"id":1,"owner":0,"kind":2,"points":[[25,5],[65,5]]}]}
        {"ask":"camps","player":0}
        => {"camps":[]}
        {"do":"set_route","name":"march","points":[]}
        {"do":"remove_icon","name":"hint"}
        {"do":"remove_camp","name":"den"}
        {"do":"step"}
        {"ask":"routes","player":0}
        => {"routes":[{"id":1,"owner":0,"kind":2,"points":[]}]}
        {"ask":"icons","player":0}
        => {"icons":[]}
        {"ask":"camps","player":1}
        => {"camps":[]}
        {"do":"remove_route","name":"march"}
        {"do":"route","name":"march","owner":0,"shared_with":[1]}
        {"do":"step"}
        {"ask":"routes","player":1}
        => {"routes":[{"id":1,"owner":0,"kind":0,"points":[]}]}
    )");
}

TEST(Script, SaysWhatIsWrongWithAMark) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"do":"icon","name":"a"})", R"(needs "at" or "entity")"},
        {R"({"do":"icon","name":"a","at":[0,0],"entity":"scout"})", "and not both"},
        {R"({"do":"icon","name":"a","at":[0,0],"tint":[0,0,256]})", R"("tint" must be a whole number from 0 to 255)"},
        {R"({"do":"set_route","name":"a","points":[]})", R"(no route is named "a")"},
        {R"({"do":"camp","name":"a","members":["scout"]}
            {"do":"camp","name":"a","members":["scout"]})",
         R"(already a camp named "a")"},
        {R"({"do":"icon","name":"a","entity":"scout"}
            {"do":"remove","name":"scout"}
            {"do":"step"}
            {"do":"set_icon","name":"a"})",
         "has gone with its entity"}};
    for (const auto& [lines, cause] : cases) EXPECT_THAT(complaint_about(lines), testing::HasSubstr(cause));
}

}  // namespace
}  // namespace vantage
