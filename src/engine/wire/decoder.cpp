#include <optional>
#include <utility>

#include <vantage/wire.hpp>

#include "assembler.hpp"
#include "effect_decoder.hpp"
#include "fog_decoder.hpp"
#include "mark_code.hpp"
#include "sighting_decoder.hpp"
#include "step_code.hpp"
#include "view_parts.hpp"

namespace vantage::wire {
namespace {

/// What a message builds on.
struct Basis {
    bool is_sync = false;
    Viewpoint viewpoint;
    std::optional<SightingDecoder> afresh;  ///< Given if the client is to drop the view that it has.
};

}  // namespace

struct Decoder::State {
    View view;
    Sequence latest = 0;
    Recent applied = 0;
    int answer_version = version;
    Pace pace;
    Assembler assembler;
    EffectDecoder effects;
    PartsDecoder parts;
    MarkDecoder marks;
    FogDecoder fog;
    SightingDecoder sightings;
    Turnover turnover;
    Events events;
    std::vector<std::byte> acknowledgement;

    Result<Basis> read_basis(BitReader& in, Sequence sequence, int format_version) const;
    Result<> apply(Sequence sequence, int format_version, std::span<const std::byte> message);
    void apply_what_was_read(Basis& basis, bool has_effects);
};

Result<Basis> Decoder::State::read_basis(BitReader& in, Sequence sequence, int format_version) const {
    const bool is_sync = in.flag();
    const Sequence distance = in.number();
    const Viewpoint held{view.player, view.grid};
    Basis basis{is_sync, is_sync ? Viewpoint::read(in) : held};
    if (!in.require(distance < sequence, "it builds on a message before the first")) return fail(in.finish().error());

    // A sync is repeated until it is acknowledged, and only the first to arrive starts afresh.
    const Sequence base = sequence - distance;
    const bool starts_afresh = latest < base;
    if (starts_afresh && !is_sync) {
        return fail(
            "it builds on message {}, which this client does not have; a new Decoder needs a new or restarted "
            "Encoder",
            base);
    }
    VANTAGE_TRY(basis.viewpoint.check());
    Result<FieldCode> code = is_sync && format_version > 1 ? FieldCode::read_declarations(in) : FieldCode{};
    VANTAGE_TRY(code);

    if (starts_afresh) {
        basis.afresh.emplace(format_version, std::move(*code));
    } else {
        in.require(basis.viewpoint == held, "it changes the player or the grid within a sync");
        in.require(format_version == sightings.format_version(), "it changes the version within a sync");
        in.require(!is_sync || code->declares(view.fields.defs()), "it changes the fields within a sync");
    }
    return basis;
}

/// The whole message is read and checked before the view is touched.
Result<> Decoder::State::apply(Sequence sequence, int format_version, std::span<const std::byte> message) {
    BitReader in{message};
    Result<Basis> basis = read_basis(in, sequence, format_version);
    VANTAGE_TRY(basis);

    const bool has_steps = format_version > 1;
    const Pace next_pace = has_steps ? pace.read_next(in, sequence - latest) : Pace{};
    if (has_steps) effects.read(in, basis->is_sync, next_pace.step);
    parts.read(in, basis->viewpoint.grid.size);
    marks.read(in, basis->afresh ? nullptr : &view, format_version);
    fog.read(in, basis->viewpoint.grid.size);
    (basis->afresh ? *basis->afresh : sightings).read(in, view);
    VANTAGE_TRY(in.finish());

    pace = next_pace;
    apply_what_was_read(*basis, has_steps);
    applied = aged(applied, sequence - latest) | 1;
    latest = sequence;
    assembler.forget_up_to(latest);
    return {};
}

void Decoder::State::apply_what_was_read(Basis& basis, bool has_effects) {
    const bool changes_viewer = basis.viewpoint.player != view.player;
    if (basis.afresh) {
        view = View{basis.viewpoint.player, basis.viewpoint.grid};
        fog.start_afresh(view.grid.size);
        view.fields = basis.afresh->field_code().table();
    }
    view.step = pace.step;
    const std::span<const SightingId> deaths = has_effects ? effects.apply(view) : std::span<const SightingId>{};
    if (basis.afresh) {
        sightings.abandon(changes_viewer ? deaths.first(0) : deaths, turnover);
        if (changes_viewer) turnover.change_viewer();
        sightings = std::move(*basis.afresh);
    }
    parts.apply(view);
    marks.apply(view, sightings.will_lack_fixtures());
    fog.apply(view);
    sightings.apply(view, deaths, turnover);
}

Decoder::Decoder() : state_{std::make_unique<State>()} {}
Decoder::Decoder(Decoder&& other) noexcept = default;
Decoder& Decoder::operator=(Decoder&& other) noexcept = default;
Decoder::~Decoder() = default;

Result<bool> Decoder::receive(Packet packet) {
    const Result<Chunk> chunk = read_chunk(packet);
    VANTAGE_TRY(chunk);
    if (chunk->sequence <= state_->latest) return false;

    const auto message = state_->assembler.add(*chunk);
    VANTAGE_TRY(message);
    if (*message) {
        const Result<> applied = state_->apply(chunk->sequence, chunk->format_version, **message);
        if (!applied) return fail(applied.error().within(fmt::format("message {}", chunk->sequence)));
    }
    state_->answer_version = chunk->format_version;
    return message->has_value();
}

Packet Decoder::acknowledgement() {
    Acknowledgement acknowledgement{
        .latest = state_->latest, .applied = state_->applied, .format_version = state_->answer_version};
    state_->assembler.list_missing(acknowledgement);
    write_acknowledgement(acknowledgement, state_->acknowledgement);
    return state_->acknowledgement;
}

const View& Decoder::view() const {
    return state_->view;
}

const Events& Decoder::take_events() {
    state_->turnover.take(state_->events);
    state_->effects.take(state_->events);
    return state_->events;
}

std::size_t Decoder::backlog() const {
    return state_->sightings.backlog();
}

}  // namespace vantage::wire
