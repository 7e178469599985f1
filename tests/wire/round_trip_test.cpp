#include "sample_views.hpp"
#include "support/allocations.hpp"

namespace vantage {
namespace {

/// So many of each kind.
View with_marks(View view, int count) {
    for (int x = 1; x <= count; ++x) {
        const auto id = static_cast<std::uint32_t>(x);
        view.icons.push_back({id, {x, 1}});
        view.routes.push_back({id, 0, 0, {{x, 2}, {x, 3}}});
        view.camps.push_back({id, {x, 4}, 9});
    }
    return view;
}

TEST(RoundTrip, TheClientHasExactlyTheViewAfterEveryStep) {
    for (int seed = 0; seed < 40; ++seed) {
        RestlessView host(seed);
        Link link{{.max_packet_size = seed % 2 == 0 ? wire::min_packet_size : 1200}};
        for (int step = 0; step < 100; ++step) {
            host.change();
            link.step(host.view);
            ASSERT_EQ(link.decoder.view(), host.view) << "seed " << seed << ", step " << step;
            ASSERT_EQ(link.decoder.view().step, host.view.step);
        }
    }
}

TEST(RoundTrip, AllEightVariantsAndTheOtherOpaqueValuesPassThrough) {
    View view = row_of_units(8);
    Link link;
    for (int turn = 0; turn < 8; ++turn) {
        view.player_value = 0xFFFFFFF0 + turn;
        for (int i = 0; i < 8; ++i) {
            view.sightings[i].state.flags = 0x1555;
            view.sightings[i].state.set_variant((i + turn) % 8);
            view.sightings[i].state.payload[turn] = 0xFF;
        }
        link.step(view);
        EXPECT_EQ(link.decoder.view(), view);
        EXPECT_EQ(link.decoder.view().sightings[0].state.variant(), turn);
    }
}

TEST(RoundTrip, TheWidestRowsAndTheBusiestFogArrive) {
    for (const int width : {1, 63, 64, 65, max_grid_side - 1, max_grid_side}) {
        View view{0, {{width, 6}}};
        for (int x = 0; x < width; ++x) {
            for (const int y : {x % 2, 3, x % 3 == 0 ? 4 : 3}) reveal(view, CellRect::around({x, y}, 0));
        }
        Link link;
        link.step(view);
        EXPECT_EQ(link.decoder.view(), view) << width;
    }
}

TEST(RoundTrip, AnIdleStepCostsUnderSixteenBytes) {
    View view = with_marks(row_of_units(500), 20);
    reveal(view, {{3, 1}, {50, 3}});
    for (const int delay : {0, 3}) {
        Link link{{}, {.delay = delay}};
        for (int step = 0; step < 10; ++step) link.step(view);
        EXPECT_EQ(link.decoder.view(), view);
        EXPECT_LT(link.encoder.stats().bytes, 16U);
    }
}

TEST(RoundTrip, AStepThatChangesSteadilyIsFree) {
    for (const std::int64_t rate : {0, 1, 3, -1}) {
        View view = row_of_units(5);
        view.step = std::uint64_t{1} << 40;
        Link link;
        for (int i = 0; i < 3; ++i, view.step += rate) link.step(view);
        EXPECT_EQ(link.decoder.view().step, view.step - rate);
        EXPECT_EQ(link.encoder.stats().bytes, 13U) << rate;
    }
}

TEST(RoundTrip, OnlyChangedRowsAndChangedFieldsAreSent) {
    View view{0, {{256, 256}}};
    view.sightings = row_of_units(100).sightings;
    for (int y = 0; y < 256; ++y) reveal(view, {{y * 37 % 200, y}, {y * 37 % 200 + 9, y + 1}});
    Link link;
    link.step(view);
    EXPECT_GT(link.encoder.stats().fog_bytes, 500U);

    reveal(view, CellRect::around({250, 9}, 0));
    view.sightings[50].state.health = 9;
    link.step(view);
    EXPECT_EQ(link.encoder.stats().updates, 1U);
    EXPECT_LE(link.encoder.stats().fog_bytes, 10U);
    EXPECT_LE(link.encoder.stats().entity_bytes, 7U);
}

TEST(RoundTrip, ASteadyStepAllocatesNothingAtEitherEnd) {
    View view = with_marks(row_of_units(100), 20);
    const FieldId mana = must(view.fields.add({"mana"}));
    view.fields.resize(100);
    std::uint32_t last_effect = 0;
    wire::Encoder encoder = must(wire::Encoder::create());
    wire::Decoder decoder;
    const auto play = [&] {
        for (int step = 0; step < 60; ++step) {
            view.visible.fill(false);
            reveal(view, CellRect::around({step % 2 * 9, 1}, 3));
            for (Sighting& sighting : view.sightings) sighting.state.position.y = step % 2;
            view.icons[3].position.y = step % 2;
            must(view.fields.set(7, mana, step % 2));
            step_with_effects(view, 5, last_effect);
            view.routes[5].points.resize(step % 4);
            for (const wire::Packet packet : must(encoder.encode(view))) must(decoder.receive(packet));
            must(encoder.acknowledge(decoder.acknowledgement()));
            decoder.take_events();
        }
    };
    play();
    play();
    const std::size_t before = allocation_count();
    play();
    EXPECT_EQ(allocation_count(), before);
}

TEST(Marks, UpToTheLimitGetThroughAStormAheadOfASaturatedCapAndThenOnlyChangesAreSent) {
    View view = with_marks(row_of_units(500), max_marks);
    view.routes[0].points.resize(max_route_points);
    Link link{{.max_updates = 2}, storm};
    for (int step = 0; step < 100 && link.decoder.view().icons.empty(); ++step) link.step(view);
    EXPECT_GT(link.decoder.backlog(), 400U);
    EXPECT_TRUE(link.decoder.view().icons == view.icons && link.decoder.view().routes == view.routes &&
                link.decoder.view().camps == view.camps);

    Link calm;
    calm.step(view);
    view.icons[900].position.x = 5;
    view.camps.erase(view.camps.begin());
    calm.step(view);
    EXPECT_LT(calm.encoder.stats().bytes, 28U);
    EXPECT_TRUE(calm.decoder.view() == view);
}

TEST(GroundFacts, WaitForBuildingsButNotForUnits) {
    View view = row_of_units(50);
    view.ground_facts = {{4, 1}};
    Link link{{.max_updates = 2}};
    link.step(view);
    EXPECT_GT(link.decoder.backlog(), 0U);
    EXPECT_EQ(link.decoder.view().ground_facts, view.ground_facts);

    const std::vector<GroundFact> earlier = view.ground_facts;
    view.sightings.insert(view.sightings.begin(), {.id = SightingId{99}, .state = {.kind = EntityKind::building}});
    for (std::uint64_t key = 5; link.decoder.view().find(SightingId{99}) == nullptr; ++key) {
        ASSERT_EQ(link.decoder.view().ground_facts, earlier);
        view.ground_facts.push_back({key, 1});
        link.step(view);
    }
    EXPECT_GT(view.ground_facts.size(), 5U);
    EXPECT_EQ(link.decoder.view().ground_facts, view.ground_facts);
}

TEST(Marks, ThatCouldNotArriveAsTheyAreAreRefused) {
    const auto answer_to = [](const View& view) { return refusal(must(wire::Encoder::create()).encode(view)); };
    EXPECT_EQ(answer_to(with_marks(row_of_units(0), max_marks + 1)), "the view has 4097 icons, and may have 4096");

    View view = with_marks(row_of_units(0), 2);
    view.camps[1].id = 1;
    EXPECT_EQ(answer_to(view), "camp 1 is out of order: ids must rise, from 1");
    view.icons[0].id = 0;
    EXPECT_EQ(answer_to(view), "icon 0 is out of order: ids must rise, from 1");
    view.routes[1].points.resize(max_route_points + 1);
    EXPECT_EQ(answer_to(view), "route 2 has 65 points, and may have 64");

    view = row_of_units(0);
    view.ground_facts = {{4, 1}, {4, 2}};
    EXPECT_EQ(answer_to(view), "ground fact 4 is out of order: ids must rise, from 0");
    view.ground_facts = {{4, 0}};
    EXPECT_EQ(answer_to(view), "ground fact 4 is 0, and must be left out");
}

TEST(Viewpoint, AnObserverCanSwitchAndKeepsNothingOfTheLast) {
    View first = with_marks(row_of_units(5), 2);
    reveal(first, {{0, 0}, {30, 4}});
    first.blips = {{40, 2}};
    View second{3, first.grid};
    second.sightings = {unit_at(2, {900, 9})};

    Link link;
    for (const View& view : {first, second, first}) {
        link.step(view);
        EXPECT_EQ(link.decoder.view(), view);
    }
}

TEST(Viewpoint, AViewThatBreaksItsOwnRulesIsRefusedAndChangesNothing) {
    View good = row_of_units(3);
    good.sightings.insert(good.sightings.begin(), 2, {.id = SightingId{7}, .state = {.kind = EntityKind::building}});
    good.sightings[1].id = SightingId{6};
    Link refusing;
    Link plain;
    const auto refusal_of = [&](auto spoil) {
        View bad = good;
        spoil(bad);
        std::string message = refusal(refusing.encoder.encode(bad));
        EXPECT_EQ(refusing.step(good), plain.step(good));
        return message;
    };

    using testing::HasSubstr;
    EXPECT_THAT(refusal_of([](View& v) { v = {}; }), HasSubstr("a grid of 0 by 0"));
    EXPECT_THAT(refusal_of([](View& v) { v.player = 65; }), HasSubstr("player 65"));
    EXPECT_THAT(refusal_of([](View& v) { v.explored = {}; }), HasSubstr("planes"));
    EXPECT_THAT(refusal_of([](View& v) { v.visible.set({1, 1}); }), HasSubstr("visible but not explored"));
    EXPECT_THAT(refusal_of([](View& v) { *v.visible.word_at({80, 3}) = 1; }), HasSubstr("beyond the grid"));
    EXPECT_THAT(refusal_of([](View& v) { *(v = {0, {{17, 1}}}).explored.word_at({16, 0}) = 2; }),
                HasSubstr("beyond the grid"));
    EXPECT_THAT(refusal_of([](View& v) { v.relations[9] = Relation{4}; }), HasSubstr("relation"));
    EXPECT_THAT(refusal_of([](View& v) { v.blips = {{1, 1}, {1, 1}}; }), HasSubstr("blip at (1, 1)"));
    EXPECT_THAT(refusal_of([](View& v) { v.pings.resize(max_pings + 1); }), HasSubstr("65 pings"));
    EXPECT_THAT(refusal_of([](View& v) { std::swap(v.sightings[2], v.sightings[3]); }), HasSubstr("1 is out of order"));
    EXPECT_THAT(refusal_of([](View& v) { std::swap(v.sightings[1], v.sightings[2]); }), HasSubstr("1 is out of order"));
    EXPECT_THAT(refusal_of([](View& v) { v.sightings[0].id = SightingId::none; }), HasSubstr("has no id"));
    EXPECT_THAT(refusal_of([](View& v) { v.sightings[0].state.kind = EntityKind{4}; }), HasSubstr("no known kind"));
    EXPECT_THAT(refusal_of([](View& v) { v.sightings.assign(1, {SightingId{1}, {.kind = EntityKind{4}}}); }),
                HasSubstr("no known kind"));
    EXPECT_EQ(refusal_of([](View& v) { v.sightings[0].id = SightingId{6}; }), "sighting 6 is in the view twice");
}

TEST(Viewpoint, LimitsThatCannotWorkAreRefused) {
    EXPECT_THAT(refusal(wire::Encoder::create({.max_updates = 1})), testing::HasSubstr("a cap of 1"));
    EXPECT_EQ(refusal(wire::Encoder::create({.max_packet_size = 63})), "a packet needs at least 64 bytes, not 63");
    EXPECT_EQ(refusal(wire::Encoder::create({.max_waiting_effects = 0})), "from 1 to 262144 effects may wait, not 0");
    EXPECT_FALSE(wire::Encoder::create({.max_waiting_effects = wire::max_view_effects + 1}));
}

}  // namespace
}  // namespace vantage
