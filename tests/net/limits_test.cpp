#include <cstdlib>

#include <malloc.h>

#include "net/endpoint.hpp"
#include "net/screen.hpp"
#include "table.hpp"

namespace vantage::net {
namespace {

/// While one exists, it counts the memory that ENet holds.
struct EnetHeap {
    static inline std::ptrdiff_t bytes = 0;
    static inline std::function<void()> on_allocation;

    EnetHeap() {
        const ENetCallbacks counted{.malloc = allocate, .free = release};
        enet_initialize_with_callbacks(ENET_VERSION, &counted);
    }
    EnetHeap(const EnetHeap&) = delete;
    EnetHeap& operator=(const EnetHeap&) = delete;
    ~EnetHeap() {
        const ENetCallbacks plain{.malloc = std::malloc, .free = std::free};
        enet_initialize_with_callbacks(ENET_VERSION, &plain);
        on_allocation = {};
    }

    static void* allocate(std::size_t size) {
        if (on_allocation) on_allocation();
        void* memory = std::malloc(size);
        bytes += static_cast<std::ptrdiff_t>(malloc_usable_size(memory));
        return memory;
    }
    static void release(void* memory) {
        bytes -= static_cast<std::ptrdiff_t>(malloc_usable_size(memory));
        std::free(memory);
    }
};

std::string big_endian(std::uint32_t value, int size) {
    std::string bytes;
    while (size-- > 0) bytes += static_cast<char>(value >> 8 * size);
    return bytes;
}

std::string enet_command(int kind, int sequence) {
    return big_endian(kind, 1) + '\0' + big_endian(sequence, 2);
}

Limits patient_but(const std::function<void(Limits&)>& change) {
    Limits limits = patient;
    change(limits);
    return limits;
}

TEST(Limits, AStrangerThatPresentsNoTokenIsDroppedEvenIfHalfConnected) {
    // On a slow machine the idle one is dropped before it can hear why, and needs a longer limit.
    for (Duration limit{30}; limit < never; limit *= 2) {
        Table table{patient_but([&](Limits& limits) { limits.time_to_join = limit; })};
        RawPeer half_open{table.server.address()};
        half_open.flush();
        const RawPeer& idle = table.raw_peers.emplace_back(table.server.address());
        table.until([&] { return table.server.stats().turned_away >= 2 && table.server.stats().strangers == 0; });
        if (!idle.is_connected) continue;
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

TEST(Limits, AConnectionThatCouldNotCarryAViewWholeIsRefused) {
    Table table;
    EXPECT_EQ(table.ending_of(table.raw_peers.emplace_back(table.server.address(), 1)), Ending::malformed);
    EXPECT_EQ(table.ending_of(table.raw_peers.emplace_back(table.server.address(), 2, 576)), Ending::malformed);
}

TEST(Limits, ASilentClientLosesItsSeatAndItsPlayerStaysConnected) {
    Table table{patient_but([](Limits& limits) { limits.timeout = Duration{50}; })};
    RawPeer& peer = table.connect_raw();
    peer.send(table.hello_for(0));
    repeat_until([&] { return table.changes.size() == 2; }, [&] { table.serve(Duration{5}); });
    EXPECT_EQ(table.changes[1].ending, Ending::lost);
    EXPECT_TRUE(table.host.game().world.is_connected(0));
}

TEST(Limits, AMalformedRequestCostsItsSenderTheSeatAndReachesNobody) {
    Table table;
    const Client& bystander = table.join(2);
    const std::string move = written(message::Move{1, SightingId{1}, {50, 50}});
    const std::initializer_list<std::pair<std::string, enet_uint8>> requests{
        {"", 0},
        {move.substr(0, move.size() - 1), 0},
        {move + '\0', 0},
        {"\x09", 0},
        {table.hello_for(2), 0},
        {written(message::Accepted{}), 0},
        {move + std::string(max_message_size, '\0'), 0},
        {"", 1},
        {std::string(max_message_size + 1, '\0'), 1},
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
    const EnetHeap heap;
    Table table;
    const Client& awake = table.join(2);
    table.join(0);
    std::list<Client> asleep;
    asleep.splice(asleep.end(), table.clients, std::prev(table.clients.end()));

    table.play(100);
    const std::ptrdiff_t held = EnetHeap::bytes;
    table.play(1000);
    table.catch_up(awake, 2);
    EXPECT_LT(EnetHeap::bytes - held, 8'000);

    table.clients.splice(table.clients.end(), asleep);
    table.catch_up(table.clients.back(), 0);
}

TEST(Limits, NoDatagramMakesEnetHoldMuch) {
    constexpr int reliable = ENET_PROTOCOL_COMMAND_SEND_RELIABLE;
    const std::string one_byte = big_endian(1, 2) + 'x';
    const std::vector<std::function<std::string(int)>> kinds{
        [](int i) {  // The first byte of a packet in a million parts.
            return enet_command(ENET_PROTOCOL_COMMAND_SEND_FRAGMENT, i + 3) + big_endian(i + 3, 2) + big_endian(1, 2) +
                   big_endian(1 << 20, 4) + big_endian(0, 4) + big_endian(2, 4) + big_endian(0, 4) + 'x';
        },
        [](int i) {  // Empty, and waiting for a message that will never come.
            return enet_command(ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE, 9) + big_endian(i + 1, 2) + big_endian(0, 2);
        },
        [&](int i) { return enet_command(reliable, i + 3) + one_byte; },
    };

    const EnetHeap heap;
    for (const bool is_seated : {false, true}) {
        for (const auto& command : kinds) {
            Table table;
            RawPeer& peer = is_seated ? table.join_raw(0) : table.connect_raw();
            const std::ptrdiff_t held = EnetHeap::bytes;
            for (int i = 0; i < 4000;) {
                std::string commands;
                for (const int end = i + 20; i < end; ++i) commands += command(i);
                const std::uint64_t read = table.server.stats().datagrams_read;
                peer.send_commands(commands);
                repeat_until([&] { return table.server.stats().datagrams_read > read; }, [&] { table.serve(); });
                ASSERT_LT(EnetHeap::bytes - held, is_seated ? 256 * max_messages_ahead : 2'000);
            }
        }
    }
}

TEST(Limits, AMessageTooLongForOneDatagramIsNeverPutTogether) {
    const EnetHeap heap;
    Table table;
    RawPeer& peer = table.join_raw(0);
    peer.send(std::string(1'000'000, 'x'));
    const std::ptrdiff_t held = EnetHeap::bytes;
    const std::uint64_t read = table.server.stats().datagrams_read;
    table.until([&] { return table.server.stats().datagrams_read > read; });
    EXPECT_LT(EnetHeap::bytes - held, 10'000);
}

TEST(Limits, CutAndOversizedDatagramsDoNoHarm) {
    Table table;
    const Client& client = table.join(0);
    RawPeer& peer = table.connect_raw();
    for (int kind = 0; kind < 16; ++kind) {
        const std::string whole = enet_command(kind, 1) + std::string(48, '\xff');
        for (std::size_t size = 0; size <= whole.size(); ++size) peer.send_commands(whole.substr(0, size));
        table.serve();
    }
    for (const std::size_t size : {1, 2, 3, 5'000}) peer.send_datagram(std::string(size, '\xff'));
    table.play(3);
    table.catch_up(client, 0);
}

TEST(Limits, AnEndlessFloodCannotKeepAPollFromReturning) {
    const EnetHeap heap;
    Table table;
    const Client& client = table.join(0);
    RawPeer& peer = table.connect_raw();
    table.until([&] { return table.server.stats().strangers == 1; });

    // ENet allocates a confirmation for each of these, and so each one that is read sends the next.
    const auto flood = [&] {
        peer.send_commands(enet_command(ENET_PROTOCOL_COMMAND_PING | int{ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE}, 1));
    };
    EnetHeap::on_allocation = flood;
    std::uint64_t read = 0;
    repeat_until([&] { return read >= datagrams_per_poll; },
                 [&] {
                     for (int i = 0; i < 20; ++i) flood();
                     const std::uint64_t before = table.server.stats().datagrams_read;
                     table.serve();
                     read = table.server.stats().datagrams_read - before;
                 });
    EXPECT_LT(read, datagrams_per_poll + 256);

    EnetHeap::on_allocation = {};
    table.catch_up(client, 0);
}

}  // namespace
}  // namespace vantage::net
