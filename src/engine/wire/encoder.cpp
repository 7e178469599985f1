// The layout of a message, in the codes of bits.hpp. packets.hpp describes the packets that carry it.
//
// 1. A flag for a full sync. Then a number: how many messages back the sync began, or else how many back the
//    acknowledged message is. A client whose latest message is older than that starts afresh if this is a sync, and
//    otherwise refuses it.
// 2. In a sync: the player, width, height and cell size as signed words, the origin as a position, and the declarations
//    of field_code.hpp.
// 3. A flag, and if it is set, the step as a long and the rate as a signed long. Otherwise the step is that of the
//    client's latest message, plus the last rate for each message since.
// 4. In a sync: `max_waiting_effects` as number(16), and the number of the first effect that this client is owed as a
//    long. Then, in every message, a flag, and if it is set, the list of effect_code.hpp. Otherwise the view's effects
//    stay as they are.
// 5. Three parts, each after a flag that says whether it is there. First, the player's value as a word, and 64
//    relations in 2 bits each. Second, a count of blips, and for each the gap in `y * width + x` as number(4). Third, a
//    count of pings, and for each its id as a word, its position, its sender as a signed word and its kind as a word.
// 6. A flag, and if it is set, the changes of mark_code.hpp.
// 7. Three sets of the rows of row_code.hpp. The first replaces rows of the visible plane, the second replaces rows of
//    the explored plane, and the third is added to the explored plane. Then whatever is visible becomes explored.
// 8. Two rosters of sighting_code.hpp: buildings and scenery, and then units and projectiles.
// 9. The backlog, as a number. If it is not 0, a flag for whether it includes a newcomer to the first roster.
//
// Version 1, which release 0.1.0 wrote, has no declarations of fields, no items 3 and 4, no flag in item 9, no ground
// facts and no projectiles.

#include <memory>
#include <optional>
#include <utility>

#include <vantage/wire.hpp>

#include "effect_encoder.hpp"
#include "fog_encoder.hpp"
#include "log_reader.hpp"
#include "mark_code.hpp"
#include "outbox.hpp"
#include "sighting_encoder.hpp"
#include "step_code.hpp"
#include "view_parts.hpp"

namespace vantage::wire {

struct Encoder::State {
    /// All that has been told to the client since a full sync began.
    struct Telling {
        Telling(const View& view, Sequence first_message)
            : viewpoint{view.player, view.grid},
              first{first_message},
              step{view.step, first},
              parts{first},
              fog{view.grid.size, first},
              sightings{view.fields.defs()} {}

        Viewpoint viewpoint;
        Sequence first;
        LogReader log;
        StepEncoder step;
        PartsEncoder parts;
        MarkEncoder marks;
        FogEncoder fog;
        SightingEncoder sightings;

        Result<> compare(const View& view, Recent acknowledged) {
            const Hints hints = log.hints_for(view);
            VANTAGE_TRY(PartsEncoder::check(view));
            VANTAGE_TRY(marks.compare(view, hints));
            VANTAGE_TRY(fog.compare(view, hints));
            return sightings.compare(view, hints, acknowledged);
        }
    };

    std::size_t max_updates;
    Outbox outbox;
    EffectEncoder effects;
    std::optional<Position> focus;
    std::optional<Telling> telling;
    std::vector<std::byte> message;
    EncodeStats stats;

    Result<> compare(const View& view);
    void add_message(const View& view);
};

/// It changes nothing that lasts unless the view is sound.
Result<> Encoder::State::compare(const View& view) {
    VANTAGE_TRY(outbox.check_numbers());
    const Viewpoint viewpoint{view.player, view.grid};
    VANTAGE_TRY(viewpoint.check());
    if (view.visible.size() != view.grid.size || view.explored.size() != view.grid.size) {
        return fail("the view's planes are not of its grid's size, {} by {}", view.grid.size.width,
                    view.grid.size.height);
    }
    if (telling && telling->viewpoint == viewpoint && telling->sightings.field_code().declares(view.fields.defs()))
        return telling->compare(view, outbox.acknowledged());

    Telling afresh{view, outbox.latest() + 1};
    VANTAGE_TRY(afresh.compare(view, outbox.acknowledged()));
    telling = std::move(afresh);
    return {};
}

void Encoder::State::add_message(const View& view) {
    const Sequence sequence = outbox.latest() + 1;
    const Sequence acknowledged = outbox.latest_acknowledged();
    const bool is_sync = acknowledged < telling->first;

    BitWriter out{message};
    out.make_room(16);
    out.flag(is_sync);
    out.number(sequence - (is_sync ? telling->first : acknowledged));
    if (is_sync) {
        telling->viewpoint.write(out);
        telling->sightings.field_code().write_declarations(out);
    }
    telling->step.write(out, view.step, sequence, acknowledged);

    const std::size_t before_effects = out.bit_count();
    stats.effects = effects.write(out, is_sync, sequence, acknowledged);
    stats.effect_bytes = (out.bit_count() - before_effects) / 8;
    telling->parts.write(out, view, sequence, acknowledged);
    telling->marks.write(out, view, sequence, acknowledged);

    const std::size_t before_fog = out.bit_count();
    telling->fog.write(out, view, sequence, acknowledged);
    const std::size_t before_sightings = out.bit_count();
    const Position middle = view.grid.centre_of({view.grid.size.width / 2, view.grid.size.height / 2});
    telling->sightings.write(out, view, {max_updates, focus.value_or(middle)}, stats);
    telling->log.move_to(view);

    stats.fog_bytes = (before_sightings - before_fog + 7) / 8;
    stats.entity_bytes = (out.bit_count() - before_sightings + 7) / 8;
    outbox.add(out.bytes());
}

Result<Encoder> Encoder::create(const EncoderDef& def) {
    if (def.max_updates < 2) {
        return fail("a cap of {} updates leaves no room for both a priority entity and an ordinary one",
                    def.max_updates);
    }
    if (def.max_packet_size < min_packet_size) {
        return fail("a packet needs at least {} bytes, not {}", min_packet_size, def.max_packet_size);
    }
    if (def.max_waiting_effects < 1 || def.max_waiting_effects > max_view_effects)
        return fail("from 1 to {} effects may wait, not {}", max_view_effects, def.max_waiting_effects);
    return Encoder{std::make_unique<State>(
        State{def.max_updates, Outbox{def.max_packet_size}, EffectEncoder{def.max_waiting_effects}})};
}

Encoder::Encoder(std::unique_ptr<State> state) : state_{std::move(state)} {}
Encoder::Encoder(Encoder&& other) noexcept = default;
Encoder& Encoder::operator=(Encoder&& other) noexcept = default;
Encoder::~Encoder() = default;

Result<std::span<const Packet>> Encoder::encode(const View& view) {
    State& state = *state_;
    const bool is_stalled = state.outbox.is_full();
    VANTAGE_TRY(state.effects.check(view));
    if (!is_stalled) VANTAGE_TRY(state.compare(view));
    state.effects.take(view, state.outbox.latest_acknowledged());
    state.stats = {.is_stalled = is_stalled};
    if (!is_stalled) state.add_message(view);

    const std::span packets = state.outbox.packets_to_send();
    for (const Packet packet : packets) state.stats.bytes += packet.size();
    return packets;
}

Result<> Encoder::queue_effects(const View& view) {
    VANTAGE_TRY(state_->effects.check(view));
    state_->effects.take(view, state_->outbox.latest_acknowledged());
    return {};
}

Result<> Encoder::acknowledge(Packet packet) {
    const Result<Acknowledgement> acknowledgement = read_acknowledgement(packet);
    VANTAGE_TRY(acknowledgement);
    return state_->outbox.acknowledge(*acknowledgement);
}

void Encoder::acknowledge_all() {
    cannot_fail(state_->outbox.acknowledge({.latest = state_->outbox.latest(), .applied = ~Recent{}}));
}

void Encoder::set_focus(Position focus) {
    state_->focus = focus;
}

void Encoder::restart() {
    state_->telling.reset();
    state_->effects.restart();
    state_->outbox.give_up();
}

const EncodeStats& Encoder::stats() const {
    return state_->stats;
}

}  // namespace vantage::wire
