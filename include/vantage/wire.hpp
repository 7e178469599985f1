/// @file
/// Encodes a View as packets and decodes it again, over any transport. Link `vantage::wire`.

#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include <vantage/result.hpp>
#include <vantage/view.hpp>

namespace vantage::wire {

inline constexpr int version = 2;  ///< The version of the packet format. A Decoder also reads version 1.

inline constexpr std::size_t min_packet_size = 64;  ///< The lowest legal EncoderDef::max_packet_size, in bytes.
inline constexpr std::size_t max_acknowledgement_size = 512;  ///< The longest acknowledgement, in bytes.
inline constexpr std::size_t max_sightings = 1 << 20;         ///< The most sightings in one view.
inline constexpr std::size_t max_ground_facts = 1 << 22;      ///< The most ground facts in one view.

/// The most bytes of fields in one view, counting 8 more for each sighting.
inline constexpr std::size_t max_field_table_size = 64 << 20;

/// The most effects in one view, and the highest EncoderDef::max_waiting_effects.
inline constexpr std::size_t max_view_effects = 1 << 18;

/// The bytes of one packet. The transport must keep the boundaries between packets.
using Packet = std::span<const std::byte>;

/// Settings for Encoder::create().
struct EncoderDef {
    /// The most entities that one message updates; at least 2. It does not limit how many the client holds.
    ///
    /// Removals are always sent, and do not count. Sightings with `is_priority` come next. Ordinary sightings get the
    /// rest of the message, and at least an eighth of it if they need that. Within each class, the entities that have
    /// waited longest go first, and among those the nearest to Encoder::set_focus(). An entity that is left out stays
    /// as the client last had it. Fog, blips, pings, effects and marks never wait. Ground facts wait only while the
    /// client lacks a building or scenery, so that it never knows a place without what stands there.
    std::size_t max_updates = 1024;

    std::size_t max_packet_size = 1200;  ///< In bytes; at least min_packet_size. Longer messages are split.

    /// How many effects may wait for an acknowledgement, and how many may wait for Decoder::take_events(); from 1 to
    /// max_view_effects. Beyond this the oldest expire, but the effects of the latest view never do. The default covers
    /// an outage of 10 seconds at 30 steps a second and 200 effects a step.
    std::size_t max_waiting_effects = 65'536;
};

/// Statistics for the last call to Encoder::encode().
struct EncodeStats {
    std::size_t updates = 0;       ///< Entities that were sent.
    std::size_t removals = 0;      ///< Entities that the client was told to drop.
    std::size_t deferred = 0;      ///< Entities whose changes must wait for a later message.
    std::size_t fog_bytes = 0;     ///< The size of the fog in the message.
    std::size_t entity_bytes = 0;  ///< The size of the entities in the message.
    std::size_t bytes = 0;         ///< The total size of the packets, including retransmissions.
    bool is_stalled = false;       ///< The client is too far behind, so nothing new was sent. The view's effects wait.
    std::size_t effects = 0;       ///< Effects that were sent, including those that are sent again.
    std::size_t effect_bytes = 0;  ///< The size of the effects in the message.
};

/// The server's end of the wire format. Create one encoder for each client. Its output depends only on the views, the
/// focus and the acknowledgements that it is given. Encoders share no state and only read their views, so each can run
/// on its own thread. docs/guides/multiplayer.md is the guide.
///
/// Packets may be lost, duplicated and reordered. Each message holds everything that changed since the last
/// acknowledged one, so the next message makes up for a lost one. A message that is longer than a packet is sent in
/// chunks, and the client asks again for the chunks that it missed. Once 30 messages or 256 KiB are unacknowledged, the
/// encoder *stalls*: it keeps each view's effects and sends nothing new, until the client catches up.
///
/// Packets have a checksum against accidents. Encryption and authentication are the job of the transport, as in
/// net::Server.
class Encoder {
public:
    /// Creates an encoder. Fails if a setting is out of range.
    static Result<Encoder> create(const EncoderDef& def = {});

    Encoder(Encoder&& other) noexcept;
    Encoder& operator=(Encoder&& other) noexcept;
    ~Encoder();

    /// Returns the packets to send now; call it once per step. The packets are valid until the next non-const call on
    /// this encoder. The first view is sent in full, and so is a view whose player, grid or declared fields differ from
    /// the previous one.
    ///
    /// Fails for a view that breaks the rules of View, such as one with units or marks out of order, or that exceeds a
    /// limit. It also fails after about 4 billion messages, and then you need a new encoder and decoder.
    ///
    /// Pass the World's own view and not a copy. The bytes are the same, but a copy must be compared in full. If you
    /// fill in a view yourself, advance View::step, and remove a building by moving the last building into its place,
    /// since each building that changes its place costs an update.
    ///
    /// **Effects** are repeated in every message until one is acknowledged. View::step tells new effects from old ones:
    ///
    /// - If you encode the same step again, its effects are not repeated, and it is an error if they have changed.
    /// - If you skip steps without calling queue_effects(), their effects are counted in Events::expired when the next
    ///   effect arrives.
    /// - If you roll back to an earlier step, the effects of each step that you encode are new, even if they were sent
    ///   before. If you then replay up to the step that you last encoded, pass a replayed step to queue_effects(), or
    ///   take another step, before you encode.
    /// - If you switch to another player's view, its effects are new. Waiting effects of the old view still arrive, but
    ///   without their `subject`, `source` and `target`.
    Result<std::span<const Packet>> encode(const View& view);

    /// Keeps a view's effects for the next encode(). A host that sends less often than it steps calls this for each
    /// step in between. Fails as encode() would for those effects.
    Result<> queue_effects(const View& view);

    /// Processes a packet from Decoder::acknowledgement(). Fails if it is corrupt or refers to a message that was never
    /// sent.
    Result<> acknowledge(Packet packet);

    /// Marks every message so far as received. On a reliable transport, call this instead of acknowledge().
    void acknowledge_all();

    /// Sets where the player is looking. When a message is full, the entities that have waited longest are sent first,
    /// and among those the nearest to the focus. Defaults to the centre of the grid.
    void set_focus(Position focus);

    /// Sends the next view in full, for a client that has a new Decoder. Effects from before that view are dropped. You
    /// can create a new encoder instead, but then the transport must not deliver the old encoder's packets.
    void restart();

    /// Statistics for the last encode(). The reference is valid for the lifetime of the encoder.
    const EncodeStats& stats() const;

private:
    struct State;
    explicit Encoder(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

/// What has happened in a client's view since the last call to Decoder::take_events(). A client's view can skip steps,
/// so this is the only reliable source of effects. An entity that enters and leaves between two calls is in neither
/// list.
struct Events {
    std::vector<SightingId> entered;  ///< Sightings that are in the view now and were not before, by rising id.

    /// Sightings that were in the view and are not now, as the client last had them. `state.is_dead` tells an entity
    /// that was seen to die from one that went out of sight. When the view's player changes, every sighting
    /// leaves and every new one enters, so handle `left` before `entered`.
    std::vector<Sighting> left;

    /// The new effects, in order. Each effect is reported exactly once, or is counted in `expired`. After an outage,
    /// use Effect::step to skip effects that are too old to show. An effect may refer to a sighting that the client
    /// does not have.
    std::vector<Effect> effects;

    std::uint64_t expired = 0;  ///< Effects that were lost, because too many waited or the host skipped their steps.
};

/// The client's end of the wire format. It validates every packet, so its input need not be trusted. It keeps up to 256
/// MiB of unfinished messages, and then drops the oldest. Use it from one thread at a time.
class Decoder {
public:
    Decoder();
    Decoder(Decoder&& other) noexcept;
    Decoder& operator=(Decoder&& other) noexcept;
    ~Decoder();

    /// Processes one packet. Returns true if the packet completed a message and so updated the view. Duplicate and late
    /// packets are ignored. Fails for a corrupt or invalid packet, which leaves the view unchanged.
    Result<bool> receive(Packet packet);

    /// The packet to send to the server after each batch of received packets. It is valid until the next call to
    /// acknowledgement().
    Packet acknowledgement();

    /// The decoded view, which has no cells until the first message arrives. The reference is valid for the lifetime of
    /// the decoder.
    const View& view() const;

    /// Returns the events since the previous call, or since the start. Call it once for each frame. The reference is
    /// valid until the next call.
    const Events& take_events();

    /// How many entities the last message deferred. If it is 0, the view is exactly the one that the server encoded.
    /// Otherwise a field may refer to a sighting that View::find() does not have.
    std::size_t backlog() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace vantage::wire
