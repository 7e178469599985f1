// What an eavesdropper, a forger, a flood or a bad link can do to a match, through real sockets.

#include <thread>

#include "core/random.hpp"
#include "flood.hpp"
#include "table.hpp"

namespace vantage::net {
namespace {

using namespace std::chrono_literals;

/// Player 0 has joined through a relay, and has its view.
struct Relayed : testing::Test {
    Relayed() { table.catch_up(client, 0); }

    /// Blocks one direction, does something, and returns the first datagram of at least that size that it caused.
    std::string intercept(Way way, std::size_t least_size, const std::function<void()>& cause) {
        std::string caught;
        table.turn();
        relay.filter = [&](Way going, const std::string& datagram) {
            if (going == way && caught.empty() && datagram.size() >= least_size) caught = datagram;
            return going != way;
        };
        cause();
        table.until([&] { return !caught.empty(); });
        relay.filter = [way](Way going, const std::string&) { return going != way; };
        return caught;
    }

    /// With each byte changed, cut at each length, and lengthened.
    void inject_altered(Way way, const std::string& datagram) {
        for (std::size_t i = 0; i < datagram.size(); ++i) {
            for (const int bits : {0x01, 0x80}) {
                std::string altered = datagram;
                altered[i] = static_cast<char>(altered[i] ^ bits);
                relay.inject(way, altered);
            }
            relay.inject(way, datagram.substr(0, i));
            table.turn();
        }
        relay.inject(way, datagram + 'x');
        table.turn();
    }

    void replay_everything() {
        for (const auto& [way, datagram] : std::vector{relay.log}) {
            relay.inject(way, datagram);
            table.turn();
        }
    }

    void expect_the_match_to_go_on() {
        relay.filter = [](Way, const std::string&) { return true; };
        table.play(3);
        table.catch_up(client, 0);
        must(table.answer_to(client, client.ping({})));
        EXPECT_EQ(table.changes.size(), 1);
    }

    /// The id, the record's header and tag, and a frame with only a number.
    static constexpr std::size_t keep_alive_size = 8 + 13 + 16 + 5;

    Table table;
    Relay& relay = table.add_relay();
    Client& client = table.join(0, &relay);
};

TEST_F(Relayed, NoTokenViewOrMessageCrossesInClear) {
    const std::string reason = refusal(table.answer_to(client, client.move(SightingId{999}, {50, 50})));
    std::string traffic;
    for (const auto& [way, datagram] : relay.log) traffic += datagram;

    // The client's first view was these very packets, since the world has not stepped.
    wire::Encoder encoder = must(wire::Encoder::create());
    const Token token = table.token_of(0);
    std::vector<std::string> secrets{token.text(), text_of(std::as_bytes(std::span{token.bytes})), reason,
                                     table.hello()};
    for (const wire::Packet packet : must(encoder.encode(table.view_of(0)))) {
        secrets.push_back(text_of(packet));
        const auto carries_it = [&](const auto& entry) { return entry.second.size() == packet.size() + 38; };
        EXPECT_TRUE(std::ranges::any_of(relay.log, carries_it));
    }
    for (const std::string& secret : secrets) {
        ASSERT_GE(secret.size(), 10);
        for (std::size_t at = 0; at + 10 <= secret.size(); ++at) {
            const std::string piece = secret.substr(at, 10);
            // Record headers have runs of zeros too.
            if (std::ranges::count(piece, '\0') > 6) continue;
            EXPECT_EQ(traffic.find(piece), std::string::npos) << testing::PrintToString(secret) << " at " << at;
        }
    }
}

TEST_F(Relayed, AnAlteredOrReplayedOrderIsIgnored) {
    const std::string order = intercept(Way::to_server, keep_alive_size + 22, [&] { must(client.move({}, {50, 50})); });
    inject_altered(Way::to_server, order);
    EXPECT_EQ(table.requests, 0);

    relay.inject(Way::to_server, order);
    table.until([&] { return table.requests == 1; });
    replay_everything();
    EXPECT_EQ(table.requests, 1);
    expect_the_match_to_go_on();
}

TEST_F(Relayed, AnAlteredOrReplayedViewIsIgnored) {
    const std::string view = intercept(Way::to_client, keep_alive_size + 1, [&] { table.play(1); });
    const std::uint64_t bytes = client.view_bytes();
    inject_altered(Way::to_client, view);
    EXPECT_EQ(client.view_bytes(), bytes);

    relay.inject(Way::to_client, view);
    table.until([&] { return client.view() == table.view_of(0); });
    // This counts even the packets that the decoder ignores, so it shows that none reaches the decoder.
    const std::uint64_t bytes_with_view = client.view_bytes();
    replay_everything();
    EXPECT_EQ(client.view_bytes(), bytes_with_view);
    expect_the_match_to_go_on();
}

TEST_F(Relayed, NoForgedRecordEndsAConnection) {
    const std::string id = relay.log.back().second.substr(0, 8);
    for (const Way way : {Way::to_server, Way::to_client}) {
        for (char type = 20; type <= 25; ++type) {
            for (char epoch = 0; epoch <= 2; ++epoch) {
                // A fatal alert, a close_notify, and something long enough to have a tag.
                for (const std::string& body : {std::string{2, 40}, std::string{1, 0}, std::string(40, 1)}) {
                    const std::string header{type, '\xfe', '\xfd', 0, epoch, 0, 0, 9, 9, 9, 9, 0};
                    relay.inject(way, fmt::format("{}{}{}{}", id, header, static_cast<char>(body.size()), body));
                }
            }
            table.turn();
        }
    }
    expect_the_match_to_go_on();
}

TEST_F(Relayed, AReplayedJoinTakesNoSeat) {
    client.leave({});
    table.until([&] { return table.changes.size() == 2 && table.server.stats().strangers == 0; });
    replay_everything();
    EXPECT_EQ(table.changes.size(), 2);
    EXPECT_EQ(table.server.stats().turned_away, 1) << "the cookie was still good, and the handshake failed";
}

TEST_F(Relayed, AConnectionSurvivesAChangeOfSourcePort) {
    for (int change = 0; change < 3; ++change) {
        const Address before = relay.source();
        relay.change_source_port();
        ASSERT_NE(relay.source(), before);
        expect_the_match_to_go_on();
    }
    client.leave({});
    table.until([&] { return table.changes.size() == 2; });
    EXPECT_EQ(table.changes[1].address, relay.source());
}

TEST_F(Relayed, CopiesThatWinTheRaceFromAnotherAddressDoNotDivertTheViews) {
    const LoopbackSocket thief;
    relay.filter = [&](Way way, const std::string& datagram) {
        if (way == Way::to_server) thief.send(table.server.address(), datagram);
        return true;
    };
    std::size_t challenges = 0;
    const auto play = [&] {
        for (const auto& [from, datagram] : thief.receive()) {
            EXPECT_EQ(datagram.size(), keep_alive_size);
            relay.inject(Way::to_client, datagram);  // In the hope that the client will answer it.
            ++challenges;
        }
        table.play(1);
        std::this_thread::sleep_for(10ms);
    };
    repeat_until([&] { return challenges >= 100; }, play);
    table.catch_up(client, 0);

    client.leave({});
    table.until([&] { return table.changes.size() == 2; });
    EXPECT_EQ(table.changes[1].address, relay.source());
}

TEST_F(Relayed, OldRecordsFromAnotherAddressGetNoReply) {
    const std::string withheld = intercept(Way::to_server, keep_alive_size + 22, [&] { must(client.move({}, {})); });
    expect_the_match_to_go_on();

    const LoopbackSocket thief;
    thief.send(table.server.address(), withheld);
    for (const auto& [way, datagram] : std::vector{relay.log}) {
        if (way != Way::to_server || read_datagram(bytes_of(datagram))->records.front().is_client_hello()) continue;
        thief.send(table.server.address(), datagram);
    }
    expect_the_match_to_go_on();
    EXPECT_THAT(thief.receive(), testing::IsEmpty());
}

TEST(Relay, AJoinSucceedsWhicheverByteOfAHandshakeIsAltered) {
    // Each client's datagram of that number is damaged at a different place. They all retry at the same time.
    constexpr int clients = 32;
    for (std::size_t damaged = 0; damaged < 6; ++damaged) {
        Table table{crowded_match(clients), {.limits = patient}};
        for (PlayerId player = 0; player < clients; ++player) {
            Relay& relay = table.add_relay();
            relay.filter = [&relay, damaged, player](Way way, std::string datagram) {
                if (relay.log.size() != damaged + 1) return true;
                datagram[datagram.size() * player / clients] ^= 1;
                relay.inject(way, datagram);
                return false;
            };
            table.add(table.def_for(player, &relay));
        }
        table.until([&] { return std::ranges::all_of(table.clients, [](auto& c) { return c.seat() || c.ending(); }); });
        for (const Client& client : table.clients) EXPECT_EQ(client.ending(), std::nullopt) << "datagram " << damaged;
    }
}

TEST(Relay, APlayerJoinsDuringThreeThousandBogusConnectsASecond) {
    Table table{Limits{}};
    const Relay& relay = table.add_relay();
    Flood flood{table.server.address()};
    std::size_t sent = 0;
    std::size_t hello_size = 0;
    const Clock::time_point start = Clock::now();
    const auto flood_and_turn = [&] {
        const auto due = static_cast<std::size_t>((Clock::now() - start) * 3'000 / 1s);
        for (int burst = 0; sent < due && burst < 200; ++burst, ++sent) hello_size = flood.send_hello();
        flood.poll();
        table.send_views();
        table.turn(1ms);
    };

    repeat_until([&] { return sent >= 3'000; }, flood_and_turn);
    EXPECT_GT(flood.replies, 2'000);
    EXPECT_LE(flood.longest_reply, hello_size);
    EXPECT_EQ(table.server.stats().strangers, 0);

    const Client& client = table.add({relay.address(), table.token_of(0), table.map_hash});
    repeat_until([&] { return client.ending() || (client.view() == table.view_of(0) && sent >= 6'000); },
                 flood_and_turn);
    EXPECT_EQ(client.ending(), std::nullopt);
    EXPECT_EQ(table.server.stats().turned_away, 0);
}

/// Thirty clients with the default limits, each behind its own relay, in a match that runs in real time.
struct BadLinks : testing::Test {
    static constexpr int players = 30;

    BadLinks() {
        for (PlayerId player = 0; player < players; ++player) {
            Relay& relay = table.add_relay();
            relay.filter = [this, player](Way way, const std::string&) { return !is_lost(player, way); };
            table.add({relay.address(), table.token_of(player), table.map_hash});
        }
    }

    /// Each client that has a seat makes a request every half second.
    void play_for(Duration length) {
        const Clock::time_point end = Clock::now() + length;
        for (int step = 0; Clock::now() < end; ++step) {
            const Clock::time_point next_step = std::min(end, Clock::now() + 100ms);
            for (Client& client : table.clients) {
                if (step % 5 == 0 && client.seat() && !client.ending())
                    asked.emplace_back(&client, must(client.move({}, {})));
            }
            table.play(1);
            for (; Clock::now() < next_step; std::this_thread::sleep_for(10ms)) table.turn();
            for (Relay& relay : table.relays) relay.log.clear();
        }
    }

    void expect_everyone_to_have_survived() {
        for (const Client& client : table.clients) {
            ASSERT_EQ(client.ending(), std::nullopt);
            table.catch_up(client, client.seat().value());
        }
        for (const auto& [client, number] : asked) EXPECT_FALSE(table.answer_to(*client, number)) << "no such unit";
        EXPECT_EQ(table.requests, asked.size());
        EXPECT_EQ(table.changes.size(), players);
    }

    Table table{crowded_match(players), {}};
    std::function<bool(PlayerId, Way)> is_lost = [](PlayerId, Way) { return false; };
    std::vector<std::pair<const Client*, std::uint32_t>> asked;
};

TEST_F(BadLinks, EveryClientSurvivesOutagesOfEightSeconds) {
    table.until([&] { return std::ranges::all_of(table.clients, [](auto& c) { return c.seat() || c.ending(); }); });
    for (int outage = 0; outage < 2; ++outage) {
        play_for(1s);
        // A third lose one direction, a third the other, and a third both.
        is_lost = [outage](PlayerId player, Way way) { return (player + outage) % 3 != static_cast<int>(way); };
        const std::size_t requests = table.requests;
        play_for(8s);
        EXPECT_LT(table.requests - requests, 17 * players / 2);
        is_lost = [](PlayerId, Way) { return false; };
    }
    play_for(3s);  // Until a timeout that had kept running would have struck.
    expect_everyone_to_have_survived();
}

TEST_F(BadLinks, EveryClientJoinsAndSurvivesAMinuteAtThirtyPercentLoss) {
    Random random{1};
    is_lost = [&](PlayerId, Way) { return random.below(100) < 30; };
    play_for(60s);
    expect_everyone_to_have_survived();
}

TEST(Relay, BothEndsGiveUpOnlyAfterTheTimeoutAndReplaysDoNotPostponeIt) {
    constexpr Duration timeout = 2s;
    Table table{Limits{.timeout = timeout}};
    Relay& relay = table.add_relay();
    Client& client = table.add({relay.address(), table.token_of(0), table.map_hash, timeout});
    table.until([&] { return client.seat() || client.ending(); });

    // With nothing to say, keep-alives alone must hold it.
    const Clock::time_point idle_until = Clock::now() + timeout + 500ms;
    table.until([&] { return Clock::now() > idle_until; });
    const Clock::time_point last_heard = Clock::now();
    must(table.answer_to(client, client.ping({})));

    relay.filter = [](Way, const std::string&) { return false; };
    const auto old = relay.log;
    std::optional<Clock::time_point> first_ending;
    std::size_t next = 0;
    const auto replay = [&] {
        const auto& [way, datagram] = old[next++ % old.size()];
        relay.inject(way, datagram);
        table.turn(1ms);
        if (!first_ending && (client.ending() || table.changes.size() == 2)) first_ending = Clock::now();
    };
    repeat_until([&] { return client.ending() && table.changes.size() == 2; }, replay);
    EXPECT_GE(*first_ending - last_heard, timeout);
    EXPECT_EQ(client.ending(), Ending::lost);
    EXPECT_EQ(table.changes[1].ending, Ending::lost);
}

TEST(Relay, AClientRetriesWhenTheServerHasGivenUpOnItsAttempt) {
    // The link goes down after so many datagrams, at each stage of the join, until the server has dropped the stranger.
    for (const std::size_t passed : {3, 5, 6}) {
        Table table{Limits{.time_to_join = 1s, .timeout = never}};
        Relay& relay = table.add_relay();
        relay.filter = [&](Way, const std::string&) {
            return relay.log.size() <= passed || table.server.stats().turned_away > 0;
        };
        table.catch_up(table.join(0, &relay), 0);
        EXPECT_GE(table.server.stats().turned_away, 1);
    }
}

}  // namespace
}  // namespace vantage::net
