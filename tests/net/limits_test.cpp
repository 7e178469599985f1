#include <malloc.h>

#include "flood.hpp"
#include "support/bytes.hpp"
#include "table.hpp"

#ifdef __SANITIZE_ADDRESS__
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();
#endif

namespace vantage::net {
namespace {

std::ptrdiff_t heap_in_use() {
#ifdef __SANITIZE_ADDRESS__
    return static_cast<std::ptrdiff_t>(__sanitizer_get_current_allocated_bytes());
#else
    return static_cast<std::ptrdiff_t>(mallinfo2().uordblks + mallinfo2().hblkhd);
#endif
}

Limits patient_but(const std::function<void(Limits&)>& change) {
    Limits limits = patient;
    change(limits);
    return limits;
}

TEST(Limits, AStrangerThatNeverSaysHelloIsDroppedEvenIfHalfConnected) {
    // On a slow machine the idle one is dropped before it can hear why, and needs a longer limit.
    for (Duration limit{30}; limit < never; limit *= 2) {
        Table table{patient_but([&](Limits& limits) { limits.time_to_join = limit; })};
        Flood half_open{table.server.address()};
        half_open.returns_cookies = true;
        half_open.send_hello();
        const RawPeer& idle = table.raw_peers.emplace_back(table.server.address(), table.token_of(0));
        table.until([&] {
            half_open.poll();
            return table.server.stats().turned_away >= 2 && table.server.stats().strangers == 0;
        });
        if (!idle.is_connected()) continue;
        EXPECT_EQ(table.ending_of(idle), Ending::no_token);
        return;
    }
    FAIL() << "it never connected";
}

TEST(Limits, IdleStrangersGiveWayToAClientWithAToken) {
    Table table{patient_but([](Limits& limits) { limits.strangers = 3; })};
    const Client& early = table.join(2);
    for (int i = 0; i < 20; ++i) {
        table.connect_raw();
        ASSERT_LE(table.server.stats().strangers, 3);
    }
    EXPECT_EQ(table.ending_of(table.raw_peers.front()), Ending::no_token);
    EXPECT_FALSE(table.raw_peers.back().goodbye);
    table.catch_up(table.join(0), 0);
    table.catch_up(early, 2);
}

TEST(Limits, AFloodThatProvesItsAddressDisplacesOnlyItself) {
    // From one port of the player's own host, and from many ports of another.
    for (const auto& [host, ports] : {std::pair{"127.0.0.1", 1}, std::pair{"127.0.0.2", 40}}) {
        Table table{patient_but([](Limits& limits) { limits.strangers = 4; })};
        std::list<Flood> floods;
        for (int i = 0; i < ports; ++i) floods.emplace_back(table.server.address(), host).returns_cookies = true;
        const auto flood_and_turn = [&] {
            for (Flood& flood : floods) {
                flood.poll();
                for (int i = 0; i < 40 / ports; ++i) flood.send_hello();
            }
            table.turn(Duration{1});
            EXPECT_LE(table.server.stats().strangers, 4);
        };
        repeat_until([&] { return table.server.stats().turned_away > 0; }, flood_and_turn);

        // It never retries, and forty newer handshakes arrive between any two of its datagrams.
        RawPeer& player = table.raw_peers.emplace_back(table.server.address(), table.token_of(0));
        for (int turn = 0; turn < 20; ++turn) flood_and_turn();
        ASSERT_TRUE(player.is_connected()) << host;
        player.send(table.hello());
        repeat_until([&] { return !player.messages.empty() || player.goodbye; }, flood_and_turn);
        EXPECT_EQ(player.goodbye, std::nullopt) << host;
    }
}

TEST(Limits, NothingIsHeldForAPeerThatHasNotProvedItsAddress) {
    Table table;
    Flood flood{table.server.address()};
    std::ptrdiff_t held = 0;
    for (std::size_t sent = 1; sent <= 2'000; ++sent) {
        flood.send_hello();
        table.until([&] {
            flood.poll();
            return flood.replies == sent;
        });
        if (sent == 100) held = heap_in_use();
    }
    EXPECT_LT(heap_in_use() - held, 4'000);
    EXPECT_EQ(table.server.stats().strangers, 0);
}

TEST(Limits, ACookieIsGoodOnlyForItsOwnAddress) {
    Table table;
    Relay& relay = table.add_relay();
    relay.filter = [&](Way, const std::string&) { return relay.log.size() <= 2; };
    table.add(table.def_for(0, &relay));
    table.until([&] { return relay.log.size() >= 3; });
    const std::string with_cookie = relay.log.back().second;

    const LoopbackSocket other;
    other.send(table.server.address(), with_cookie);
    table.until([&] { return !other.receive().empty(); });
    EXPECT_EQ(table.server.stats().strangers, 0);
    relay.inject(Way::to_server, with_cookie);
    table.until([&] { return table.server.stats().strangers == 1; });
}

TEST(Limits, ASilentClientLosesItsSeatAndItsPlayerStaysConnected) {
    // The timeout also runs before the hello, so a slow machine needs a longer one.
    for (Duration timeout{50}; timeout < never; timeout *= 2) {
        Table table{patient_but([&](Limits& limits) { limits.timeout = timeout; })};
        table.connect_raw().send(table.hello());
        repeat_until([&] { return table.server.stats().strangers == 0; }, [&] { table.serve(Duration{5}); });
        if (table.changes.empty()) continue;
        repeat_until([&] { return table.changes.size() == 2; }, [&] { table.serve(Duration{5}); });
        EXPECT_EQ(table.changes[1].ending, Ending::lost);
        EXPECT_TRUE(table.host.game().world.is_connected(0));
        return;
    }
    FAIL() << "it never joined";
}

TEST(Limits, AMalformedRequestCostsItsSenderTheSeatAndReachesNobody) {
    Table table;
    const Client& bystander = table.join(2);
    const std::string move = written(message::Move{1, SightingId{1}, {50, 50}});
    using enum Channel;
    const std::initializer_list<std::pair<std::string, Channel>> requests{
        {"", messages},
        {move.substr(0, move.size() - 1), messages},
        {move + '\0', messages},
        {"\x09", messages},
        {table.hello(), messages},
        {written(message::Accepted{}), messages},
        {move + std::string(max_message_size, '\0'), messages},
        {"", views},
        {std::string(max_message_size + 1, '\0'), views},
    };
    for (const auto& [bytes, channel] : requests) {
        RawPeer& peer = table.join_raw(0);
        table.send_views();
        peer.send(bytes, channel);
        peer.send(move);
        EXPECT_EQ(table.ending_of(peer), Ending::malformed) << testing::PrintToString(bytes);
    }
    EXPECT_EQ(table.requests, 0);
    table.catch_up(bystander, 2);
}

/// Returns the answer to the last.
Result<> send_moves(Table& table, Client& client, int count) {
    Result<std::uint32_t> last;
    for (int i = 0; i < count; ++i) last = client.move(SightingId{1}, {50, 50});
    return table.answer_to(client, last);
}

/// A seat earns one request a second, which a slow machine's tests must allow for.
struct FrugalTable : Table {
    FrugalTable() : Table{patient_but([](Limits& limits) { limits.requests_per_second = 1; })} {}

    double earned() const { return std::chrono::duration<double>{Clock::now() - start}.count(); }

    Clock::time_point start = Clock::now();
};

TEST(Limits, RequestsPastTheBurstAreRefusedUntilTimeHasPassed) {
    // A machine that stops while the server reads them earns the client more, and then we begin again.
    for (int attempt = 0; attempt < 100; ++attempt) {
        Table table{patient_but([](Limits& limits) { limits.request_burst = 8; })};
        Client& client = table.join(0);
        const Result<> outcome = send_moves(table, client, 10);
        if (outcome) continue;
        EXPECT_EQ(refusal(outcome), "too many requests: the most is 8 at once, and 100 a second");
        EXPECT_GE(table.requests, 7);

        const auto rested = Clock::now() + Duration{50};
        table.until([&] { return Clock::now() > rested; });
        must(send_moves(table, client, 1));
        return;
    }
    FAIL() << "none was ever refused";
}

TEST(Limits, AClientThatGoesOnPastItsRateIsDropped) {
    FrugalTable table;
    Client& client = table.join(0);
    for (int i = 0; i < 1000; ++i) must(client.move(SightingId{1}, {50, 50}));
    EXPECT_EQ(table.ending_of(client), Ending::flooding);
    EXPECT_GE(table.requests, 256 - 32);
    EXPECT_LE(table.requests, 256 - 32 + table.earned());
}

TEST(Limits, AClientThatSpentItsAllowanceCanRejoinAtOnceAndGainsNothingByIt) {
    FrugalTable table;
    must(send_moves(table, table.join(0), 256 - 32));
    Client& again = table.join(0);
    table.catch_up(again, 0);
    EXPECT_THAT(refusal(send_moves(table, again, 200)), testing::HasSubstr("too many requests"));
    EXPECT_LE(table.requests, 256 - 32 + table.earned());
    must(send_moves(table, table.join(2), 200));
}

TEST(Limits, AJoinTooManyIsRefusedAndTheSeatStaysWithItsClient) {
    FrugalTable table;
    std::vector<const Client*> seated;
    while (seated.size() < 50) {
        const Client& client = table.add(table.def_for(0));
        table.until([&] { return client.seat() || client.ending(); });
        if (!client.seat()) break;
        seated.push_back(&client);
    }
    ASSERT_GE(seated.size(), 16);
    EXPECT_LE(seated.size(), 16 + table.earned() / 32);
    EXPECT_EQ(table.clients.back().ending(), Ending::flooding);
    table.catch_up(*seated.back(), 0);
}

TEST(Limits, AClientCanSetItsFocusAsOftenAsItLikes) {
    Table table;
    Client& client = table.join(0);
    for (int x = 0; x < 1000; ++x) {
        client.set_focus({x, 0});
        client.poll();
    }
    must(table.answer_to(client, client.ping({})));
}

TEST(Limits, AClientThatAsksAndNeverConfirmsIsDroppedAndItsAnswersFreed) {
    Table table{patient_but([](Limits& limits) { limits.unconfirmed = 40; })};
    RawPeer& peer = table.join_raw(0);
    while (table.changes.size() == 1) {
        ASSERT_LE(table.server.stats().unconfirmed, 41);
        const std::size_t before = table.requests;
        peer.send(written(message::Move{}));
        repeat_until([&] { return table.requests > before || table.changes.size() > 1; },
                     [&] { table.serve(Duration{1}); });
    }
    EXPECT_EQ(table.changes[1].ending, Ending::stalled);
    EXPECT_GE(table.requests, 38);
    EXPECT_EQ(table.server.stats().unconfirmed, 0);
}

TEST(Limits, AStalledClientHoldsNoMoreAsTimeGoesOnAndCatchesUpWhenItWakes) {
    Table table;
    const Client& awake = table.join(2);
    table.join(0);
    std::list<Client> asleep;
    asleep.splice(asleep.end(), table.clients, std::prev(table.clients.end()));

    table.play(100);
    const std::ptrdiff_t held = heap_in_use();
    table.play(1000);
    table.catch_up(awake, 2);
    EXPECT_LT(heap_in_use() - held, 8'000);

    table.clients.splice(table.clients.end(), asleep);
    table.catch_up(table.clients.back(), 0);
}

TEST(Limits, MessagesAheadOfALostOneAreNotHeld) {
    for (const bool is_seated : {false, true}) {
        Table table;
        RawPeer& peer = is_seated ? table.join_raw(0) : table.connect_raw();
        const std::string body = repeated(u16(500) + filler(500), 2);
        const std::ptrdiff_t held = heap_in_use();
        for (std::uint32_t number = 5; number < 2'000; number += 2) {
            const std::uint64_t read = table.server.stats().datagrams_read;
            peer.send_frame({Frame::Kind::messages, number, bytes_of(body)});
            table.until([&] { return table.server.stats().datagrams_read > read; });
        }
        EXPECT_LT(heap_in_use() - held, 20'000);
        EXPECT_EQ(peer.goodbye, std::nullopt);
    }
}

TEST(Limits, AMalformedFrameEndsItsSendersConnection) {
    Table table;
    const Client& bystander = table.join(2);
    for (const std::string& record : {std::string{"\x08zzzz"}, std::string{"\x04z"}, '\x01' + filler(1'900),
                                      '\x02' + u32(1) + u16(30) + filler(29), '\x02' + u32(1) + 'z'}) {
        for (const bool is_seated : {false, true}) {
            RawPeer& peer = is_seated ? table.join_raw(0) : table.connect_raw();
            peer.send_record(record);
            EXPECT_EQ(table.ending_of(peer), Ending::malformed) << testing::PrintToString(record);
        }
    }
    table.catch_up(bystander, 2);
}

TEST(Limits, CutAndOversizedDatagramsDoNoHarmAndGetNoLongerReply) {
    Table table;
    const Relay& relay = table.add_relay();
    const Client& client = table.join(0, &relay);
    const LoopbackSocket stranger;
    const auto offer = [&](const std::string& datagram) {
        stranger.send(table.server.address(), datagram);
        table.serve();
        for (const auto& [from, reply] : stranger.receive()) EXPECT_LE(reply.size(), datagram.size());
    };
    for (const auto& [way, whole] : std::vector{relay.log}) {
        for (std::size_t size = 0; size <= whole.size(); ++size) {
            std::string cut = whole.substr(0, size);
            offer(cut);
            // The same with the record's length mended, so that it reaches mbedTLS.
            if (size > 21) offer(cut.replace(20, 1, 1, static_cast<char>(size - 21)));
        }
    }
    for (const std::size_t size : {1, 2, 3, 5'000, 60'000}) offer(std::string(size, '\xff'));
    EXPECT_EQ(table.server.stats().strangers, 0);
    table.play(3);
    table.catch_up(client, 0);
}

TEST(Limits, AMovingFocusDoesNotPileUpDuringAnOutage) {
    Table table{patient_but([](Limits& limits) {
        limits.request_burst = 20;
        limits.requests_per_second = 1;
    })};
    Relay& relay = table.add_relay();
    Client& client = table.join(0, &relay);
    relay.filter = [](Way, const std::string&) { return false; };
    const Clock::time_point end = Clock::now() + Duration{5'000};
    table.until([&] {
        client.set_focus({});
        return Clock::now() > end;
    });
    relay.filter = [](Way, const std::string&) { return true; };
    must(client.ping({}));
    table.until([&] { return client.ending() || !client.answers().empty(); });
    EXPECT_EQ(client.ending(), std::nullopt);
}

}  // namespace
}  // namespace vantage::net
