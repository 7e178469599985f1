#include <tuple>

#include "easel.hpp"

namespace vantage::warcraft3 {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

class Camps : public Easel {
protected:
    /// A creep of some level.
    std::size_t creep(int level, int x, int y) {
        const std::string type = "n" + std::to_string(100 + level);
        data.units[type].level = level;
        return place(type, x, y, creeps);
    }

    std::vector<std::uint32_t> strengths() {
        std::vector<std::uint32_t> all;
        for (const Camp& camp : look().camps) all.push_back(camp.strength);
        return all;
    }

    /// One camp in the dark, where none of its members can be seen.
    Image camp_of_level(int level) {
        size = 558;
        map.spawns.clear();
        creep(level, 0, 0);
        start_painted();
        lift_fog(false);
        return draw();
    }
};

TEST_F(Camps, CreepsThatStandTogetherAreOneCampKnownFromTheStart) {
    // A chain, whose ends are further apart than the 832 units that link two creeps.
    creep(1, -1600, 0);
    creep(2, 64, 0);
    creep(4, -768, 0);
    creep(8, 928, 0);
    creep(16, -768, 864);
    start();
    EXPECT_THAT(strengths(), UnorderedElementsAre(7, 8, 16));
    EXPECT_EQ(std::ranges::min(look().camps, {}, &Camp::strength).position, (Position{-768, 0}));
    EXPECT_THAT(look().sightings, IsEmpty());
}

TEST_F(Camps, AMapCanChangeHowNearThatIs) {
    read_changes(files_of({{"war3mapMisc.txt", "[Misc]\nCreepCampPathingCellDistance=2"}}), data, warnings);
    for (const int y : {0, 64, 192}) creep(1, 0, y);
    start();
    EXPECT_THAT(strengths(), UnorderedElementsAre(2, 1));
}

TEST_F(Camps, OnlyCreepsThatHaveAMarkerCountAndAHeroByItsOwnLevel) {
    place("nogr", 0, 0, creeps);
    place("Hpal", 0, 0, creeps);
    place("nogr", 0, 0, passive);
    place("nogr", 0, 0, 3);
    data.units["hgtw"].level = 50;
    place("hgtw", 0, 0, creeps);
    creep(60, 0, 0);
    data.units["n160"].hides_marker = true;
    start();
    EXPECT_THAT(strengths(), ElementsAre(3 + 1));
}

TEST_F(Camps, ThoseThatMakeWayForABaseLeaveNoMarker) {
    map.is_melee = true;
    seat(1, {0, 0});
    creep(5, 600, 0);
    start();
    EXPECT_THAT(strengths(), IsEmpty());
}

TEST_F(Camps, TheSummedLevelGivesTheColourAndTheSize) {
    constexpr Color green{0, 200, 0};
    constexpr Color orange{255, 128, 0};
    constexpr Color red{220, 0, 0};
    for (const auto& [level, color, width] :
         {std::tuple{9, green, 20}, {10, orange, 26}, {19, orange, 26}, {20, red, 26}}) {
        const Image image = camp_of_level(level);
        EXPECT_EQ(std::ranges::count_if(image.row(279), [](Color pixel) { return brightness(pixel) > 150; }), width);
        EXPECT_EQ((image[{279, 279}]), color) << level;
    }
}

TEST_F(Camps, TheColourBlindPaletteTellsThemApartWithoutHue) {
    preferences.palette = Palette::color_blind;
    const auto core_and_rim = [&](int level) {
        const Image image = camp_of_level(level);
        const Color core = image[{279, 279}];
        const Color palest = std::ranges::max(image.row(279), {}, brightness);
        return std::pair{brightness(core) > 150, brightness(palest) > brightness(core) + 150};
    };
    EXPECT_EQ(core_and_rim(9), std::pair(false, true));
    EXPECT_EQ(core_and_rim(10), std::pair(true, false));
    EXPECT_EQ(core_and_rim(20), std::pair(true, true));
}

TEST_F(Camps, TheyHaveAFilterOfTheirOwn) {
    camp_of_level(5);
    preferences.filter = 2;
    EXPECT_EQ(middle(), (Color{0, 200, 0}));
    preferences.shows_camps = false;
    EXPECT_EQ(middle(), Color{});
}

TEST_F(Camps, OneThatIsClearedOutOfSightStaysUntilThePlayerLooks) {
    camp_of_level(5);
    must(match->rules.kill(match->game, entity(0)));
    EXPECT_EQ(middle(), (Color{0, 200, 0}));
    lift_fog(true);
    EXPECT_EQ(middle(), paint::ground);
}

}  // namespace
}  // namespace vantage::warcraft3
