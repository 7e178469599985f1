#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include <vantage/result.hpp>
#include <vantage/view.hpp>

// A View to bytes and back, over any transport. Packets may be lost, repeated and reordered. docs/wire.md is the guide.

namespace vantage::wire {

inline constexpr int version = 1;

inline constexpr std::size_t min_packet_size = 64;
inline constexpr std::size_t max_acknowledgement_size = 512;
inline constexpr std::size_t max_sightings = 1 << 20;  ///< In one view.

using Packet = std::span<const std::byte>;

struct EncoderDef {
    std::size_t max_updates = 1024;      ///< Entities in one message, from 2. Removals do not count.
    std::size_t max_packet_size = 1200;  ///< Bytes, from min_packet_size. A longer message goes as several packets.
};

/// What the last call to encode() did.
struct EncodeStats {
    std::size_t updates = 0;   ///< Entities that were sent.
    std::size_t removals = 0;  ///< Entities that the client was told to drop.
    std::size_t deferred = 0;  ///< Entities that had something to send, and must wait for a later message.
    std::size_t fog_bytes = 0;
    std::size_t entity_bytes = 0;
    std::size_t bytes = 0;    ///< Of all the packets, those sent again included.
    bool is_stalled = false;  ///< The client is too far behind, so the view was not read and nothing new was sent.
};

/// The server's end, one for each client. Its bytes depend on nothing but the views, the focus and the
/// acknowledgements that it is given. Encoders share nothing and only read a view, so each can have a thread.
class Encoder {
public:
    static Result<Encoder> create(const EncoderDef& def = {});

    Encoder(Encoder&& other) noexcept;
    Encoder& operator=(Encoder&& other) noexcept;
    ~Encoder();

    /// The packets to send now; call it once a step. They last until the next call. The first view is sent in full, and
    /// so is one of another player or grid than the last.
    Result<std::span<const Packet>> encode(const View& view);

    /// Takes what Decoder::acknowledgement() gave.
    Result<> acknowledge(Packet packet);

    /// In place of acknowledgements, for a transport that loses nothing.
    void acknowledge_all();

    /// Where the player is looking. When a message is full, entities near it go first.
    void set_focus(Position focus);

    /// Sends the next view in full, for a client that has a new Decoder.
    void restart();

    const EncodeStats& stats() const;

private:
    struct State;
    explicit Encoder(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

/// The client's end. It trusts nothing that it is given. Use it from one thread at a time.
class Decoder {
public:
    Decoder();
    Decoder(Decoder&& other) noexcept;
    Decoder& operator=(Decoder&& other) noexcept;
    ~Decoder();

    /// Returns whether the packet completed a message, and so brought the view up to date. One that is repeated or late
    /// does nothing. An error leaves the view as it was.
    Result<bool> receive(Packet packet);

    /// Send it to the server after each batch of packets. It lasts until the next call.
    Packet acknowledgement();

    /// It has no cells until the first message. The reference lasts as long as the decoder.
    const View& view() const;

    /// How many entities the last message left out. With none, the view is exactly the one that the server encoded.
    std::size_t backlog() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace vantage::wire
