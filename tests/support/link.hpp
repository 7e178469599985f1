#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include <vantage/wire.hpp>

#include "core/random.hpp"
#include "must.hpp"

namespace vantage {

using PacketBytes = std::vector<std::byte>;

/// What a simulated network does to packets, each way.
struct Weather {
    int loss_percent = 0;
    int duplication_percent = 0;
    int delay = 0;   ///< Steps.
    int jitter = 0;  ///< Up to so many more, which reorders them.
    std::uint64_t seed = 1;
};

inline constexpr Weather storm{.loss_percent = 20, .duplication_percent = 20, .delay = 1, .jitter = 3};

/// An encoder and a decoder, and the network between them.
class Link {
public:
    explicit Link(const wire::EncoderDef& def = {}, const Weather& initial = {})
        : encoder{must(wire::Encoder::create(def))}, weather{initial}, random_{initial.seed} {}

    wire::Encoder encoder;
    wire::Decoder decoder;
    Weather weather;

    /// Encodes a view, and delivers what is due each way. Returns the packets that the server sent.
    std::vector<PacketBytes> step(const View& view) {
        std::vector<PacketBytes> sent;
        for (const wire::Packet packet : must(encoder.encode(view))) {
            sent.emplace_back(packet.begin(), packet.end());
            post(packet, to_client_);
        }
        const std::vector<PacketBytes> arrivals = collect(to_client_);
        for (const PacketBytes& packet : arrivals) must(decoder.receive(packet));
        if (!arrivals.empty()) post(decoder.acknowledgement(), to_server_);
        for (const PacketBytes& packet : collect(to_server_)) must(encoder.acknowledge(packet));
        ++now_;
        return sent;
    }

    /// Sends one view until the client has it, and returns how many steps that took, or `patience` if it never does.
    int settle(const View& view, int patience = 1000) {
        int steps = 0;
        for (; steps < patience && decoder.view() != view; ++steps) step(view);
        return steps;
    }

private:
    /// By the step when each is due, and then at random if there is jitter.
    using Queue = std::multimap<std::pair<int, int>, PacketBytes>;

    void post(wire::Packet packet, Queue& queue) {
        if (random_.below(100) < weather.loss_percent) return;
        for (int copies = random_.below(100) < weather.duplication_percent ? 2 : 1; copies > 0; --copies) {
            const int due = now_ + weather.delay + random_.between(0, weather.jitter);
            queue.insert({{due, random_.between(0, 100 * weather.jitter)}, {packet.begin(), packet.end()}});
        }
    }

    std::vector<PacketBytes> collect(Queue& queue) const {
        std::vector<PacketBytes> due;
        while (!queue.empty() && queue.begin()->first.first <= now_)
            due.push_back(queue.extract(queue.begin()).mapped());
        return due;
    }

    Random random_;
    Queue to_client_;
    Queue to_server_;
    int now_ = 0;
};

}  // namespace vantage
