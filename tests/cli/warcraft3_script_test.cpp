#include "dialogue.hpp"

namespace vantage {
namespace {

using testing::HasSubstr;

/// A strip of sixteen cells, each 128 units wide, with player 0 connected and its footman at the west end.
constexpr std::string_view lane = R"({"do":"grid","cell_size":128,"size":[16,1],"game":"warcraft3"}
{"do":"connect","player":0}
{"do":"spawn","name":"footman","owner":0,"at":[64,64],"type":"hfoo"}
)";

TEST(Warcraft3Script, ATypeGivesItsFactsAndTheLinesOwnKeysWin) {
    expect_dialogue({}, R"(
        {"do":"spawn","name":"shade","owner":1,"at":[192,64],"type":"ushd"}
        {"do":"spawn","name":"mine","owner":1,"at":[900,64],"type":"ngol","kind":"building"}
        {"do":"spawn","name":"hero","owner":1,"at":[320,64],"kind":"hero"}
        {"do":"spawn","name":"tree","at":[448,64],"type":"LTlt","blocks":false}
        {"do":"step"}
        {"ask":"fog","player":0}
        => {"rows":["vvvvvvvvvvv....."]}
        {"ask":"entities","player":0}
        => {"entities":[{"id":1,"owner":-1,"at":[448,64],"remembered":false,"kind":"scenery","type":"LTlt"},{"id":2,"owner":1,"at":[900,64],"remembered":false,"kind":"building","type":"ngol","flags":32768,"variant":4},{"id":3,"owner":0,"at":[64,64],"remembered":false,"type":"hfoo","flags":8192,"variant":1},{"id":4,"owner":1,"at":[320,64],"remembered":false,"flags":24576,"variant":3,"kind":"hero"}]}
        {"do":"set","name":"footman","type":"oeye","sight":256}
        {"do":"step"}
        {"ask":"fog","player":0}
        => {"rows":["vvveeeeeeee....."]}
        {"ask":"explain","player":0,"name":"shade"}
        => {"seen":true,"reason":"in_sight","source":"footman"}
    )",
                    lane);
}

TEST(Warcraft3Script, TheClockCanBeSetAndIsSaved) {
    const Shell shell;
    expect_dialogue(shell, R"(
        {"ask":"time"}
        => {"hour":8.0,"night":false}
        {"do":"step","count":7}
        {"do":"time","hour":17.5}
        {"do":"save","path":"dusk"}
    )",
                    lane);
    expect_dialogue(shell, R"(
        {"do":"load","path":"dusk"}
        {"do":"step","count":100}
        {"ask":"time"}
        => {"hour":18.0,"night":true}
        {"ask":"fog","player":0}
        => {"rows":["vvvvvvveeee....."]}
    )",
                    "");
}

TEST(Warcraft3Script, FellsRevealsAndLingers) {
    expect_dialogue({}, R"(
        {"do":"spawn","name":"tree","at":[320,64],"type":"LTlt"}
        {"do":"spawn","name":"archer","owner":1,"at":[1856,64],"type":"earc"}
        {"do":"attack","name":"archer","target":"footman"}
        {"ask":"fog","player":0}
        => {"rows":["vvv..........vvv"]}
        {"do":"fell","at":[300,10]}
        {"do":"kill","name":"footman"}
        {"do":"step","count":30}
        {"ask":"fog","player":0}
        => {"rows":["vvvv.........vvv"]}
        {"do":"step"}
        {"ask":"fog","player":0}
        => {"rows":["eeee.........eee"]}
    )",
                    lane);
}

TEST(Warcraft3Script, SaysWhatIsWrong) {
    const Shell shell;
    const auto message = [&](std::string_view opening, std::string_view line) {
        shell.put("script", fmt::format("{}{}", opening, line));
        return shell.vantage("script script").err;
    };
    EXPECT_THAT(message(lane, R"({"do":"set","name":"footman","type":"Footman"})"), HasSubstr("four letters"));
    EXPECT_THAT(message(lane, R"({"do":"set","name":"footman","type":"HFOO"})"), HasSubstr("warning: no table has"));
    EXPECT_THAT(message(lane, R"({"do":"time","hour":25})"), HasSubstr("0 to 24"));
    EXPECT_THAT(message(lane, R"({"do":"fell","at":[64,64]})"), HasSubstr("no tree"));
    EXPECT_THAT(message(strip, R"({"ask":"time"})"), HasSubstr("no clock"));
}

}  // namespace
}  // namespace vantage
