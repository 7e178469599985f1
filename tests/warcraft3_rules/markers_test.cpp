#include <set>

#include "easel.hpp"
#include "support/link.hpp"

namespace vantage::warcraft3 {
namespace {

constexpr Color own_white{255, 255, 255};
constexpr Color neutral_black{0, 0, 0};
constexpr Color hostile_red{255, 3, 3};
constexpr Color friendly_teal{28, 230, 185};
constexpr Color second_team{0, 66, 255};

class Markers : public Easel {
protected:
    using Look = std::pair<Color, int>;

    /// The colour and the side of the square that one thing of player 1 puts on player 0's minimap, where a canvas unit
    /// is 4000 pixels.
    Look square_of(const char* type) {
        size = 558;
        map.spawns.clear();
        place(type, 0, 0, 1);
        start_painted();
        const Image image = draw();
        const Color color = image[{279, 279}];
        int side = 0;
        while (color != paint::ground && image[{279 + side / 2, 279 + side / 2}] == color) side += 2;
        EXPECT_EQ(std::ssize(image.values()) - std::ranges::count(image.values(), paint::ground), side * side) << type;
        return {color, side};
    }

    /// What shows where these stand together.
    Color top_of(std::initializer_list<std::pair<const char*, int>> things) {
        size = 279;
        map.spawns.clear();
        for (const auto& [type, owner] : things) place(type, 0, 0, owner);
        start_painted();
        return middle();
    }

    static constexpr Look nothing{paint::ground, 0};
    static constexpr Look unit{second_team, 8};
    static constexpr Look building{second_team, 20};
    static constexpr Look hero{paint::hero, 56};
};

TEST_F(Markers, UnitsBuildingsAndHeroesHaveTheirExactSizes) {
    EXPECT_EQ(square_of("hfoo"), unit);
    EXPECT_EQ(square_of("hbar"), building);
    EXPECT_EQ(square_of("Hpal"), hero);
}

TEST_F(Markers, EachKindOfMineHasItsOwnArtwork) {
    EXPECT_EQ(square_of("ngol"), Look(paint::gold, 42));
    EXPECT_EQ(square_of("egol"), Look(paint::entangled, 42));
    EXPECT_EQ(square_of("ugol"), Look(paint::haunted, 42));
    data.units["hbar"].abilities = {"Agld"};
    EXPECT_EQ(square_of("hbar"), Look(paint::gold, 42));
}

TEST_F(Markers, TheNeutralIconNeedsBothItsSwitchAndItsClass) {
    EXPECT_EQ(square_of("ngme"), Look(paint::shop, 42));
    data.units["ngme"].is_neutral_class = false;
    data.units["ntav"].has_neutral_icon = false;
    EXPECT_EQ(square_of("ngme"), building);
    EXPECT_EQ(square_of("ntav"), building);
}

TEST_F(Markers, ItTakesBothSwitchesToHideAHero) {
    data.units["Hpal"].hides_marker = data.units["Hamg"].hides_marker = true;
    data.units["Hmkg"].hides_hero_marker = data.units["Hamg"].hides_hero_marker = true;
    EXPECT_EQ(square_of("Hpal"), hero);
    EXPECT_EQ(square_of("Hmkg"), unit);
    EXPECT_EQ(square_of("Hamg"), nothing);
}

TEST_F(Markers, OneSwitchHidesAUnitOrABuildingButNoMine) {
    for (const char* type : {"hfoo", "hbar", "ngol"}) data.units[type].hides_marker = true;
    EXPECT_EQ(square_of("hfoo"), nothing);
    EXPECT_EQ(square_of("hbar"), nothing);
    EXPECT_EQ(square_of("ngol"), Look(paint::gold, 42));
}

TEST_F(Markers, TheDeadHaveNoneEvenInALoadedWorld) {
    const std::size_t paladin = place("Hpal", 0, 0, 1);
    Game& game = start_painted();
    must(match->rules.restore(game, must(World::load(game.world.save())).world));
    must(match->rules.kill(game, entity(paladin)));
    EXPECT_EQ(look().sightings.at(0).state.variant(), 0);
    EXPECT_EQ(count(paint::ground), size * size);
}

TEST_F(Markers, AProjectileHasNoneAndNoPriority) {
    const std::size_t footman = place("hfoo", 0, 0, 1);
    Game& game = start_painted();
    EntityDef def = must(game.world.entity(entity(footman)));
    def.state.kind = EntityKind::projectile;
    must(game.set_entity(entity(footman), def));
    EXPECT_FALSE(look().sightings.at(0).is_priority);
    EXPECT_EQ(count(paint::ground), size * size);
}

TEST_F(Markers, TheStockHooksDoNotStandInForAHostsOwnAfterARestore) {
    Game& game = start_painted();
    game.world.set_hooks(marker_hooks());
    look();
    must(game.restore(game.save()));
    game.step();
    EXPECT_FALSE(game.world.view(0));
    game.world.set_hooks(marker_hooks());
    game.step();
    EXPECT_TRUE(game.world.view(0));
}

TEST_F(Markers, WhatIsHiddenFromOneRecipientStillShowsToAnother) {
    size = 279;
    place("ushd", 0, 0, 1);
    start_painted();
    EXPECT_EQ(middle(0), paint::ground);
    EXPECT_EQ(middle(1), own_white);
}

TEST_F(Markers, NoneIsSmallerThanAPixel) {
    size = 15;
    place("hfoo", 0, 0, 1);
    start_painted();
    EXPECT_EQ(count(second_team), 1);
}

TEST_F(Markers, ColoursFollowTheFilter) {
    size = 279;
    map.forces = {{.slots = {0, 4}, .is_allied = true}};
    map.slots = {{.number = 5, .controller = PlayerSlot::Controller::rescuable}};
    struct Row {
        PlayerId owner;
        Color unfiltered;
        Color filtered;
    };
    const std::array<Row, 6> rows{{{0, own_white, own_white},
                                   {creeps, neutral_black, neutral_black},
                                   {passive, neutral_black, neutral_black},
                                   {1, second_team, hostile_red},
                                   {4, {255, 252, 0}, friendly_teal},
                                   {5, {254, 138, 14}, friendly_teal}}};
    for (const Row& row : rows) {
        place("hfoo", 100 * row.owner, 0, row.owner);
        place("hbar", 100 * row.owner, -1024, row.owner);
    }
    Game& game = start_painted();
    for (const int filter : {-1, 0, 1, 2, 9}) {
        must(set_ally_filter(game.world, 0, filter));
        const Image image = draw();
        for (const auto& [owner, unfiltered, filtered] : rows) {
            const int x = (2048 + 100 * owner) * size / 4096;
            EXPECT_EQ((image[{x, 139}]), filter > 0 ? filtered : unfiltered) << owner << " under " << filter;
            EXPECT_EQ((image[{x, 209}]), filter > 0 ? filtered : unfiltered) << owner << " under " << filter;
        }
    }
}

TEST_F(Markers, TheFilterIsSetForOnePlayerOrForAll) {
    place("hbar", 0, 0, 1);
    World& world = start_painted().world;
    must(set_ally_filter(world, 2, 1));
    EXPECT_EQ(middle(0), second_team);
    EXPECT_EQ(middle(2), hostile_red);
    must(set_ally_filter(world, {}, 7));
    EXPECT_EQ(middle(0), hostile_red);
    EXPECT_EQ(look(observer).player_value, 2);
    preferences.filter = 0;
    EXPECT_EQ(middle(0), second_team);
}

TEST_F(Markers, HostilityIsWhatTheServerSaysOfEachRecipient) {
    place("hbar", 0, 0, 1);
    must(start_painted().world.set_relation(0, 1, Relation::allied));
    preferences.filter = 1;
    EXPECT_EQ(middle(0), friendly_teal);
    EXPECT_EQ(middle(2), hostile_red);
}

TEST_F(Markers, OnlyTheLastFilterRecoloursModels) {
    const Game& game = start();
    const auto model = [&](std::uint32_t filter, PlayerId owner) {
        return model_color({look(4), filter}, owner, game.player_colors);
    };
    for (const std::uint32_t filter : {filter_off, filter_minimap}) {
        EXPECT_EQ(model(filter, 4), (Color{255, 252, 0}));
        EXPECT_EQ(model(filter, 1), second_team);
    }
    EXPECT_EQ(model(filter_minimap_and_world, 4), own_white);
    EXPECT_EQ(model(filter_minimap_and_world, 1), hostile_red);
    EXPECT_EQ(model(filter_minimap_and_world, creeps), neutral_black);
}

TEST_F(Markers, TheFilterTintsHeroesAndNoOtherArtwork) {
    place("Hpal", 0, 0, 1);
    place("ugol", 1000, 0, 1);
    start_painted();
    EXPECT_EQ(middle(), paint::hero);
    preferences.filter = 1;
    EXPECT_EQ(middle(), hostile_red);
    EXPECT_EQ(middle(1), own_white);
    EXPECT_GT(count(paint::haunted), 0);
}

TEST_F(Markers, AHeroPulsesDownTo60PercentOnceASecond) {
    place("Hpal", 0, 0, 1);
    place("ngol", 1000, 0, passive);
    start_painted();
    seconds = 7.5;
    EXPECT_NEAR(middle().r, 0.6 * 255 + 0.4 * paint::ground.r, 1);
    EXPECT_GT(count(paint::gold), 0);
    seconds = 8;
    EXPECT_EQ(middle(), paint::hero);
}

TEST_F(Markers, LaterClassesCoverEarlierWhicheverComesFirst) {
    // Each pair has the lower one as the viewer's own where it can, since that would win within a class.
    EXPECT_EQ(top_of({{"ngol", passive}, {"hbar", 0}}), paint::gold);
    EXPECT_EQ(top_of({{"hbar", 0}, {"ngme", passive}}), paint::shop);
    EXPECT_EQ(top_of({{"hfoo", 1}, {"ugol", 0}}), second_team);
    EXPECT_EQ(top_of({{"Hpal", 1}, {"hfoo", 2}}), paint::hero);
    EXPECT_EQ(top_of({{"hfoo", 2}, {"Hpal", 1}}), paint::hero);
    must(match->game.world.add_icon({.place = Position{}, .picture = haunted_mine_picture}));
    EXPECT_EQ(middle(), paint::haunted);

    top_of({{"hbar", 1}});
    must(match->game.world.add_camp({.members = {entity(0)}}));
    EXPECT_EQ(middle(), second_team);
}

TEST_F(Markers, WithinAClassTheViewersOwnComeLast) {
    for (const char* type : {"hfoo", "hbar"}) {
        EXPECT_EQ(top_of({{type, 1}, {type, 0}, {type, 2}}), own_white);
        EXPECT_EQ(middle(1), own_white);
    }
}

TEST_F(Markers, ARememberedBuildingKeepsItsMarker) {
    const std::size_t barracks = place("hbar", 0, 0, 1);
    place("ugol", 1000, 0, 1);
    Game& game = start_painted();
    const int mine = count(paint::haunted);
    lift_fog(false);
    look();
    must(match->rules.kill(game, entity(barracks)));
    ASSERT_TRUE(look().sightings.at(0).is_remembered);
    EXPECT_EQ(middle(), second_team);
    EXPECT_EQ(count(paint::haunted), mine);
}

TEST_F(Markers, ABlackBuildingHasARimThatSetsItOffFromTheFog) {
    size = 558;
    place("nfh0", 0, 0, passive);
    start_painted();
    const Image image = draw();
    EXPECT_EQ(std::ranges::count(image.values(), neutral_black), 20 * 20);
    EXPECT_EQ((image[{279 + 10, 279}]), (Color{150, 150, 150}));
}

TEST_F(Markers, AnEntityCanBeSwitchedToTheAlternativeIcon) {
    square_of("hfoo");
    Artwork artwork = match->rules.artwork();
    artwork.load_picture(alternative_picture, "Art\\shop.tga", warnings);
    match->rules.set_artwork(match->game, artwork);
    must(use_alternative_icon(match->game.world, entity(0)));
    EXPECT_EQ(count(paint::shop), 42 * 42);
    must(use_alternative_icon(match->game.world, entity(0), false));
    EXPECT_EQ(count(second_team), 8 * 8);
}

TEST_F(Markers, AScriptedIconTakesItsTintUnlessItsPictureIsUnknown) {
    size = 558;
    World& world = start_painted().world;
    const IconId icon = must(world.add_icon({.place = Position{}, .picture = hero_picture, .tint = {0, 200, 0}}));
    EXPECT_EQ(count({0, 200, 0}), 42 * 42);
    must(world.set_icon(icon, {.place = Position{}, .picture = 99, .tint = {0, 200, 0}}));
    EXPECT_GT(count({255, 0, 255}), 42 * 42 / 3);
}

TEST_F(Markers, TheColourBlindPaletteTellsRelationsApartByShape) {
    size = 279;
    map.forces = {{.slots = {0, 4}, .is_allied = true}};
    preferences.palette = Palette::color_blind;
    std::set<std::vector<bool>> outlines;
    for (const PlayerId owner : {0, 4, 1, passive}) {
        top_of({{"hbar", owner}});
        std::vector<bool> outline;
        for (const Image image = draw(); const Color pixel : image.values()) outline.push_back(pixel != paint::ground);
        outlines.insert(outline);
    }
    EXPECT_EQ(outlines.size(), 4);
    EXPECT_EQ(top_of({{"ugol", 1}}), paint::haunted);
}

TEST_F(Markers, AContactSurvivesASnapshotFullOfOrdinaryEntities) {
    // The hero is the newest, and the furthest from the middle, where the others are.
    data.units["hfoo"].hides_marker = true;
    for (int i = 0; i < 100; ++i) place("hfoo", i, 0, 1);
    for (int i = 0; i < 100; ++i) place("LTlt", 128 * (i % 10) - 640, 128 * (i / 10) - 640);
    place("Hpal", 1700, 1700, 1);
    const auto hero_pixels_after_one_message = [&] {
        Link link{{.max_updates = 16}};
        link.step(look());
        EXPECT_EQ(link.decoder.backlog(), 201 - 16);
        const Image image = draw(link.decoder.view());
        return std::ranges::count(image.values(), paint::hero);
    };
    start_painted();
    EXPECT_GE(hero_pixels_after_one_message(), 9 * 9);
    start_painted().world.set_hooks({.customize = [](PlayerId, EntityId, EntityState& state) { state.health = 1; }});
    EXPECT_GE(hero_pixels_after_one_message(), 9 * 9);
    start_painted().world.set_hooks({.are_of_rules = true});
    EXPECT_EQ(hero_pixels_after_one_message(), 0);
}

TEST_F(Markers, ADeathIsAsUrgentAsAMarker) {
    place("Hpal", 0, 0, 1);
    place("LTlt", 512, 0);
    Game& game = start_painted();
    for (const std::size_t record : {0, 1}) must(match->rules.kill(game, entity(record)));
    ASSERT_EQ(look().sightings.size(), 2);
    for (const Sighting& sighting : look().sightings) {
        EXPECT_EQ(sighting.is_priority, sighting.state.kind == EntityKind::unit);
    }
}

class Alerts : public Easel {
protected:
    bool attack(Minimap& minimap, double time, Position place) {
        minimap.set_time(time);
        return minimap.ping(look(), {.position = place, .kind = attack_ping});
    }
};

TEST_F(Alerts, AnAttackIsRedForOneSecond) {
    Minimap minimap = must(make_minimap(map, start_painted(), 512));
    ASSERT_TRUE(attack(minimap, 0, {}));
    const auto reddest_at = [&](double time) {
        minimap.set_time(time);
        const Image image = rasterize(minimap.compose(look()));
        return std::ranges::max(image.values(), {}, &Color::r);
    };
    EXPECT_EQ(reddest_at(0.5), (Color{255, 0, 0}));
    EXPECT_EQ(reddest_at(1), paint::ground);
}

TEST_F(Alerts, AttacksAreHeldBackFor30SecondsAndWithin1250UnitsOfTheCamera) {
    Minimap minimap = must(make_minimap(map, start(), 16));
    minimap.set_camera(Camera::over({{-100, -100}, {100, 100}}));
    EXPECT_FALSE(attack(minimap, 0, {1249, 0}));
    EXPECT_TRUE(attack(minimap, 0, {1251, 0}));
    EXPECT_FALSE(attack(minimap, 29.9, {-2000, 0}));
    EXPECT_TRUE(attack(minimap, 30.1, {-2000, 0}));
    ASSERT_TRUE(minimap.ping(look(), {.kind = scripted_ping}));
    EXPECT_THAT(minimap.alerts(), testing::ElementsAre(Vec2{-2000, 0}, Vec2{1251, 0}));
}

TEST_F(Alerts, AMapCanChangeBothFigures) {
    read_changes(files_of({{"war3mapMisc.txt", "[Misc]\nAttackNotifyDelay=2\nAttackNotifyRange=100"}}), data, warnings);
    Minimap minimap = must(make_minimap(map, start(), 16));
    minimap.set_camera(Camera::over({{-100, -100}, {100, 100}}));
    EXPECT_TRUE(attack(minimap, 0, {200, 0}));
    EXPECT_TRUE(attack(minimap, 3, {200, 0}));
}

}  // namespace
}  // namespace vantage::warcraft3
