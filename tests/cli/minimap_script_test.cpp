#include "dialogue.hpp"

namespace vantage {
namespace {

TEST(MinimapScript, AFilterIsSetForOnePlayerOrForAllAndAPaletteForOne) {
    const Shell shell;
    expect_dialogue(shell, R"(
        {"do":"connect","player":1}
        {"do":"spawn","name":"other","owner":1,"at":[95,5],"sight":20}
        {"do":"filter","player":0,"is":1}
        {"do":"step"}
        {"do":"minimap","player":0,"out":"one.png","size":400}
        {"do":"minimap","player":1,"out":"other.png","size":400}
        {"do":"filter","is":2}
        {"do":"step"}
        {"do":"minimap","player":1,"out":"all.png","size":400}
        {"do":"palette","player":1,"is":"color-blind"}
        {"do":"minimap","player":1,"out":"palette.png","size":400})");
    EXPECT_EQ((shell.picture("one.png")[{20, 200}]), (Color{70, 235, 90}));
    EXPECT_EQ((shell.picture("other.png")[{380, 200}]), (Color{240, 50, 45}));
    EXPECT_EQ((shell.picture("all.png")[{380, 200}]), (Color{70, 235, 90}));
    EXPECT_EQ((shell.picture("palette.png")[{380, 200}]), (Color{255, 255, 255}));
}

TEST(MinimapScript, PreferencesOutlastTheWorld) {
    expect_dialogue(Shell{}, R"(
        {"do":"preferences","player":0,"text":"minimap-preferences = 1\nfilter = 1"}
        {"do":"palette","player":0,"is":"color-blind"}
        {"do":"show_camps","player":0,"on":false}
        {"do":"alert","player":0,"at":[1,1]}
        {"do":"grid","cell_size":1,"size":[2,2]}
        {"do":"connect","player":0}
        {"ask":"preferences","player":0}
        => {"text":"minimap-preferences = 1\nfilter = 1\ncamps = off\npalette = color-blind\n"}
        {"ask":"recall","player":0}
        => {"at":null})");
}

TEST(MinimapScript, ClicksAndDragsBecomeIntents) {
    expect_dialogue(Shell{}, R"(
        {"ask":"click","player":0,"size":100,"pixel":[20,47]}
        => {"intent":"move_camera","at":[20,8]}
        {"ask":"drag","player":0,"size":100,"pixel":[30,47]}
        => {"intent":"move_camera","at":[30,8]}
        {"do":"release","player":0}
        {"ask":"drag","player":0,"size":100,"pixel":[30,47]}
        => {"intent":null}
        {"ask":"click","player":0,"size":200,"pixel":[20,100],"button":"right","shift":true}
        => {"intent":"queue_order","at":[10,5]}
        {"ask":"click","player":0,"size":100,"pixel":[20,44],"alt":true}
        => {"intent":null})");
}

TEST(MinimapScript, AlertsFollowTheStepsTheWaitsAndTheCamera) {
    expect_dialogue(Shell{}, R"(
        {"do":"camera","player":0,"box":[[0,0],[20,10]]}
        {"do":"alert","player":0,"at":[1,1],"kind":"attack"}
        {"do":"camera","player":0,"on":false}
        {"do":"ping","player":0,"at":[2,2],"kind":"attack"}
        {"do":"step","count":290}
        {"do":"alert","player":0,"at":[3,3],"kind":"attack"}
        {"do":"wait","seconds":1}
        {"do":"alert","player":0,"at":[4,4],"kind":3}
        {"do":"ping","player":0,"at":[5,5]}
        {"ask":"alerts","player":0}
        => {"alerts":[[4,4],[2,2]]}
        {"ask":"recall","player":0}
        => {"at":[4,4]}
        {"ask":"recall","player":0}
        => {"at":[2,2]})");
}

TEST(MinimapScript, ABadLineNamesItsCause) {
    const Shell shell;
    for (const auto& [line, cause] :
         {std::pair{R"({"do":"filter","is":3})", "from 0 to 2, not 3"},
          {R"({"do":"palette","player":0,"is":"red"})", R"(one of "standard", "color-blind")"},
          {R"({"do":"preferences","player":0,"text":"camps = on"})", R"("text": line 1: minimap preferences begin)"},
          {R"({"do":"camera","player":0})", R"(either "box" or "corners")"},
          {R"({"do":"camera","player":0,"corners":[[0,0]]})", "four points"},
          {R"({"do":"wait","seconds":-1})", "from 0 to 86400"},
          {R"({"do":"alert","player":0,"at":[1,1],"kind":"loud"})", R"("signal", "alert", "attack")"},
          {R"({"ask":"recall","player":5})", "not connected"}}) {
        shell.put("script", std::string{strip} + line);
        EXPECT_THAT(shell.vantage("script script").err, testing::HasSubstr(cause));
    }
}

}  // namespace
}  // namespace vantage
