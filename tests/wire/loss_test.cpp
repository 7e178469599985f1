#include <deque>
#include <map>

#include "sample_views.hpp"
#include "support/allocations.hpp"
#include "wire/outbox.hpp"

namespace vantage {
namespace {

/// Noise that takes a hundred packets or so.
View view_of_noise(std::uint64_t seed) {
    Random random{seed};
    View view{0, {{640, 640}}};
    for (int i = 0; i < 60'000; ++i) reveal(view, CellRect::around({random.below(640), random.below(640)}, 0));
    return view;
}

using SightingAndRow = std::pair<Sighting, std::vector<std::uint32_t>>;

std::vector<SightingAndRow> with_rows(const View& view) {
    std::vector<SightingAndRow> all;
    all.reserve(view.sightings.size());
    for (std::size_t row = 0; row < view.sightings.size(); ++row)
        all.push_back({view.sightings[row], {view.fields.words_of(row), view.fields.words_of(row + 1)}});
    return all;
}

TEST(Loss, TheClientOnlyEverShowsAViewThatTheServerHadAndEndsWithTheLast) {
    for (int seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        RestlessView host(seed, 70);
        Weather weather = storm;
        weather.seed = seed;
        weather.loss_percent = seed % 5 == 0 ? 60 : 20;
        Link link{{.max_packet_size = seed % 2 == 0 ? 100U : 1200U}, weather};

        std::vector<View> history{View{}};
        std::size_t shown = 0;
        for (int step = 0; step < 150; ++step) {
            host.change();
            history.push_back(host.view);
            link.step(host.view);
            const View& held = link.decoder.view();
            while (shown < history.size() && (history[shown] != held || history[shown].step != held.step)) ++shown;
            ASSERT_LT(shown, history.size()) << "step " << step;
        }

        // It lags by less than the 30 messages at which an encoder stalls. In worse weather it only has to catch up.
        EXPECT_GT(shown, weather.loss_percent == 20 ? 120U : 0U);
        EXPECT_LT(link.settle(host.view), 200);
    }
}

TEST(Loss, ASaturatedClientOnlyHoldsStatesThatWereTrueAndCatchesUp) {
    for (int seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        RestlessView host(seed, 20);
        Weather weather = storm;
        weather.seed = seed;
        Link link{{.max_updates = 2U + seed % 7, .max_packet_size = 100}, weather};

        std::map<SightingId, std::vector<SightingAndRow>> history;
        std::size_t deferred = 0;
        for (int step = 0; step < 200; ++step) {
            host.change();
            for (const SightingAndRow& one : with_rows(host.view)) history[one.first.id].push_back(one);
            link.step(host.view);
            deferred += link.encoder.stats().deferred;
            for (const SightingAndRow& held : with_rows(link.decoder.view())) {
                const std::vector<SightingAndRow>& states = history[held.first.id];
                ASSERT_NE(std::ranges::find(states, held), states.end()) << "step " << step;
            }
        }
        EXPECT_GT(deferred, 500U);
        for (int step = 0; step < 150; ++step) link.step(host.view);
        EXPECT_EQ(link.decoder.backlog(), 0U);
        EXPECT_EQ(link.decoder.view(), host.view);
    }
}

TEST(Loss, AMessageOfAHundredChunksGetsThroughAStorm) {
    const View view = view_of_noise(1);
    Link link{{}, storm};
    EXPECT_GT(link.step(view).size(), 100U);
    EXPECT_LT(link.settle(view), 40);
}

TEST(Loss, ASlowLinkIsNotSentAgainWhatIsStillOnItsWay) {
    const View view = view_of_noise(1);
    for (const std::size_t loses_one_in : {1000, 5}) {
        wire::Encoder encoder = must(wire::Encoder::create());
        wire::Decoder decoder;
        std::deque<PacketBytes> queue;
        std::size_t sent = 0;
        for (int step = 0; step < 300 && decoder.view() != view; ++step) {
            for (const wire::Packet packet : must(encoder.encode(view))) {
                if (++sent % loses_one_in != 0) queue.emplace_back(packet.begin(), packet.end());
            }
            for (int i = 0; i < 8 && !queue.empty(); ++i, queue.pop_front()) must(decoder.receive(queue.front()));
            must(encoder.acknowledge(decoder.acknowledgement()));
        }
        EXPECT_TRUE(decoder.view() == view);
        EXPECT_LT(sent, loses_one_in == 5 ? 700U : 300U);  // The sync alone is sent twice, and takes about 250.
    }
}

TEST(Loss, AViewIsPublishedOnceAndOnlyWhenItsMessageIsWhole) {
    const View before = view_of_noise(1);
    const View after = view_of_noise(2);
    Link link;
    link.step(before);

    const std::span packets = must(link.encoder.encode(after));
    for (const wire::Packet packet : packets.subspan(1)) {
        EXPECT_LE(packet.size(), 1200U);
        EXPECT_FALSE(must(link.decoder.receive(packet)));
        EXPECT_FALSE(must(link.decoder.receive(packet)));
        ASSERT_TRUE(link.decoder.view() == before);
    }
    EXPECT_TRUE(must(link.decoder.receive(packets[0])));
    for (const wire::Packet packet : packets) EXPECT_FALSE(must(link.decoder.receive(packet)));
    EXPECT_TRUE(link.decoder.view() == after);
}

TEST(Loss, ASilentClientStallsItsEncoderWhichThenNeitherWorksNorGrows) {
    RestlessView host{3};
    Link link;
    link.step(host.view);
    link.weather.loss_percent = 100;
    for (int step = 0; step <= 30; ++step) {
        host.change();
        link.step(host.view);
        EXPECT_EQ(link.encoder.stats().is_stalled, step == 30);
    }

    const std::size_t before = allocation_count();
    for (int step = 0; step < 1000; ++step) ASSERT_EQ(must(link.encoder.encode(host.view)).size(), 1U);
    EXPECT_EQ(allocation_count(), before);

    host.change();
    link.weather.loss_percent = 0;
    EXPECT_LE(link.settle(host.view), 3);
}

TEST(Loss, LongMessagesStallItSooner) {
    const View view = view_of_noise(1);
    Link link{{}, {.loss_percent = 100}};
    std::size_t bytes = 0;
    for (int step = 0; step < 30; ++step) {
        link.step(view);
        bytes += link.encoder.stats().bytes;
    }
    EXPECT_LT(bytes, 500'000U);
}

TEST(Loss, MessageNumbersRunOutInsteadOfWrapping) {
    wire::Outbox outbox{1200, wire::last_sequence};
    must(outbox.check_numbers());
    outbox.add(PacketBytes(3));
    EXPECT_FALSE(outbox.is_full());
    must(outbox.acknowledge({.latest = wire::last_sequence, .applied = 1}));
    EXPECT_FALSE(outbox.is_full());
    EXPECT_THAT(refusal(outbox.check_numbers()), testing::HasSubstr("all 4294967294 message numbers are used up"));
}

TEST(Rejoining, ANewDecoderIsToldWhyDeltasAreNoUseUntilTheEncoderRestarts) {
    const View view = row_of_units(9);
    Link link;
    link.step(view);
    link.decoder = {};
    EXPECT_THAT(refusal(link.decoder.receive(must(link.encoder.encode(view))[0])),
                testing::HasSubstr("message 2: it builds on message 1, which this client does not have"));

    link.encoder.restart();
    link.step(view);
    EXPECT_EQ(link.decoder.view(), view);
}

}  // namespace
}  // namespace vantage
