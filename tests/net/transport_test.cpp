#include <fmt/format.h>

#include "core/random.hpp"
#include "raw_peer.hpp"
#include "support/bytes.hpp"
#include "support/saves.hpp"

namespace vantage::net {
namespace {

using testing::HasSubstr;

TEST(Frames, KeepTheirFrozenBytes) {
    using enum Frame::Kind;
    const std::initializer_list<std::pair<Frame, std::string_view>> frozen{
        {{packet, 0, bytes_of("ab")}, "01 61 62"}, {{messages, 258, bytes_of("ab")}, "02 02 01 00 00 61 62"},
        {{confirmation, 3}, "03 03 00 00 00"},     {{keep_alive, 4}, "04 04 00 00 00"},
        {{challenge, 5}, "05 05 00 00 00"},        {{response, 6}, "06 06 00 00 00"},
        {{goodbye, 7}, "07 07 00 00 00"},
    };
    for (const auto& [frame, hex] : frozen) {
        const Buffer bytes = write_frame(frame);
        EXPECT_EQ(hex_of(bytes, " "), hex);
        EXPECT_EQ(write_frame(must(read_frame(bytes))), bytes);
    }
}

TEST(Frames, AreRefusedIfCutPaddedOrUnknown) {
    EXPECT_THAT(refusal(read_frame({})), HasSubstr("kind 0"));
    EXPECT_THAT(refusal(read_frame(bytes_of("\x08zzzz"))), HasSubstr("kind 8"));
    EXPECT_THAT(refusal(read_frame(bytes_of("\x02zzz"))), HasSubstr("4 bytes"));
    EXPECT_THAT(refusal(read_frame(bytes_of("\x03zzzzz"))), HasSubstr("6 bytes"));
    EXPECT_THAT(refusal(read_frame(bytes_of('\x01' + filler(1201)))), HasSubstr("1202 bytes"));
}

TEST(Handshake, TheIdentityIsTheDocumentedHashOfTheToken) {
    Dtls client = must(Dtls::create(must(make_client_config({}))));
    Dtls server = must(Dtls::create(must(make_server_config(std::array{Seat{5}}))));
    std::string sent;
    bool is_accepted = false;
    client.update();
    for (int flight = 0; flight < 3; ++flight) {
        const Buffer request = write_datagram({}, client.take_output().at(0));
        sent += text_of(request);
        const Datagram to_server = read_datagram(request).value();
        for (const Record& record : to_server.records) {
            if (is_accepted) {
                server.receive(record);
            } else {
                is_accepted = server.accept(record, bytes_of("address"));
            }
        }
        const Buffer reply = write_datagram({}, server.take_output().at(0));
        const Datagram to_client = read_datagram(reply).value();
        for (const Record& record : to_client.records) client.receive(record);
    }
    EXPECT_EQ(client.status(), Dtls::Status::established);
    EXPECT_EQ(server.player(), 5);
    EXPECT_THAT(sent, HasSubstr("7bb5422316c018e9b46d64a585602de1"));  // From Python's hmac module.
}

TEST(Reliable, DeliversEachMessageOnceAndInOrderWhateverIsLostRepeatedOrLate) {
    Random random{1};
    ReliableSender sender;
    ReliableReceiver receiver;
    std::vector<std::string> sent;
    std::vector<std::string> received;
    std::vector<Buffer> frames;
    std::vector<std::uint32_t> confirmations;

    // Any element may arrive, and may stay to arrive again.
    const auto deliver_one = [&](auto& in_flight, const auto& deliver) {
        if (in_flight.empty()) return;
        const auto chosen = in_flight.begin() + random.below(static_cast<int>(in_flight.size()));
        if (!random.one_in(3)) deliver(*chosen);
        if (!random.one_in(5)) in_flight.erase(chosen);
    };
    Clock::time_point now;
    for (int turn = 0; turn < 200'000 && received.size() < 2'000; ++turn, now += Duration{10}) {
        for (int burst = random.one_in(200) ? 200 : 0; burst > 0 && sent.size() < 2'000; --burst) {
            const Bytes message = bytes_of(sent.emplace_back(u32(sent.size()) + filler(random.below(509))));
            sender.push({message.begin(), message.end()});
        }
        std::ranges::move(sender.take_due(now), std::back_inserter(frames));
        for (int i = 0; i < 20; ++i) {
            deliver_one(frames, [&](const Buffer& bytes) {
                for (const Bytes one : must(receiver.receive(must(read_frame(bytes)))))
                    received.push_back(text_of(one));
                confirmations.push_back(receiver.received());
            });
            deliver_one(confirmations, [&](std::uint32_t count) { sender.confirm(count, now); });
        }
    }
    EXPECT_EQ(received.size(), 2'000);
    EXPECT_TRUE(received == sent);
}

TEST(Reliable, RepeatsOneFrameAtATimeToASilentPeerAndNeverGivesUp) {
    ReliableSender sender;
    for (int i = 0; i < 1'000; ++i) sender.push(Buffer(max_message_size));
    Clock::time_point now;
    EXPECT_EQ(sender.take_due(now).size(), 64);
    for (int i = 0; i < 1'000; ++i) {
        ASSERT_EQ(sender.take_due(now += resend_interval / 2).size(), i % 2);
    }
    sender.confirm(1'001, now);
    EXPECT_EQ(sender.unconfirmed(), 1'000);
}

TEST(UdpSockets, AnEndlessFloodCannotKeepAPollFromReturning) {
    UdpSocket socket = must(UdpSocket::open());
    const SocketAddress address = must(socket.bind({.port = 0}));
    const DatagramHandler send = socket.sender();
    for (int i = 0; i < 20; ++i) send(address, bytes_of("x"));
    // Each datagram that is read sends the next.
    int left = 10'000;
    const auto echo = [&](SocketAddress from, Bytes bytes) {
        if (--left > 0) send(from, bytes);
    };
    EXPECT_EQ(socket.poll(Duration{50}, echo, [] {}), datagrams_per_poll);
}

}  // namespace
}  // namespace vantage::net
