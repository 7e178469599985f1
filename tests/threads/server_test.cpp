#include <algorithm>
#include <array>
#include <chrono>
#include <vector>

#include <vantage/net.hpp>

#include "support/lent_threads.hpp"
#include "support/results.hpp"

namespace vantage::net {
namespace {

/// A server on loopback with threads, and a client in each of its three seats.
struct SeatedServer : testing::Test {
    static constexpr Duration never{600'000};

    SeatedServer() {
        for (const Seat& seat : server.seats()) {
            clients.push_back(
                must(Client::create({.server = server.address(), .token = seat.token, .timeout = never})));
            views.emplace_back(seat.player, GridFrame{{8, 8}}).player_value = 10 + seat.player;
        }
    }

    /// Whether so many clients come to hold their views, and the last outcome of sending.
    std::pair<bool, Result<>> send_until_received(std::size_t count) {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes{2};
        while (std::chrono::steady_clock::now() < deadline) {
            server.poll(Duration{1});
            const Result<> sent = server.send(std::array<const View*, 3>{views.data(), &views[1], &views[2]});
            std::size_t current = 0;
            for (std::size_t i = 0; i < clients.size(); ++i) {
                clients[i].poll();
                current += clients[i].view() == views[i] ? 1 : 0;
            }
            if (current == count && std::ranges::all_of(clients, [](const Client& one) { return !!one.seat(); }))
                return {true, sent};
        }
        return {};
    }

    LentThreads lent{2};
    Server server = must(Server::create({.address = {.port = 0},
                                         .players = {0, 1, 2},
                                         .limits = {.time_to_join = never, .timeout = never},
                                         .threads = lent.threads()}));
    std::vector<Client> clients;
    std::vector<View> views;
};

TEST_F(SeatedServer, EncodesSeveralViewsAtOnce) {
    const auto [have_arrived, outcome] = send_until_received(3);
    EXPECT_TRUE(have_arrived);
    must(outcome);
    EXPECT_GT(lent.calls, 0);
}

TEST_F(SeatedServer, SendsTheOtherViewsWhenOneIsUnsound) {
    views[0].visible.set({1, 1});
    const auto [have_arrived, outcome] = send_until_received(2);
    EXPECT_TRUE(have_arrived);
    EXPECT_THAT(refusal(outcome),
                testing::HasSubstr("the view of player 0: the view has a cell that is visible but not explored"));
}

TEST_F(SeatedServer, RefusesANullViewAndTwoOfOnePlayer) {
    EXPECT_EQ(refusal(server.send(std::array<const View*, 1>{})), "one of the views is null");
    EXPECT_THAT(refusal(server.send(std::array<const View*, 2>{&views[1], &views[1]})),
                testing::HasSubstr("two views of player 1"));
}

}  // namespace
}  // namespace vantage::net
