#include <set>

#include "table.hpp"

namespace vantage::net {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

TEST(Joining, EverySeatOfEveryServerHasATokenOfItsOwn) {
    std::set<std::string> tokens;
    Token bits_used;
    for (int i = 0; i < 20; ++i) {
        const Server server = must(Server::create({.address = {.port = 0}, .players = {0, 5, observer}}));
        for (const Seat& seat : server.seats()) {
            tokens.insert(seat.token.text());
            for (std::size_t b = 0; b < bits_used.bytes.size(); ++b) bits_used.bytes[b] |= seat.token.bytes[b];
        }
    }
    EXPECT_EQ(tokens.size(), 60);
    EXPECT_EQ(bits_used.text(), std::string(32, 'f'));
}

TEST(Joining, AStrangerIsSentNothingButTheCauseOfItsRefusal) {
    Table table;
    const Client& seated = table.join(0);
    const std::initializer_list<std::pair<std::string, Ending>> attempts{
        {written(message::Hello{.map_hash = 8}), Ending::wrong_map},
        {written(message::Hello{{.net = version + 1}}), Ending::wrong_version},
        {written(message::Hello{{.wire = wire::version + 1}}) + "a longer hello", Ending::wrong_version},
        {written(message::Viewpoint{1, observer}), Ending::malformed},
    };
    for (const auto& [hello, cause] : attempts) {
        RawPeer& stranger = table.connect_raw();
        table.play(2);
        stranger.send(hello);
        repeat_until([&] { return stranger.goodbye.has_value(); }, [&] { table.play(1); });
        EXPECT_EQ(stranger.goodbye, Goodbye{cause}.bits());
        EXPECT_THAT(stranger.messages, IsEmpty());
        EXPECT_THAT(stranger.packets, IsEmpty());
    }
    table.catch_up(seated, 0);
    EXPECT_EQ(table.changes.size(), 1);
    EXPECT_EQ(table.server.stats().turned_away, attempts.size());
}

TEST(Joining, ARefusedClientNamesTheServerAndTheCause) {
    Table table;
    ClientDef def = table.def_for(0);
    ++def.map_hash;
    Client& client = table.add(def);
    EXPECT_THAT(refusal(client.ping({})), HasSubstr("no seat yet"));
    EXPECT_EQ(table.ending_of(client), Ending::wrong_map);
    EXPECT_EQ(client.problem().text(), def.server.text() + ": the client's map is not the server's");
    EXPECT_EQ(refusal(client.ping({})), client.problem().text());
    EXPECT_FALSE(client.poll());
}

TEST(Joining, ASecondConnectionTakesTheSeatAndTheFirstIsTold) {
    Table table;
    const Client& first = table.join(2);
    table.catch_up(first, 2);
    const Client& second = table.join(2);
    EXPECT_EQ(table.ending_of(first), Ending::replaced);
    const View last = first.view();
    table.play(10);
    table.catch_up(second, 2);
    EXPECT_EQ(first.view(), last);
    EXPECT_NE(second.view(), last);
}

TEST(Joining, AClientThatLeavesIsHeardOutAndItsPlayerGoesOnSeeing) {
    Table table;
    Client& client = table.join(0);
    must(client.ping({5, 5}));
    client.poll();
    table.until([&] { return table.requests == 1; });
    client.leave({});
    table.until([&] { return table.changes.size() == 2; });
    EXPECT_EQ(table.changes[1].ending, Ending::left);
    EXPECT_EQ(table.changes[1].address, table.changes[0].address);

    const std::size_t explored = table.view_of(0).explored.count();
    table.play(10);
    EXPECT_GT(table.view_of(0).explored.count(), explored);
}

TEST(Joining, AWrongTokenIsRefusedWithoutWaitingForTheTimeout) {
    Table table;
    const Client& client = table.add({table.server.address(), Token{}, table.map_hash + 1, never});
    EXPECT_EQ(table.ending_of(client), Ending::wrong_token);
    EXPECT_THAT(table.changes, IsEmpty());
    EXPECT_EQ(table.server.stats().strangers, 0);
}

TEST(Joining, TheLateHelloOfAnEarlierAttemptDoesNotTakeTheSeat) {
    Table table;
    RawPeer& abandoned = table.connect_raw(0);
    const Client& client = table.join(0);
    abandoned.send(table.hello());
    EXPECT_EQ(table.ending_of(abandoned), Ending::replaced);
    table.catch_up(client, 0);
    EXPECT_EQ(table.changes.size(), 1);
}

TEST(Joining, AClientThatStartsBeforeItsServerIsListeningStillJoins) {
    Table table;
    Relay& relay = table.add_relay();
    relay.filter = [&](Way, const std::string&) { return relay.log.size() > 10; };  // More than one attempt sends.
    table.catch_up(table.join(0, &relay), 0);
}

TEST(Joining, AClosedServerTellsItsClientsAndSeatsNobody) {
    Table table;
    const Client& client = table.join(0);
    table.server.close({});
    EXPECT_EQ(table.ending_of(client), Ending::closed);
    EXPECT_EQ(table.ending_of(table.add(table.def_for(2))), Ending::closed);
}

TEST(Joining, AServerThatNeverAnswersIsUnreachable) {
    const Table asleep;
    ClientDef def = asleep.def_for(0);
    def.timeout = Duration{20};
    Client client = must(Client::create(def));
    repeat_until([&] { return !client.poll(Duration{5}); }, [] {});
    EXPECT_EQ(client.ending(), Ending::unreachable);
}

TEST(Joining, AClientNoticesAServerThatFallsSilent) {
    // The one timeout is also for joining, so a slow machine needs a longer one.
    for (Duration timeout{50}; timeout < never; timeout *= 2) {
        Table table;
        Client& client = table.add({table.server.address(), table.token_of(0), table.map_hash, timeout});
        table.until([&] { return client.seat() || client.ending(); });
        if (client.ending()) continue;
        must(client.ping({}));
        repeat_until([&] { return !client.poll(Duration{5}); }, [] {});
        EXPECT_EQ(client.ending(), Ending::lost);
        return;
    }
    FAIL() << "it never joined";
}

TEST(Joining, ABusyPortIsNamed) {
    const Table table;
    EXPECT_EQ(refusal(Server::create({.address = table.server.address(), .players = {0}})),
              table.server.address().text() + ": cannot listen there: Address already in use");
}

TEST(Joining, AServerListensOnLoopbackUnlessToldOtherwise) {
    EXPECT_EQ(Table{}.server.address().host, "127.0.0.1");
    Table table{small_match(), {.address = {"127.0.0.2"}, .limits = patient}};
    EXPECT_EQ(table.server.address().host, "127.0.0.2");
    table.catch_up(table.join(0), 0);
}

TEST(Joining, ABadDefinitionIsRefused) {
    const auto refused = [](ServerDef def) {
        def.address.port = 0;
        return refusal(Server::create(def));
    };
    EXPECT_THAT(refused({}), HasSubstr("one seat"));
    EXPECT_THAT(refused({.players = {0, 65}}), HasSubstr("player 65"));
    EXPECT_THAT(refused({.players = {3, 3}}), HasSubstr("twice"));
    EXPECT_THAT(refused({.players = {0}, .encoder = {.max_packet_size = 1201}}), HasSubstr("1200"));
    EXPECT_THAT(refused({.players = {0}, .limits = {.strangers = 0}}), HasSubstr("strangers"));
    EXPECT_THAT(refused({.players = {0}, .limits = {.timeout = {}}}), HasSubstr("time limit"));
    EXPECT_THAT(refused({.players = {0}, .limits = {.request_burst = 0}}), HasSubstr("at least 1"));
    EXPECT_THAT(refusal(Client::create({.server = {.port = 0}})), HasSubstr("port 0"));
}

/// A client, and a raw server that has had its hello.
struct OddServer {
    RawPeer server;
    Client client = must(Client::create({.server = server.address(), .timeout = never}));

    OddServer() {
        until([&] { return !server.messages.empty(); });
    }
    void until(const std::function<bool()>& is_done) {
        repeat_until(is_done, [&] {
            server.poll();
            client.poll(Duration{1});
        });
    }
    std::string problem() {
        until([&] { return client.ending().has_value(); });
        return client.problem().what;
    }
};

TEST(Joining, AClientOfAnotherVersionNamesBoth) {
    OddServer odd;
    odd.server.send_frame({Frame::Kind::goodbye, Goodbye{Ending::wrong_version, {9, 8}}.bits()});
    EXPECT_THAT(odd.problem(),
                HasSubstr(fmt::format("the client has net {} and wire {}, and the server net 9 and wire 8", version,
                                      wire::version)));
}

TEST(Joining, AClientTrustsNothingThatAServerSends) {
    using enum Channel;
    const std::initializer_list<std::pair<std::string, Channel>> nonsense{{"", messages},
                                                                          {"\x02", messages},
                                                                          {"\x02\x41", messages},
                                                                          {"\x07\x01", messages},
                                                                          {written(message::Focus{}), messages},
                                                                          {"\xff\xff\xff", views},
                                                                          {std::string(1201, 'x'), views}};
    for (const auto& [bytes, channel] : nonsense) {
        OddServer odd;
        odd.server.send(bytes, channel);
        EXPECT_THAT(odd.problem(), HasSubstr("malformed: "));
        EXPECT_EQ(odd.client.view(), View{});
    }

    OddServer odd;
    odd.server.send_frame({Frame::Kind::goodbye, 200});
    EXPECT_THAT(odd.problem(), HasSubstr("does not know"));
}

}  // namespace
}  // namespace vantage::net
