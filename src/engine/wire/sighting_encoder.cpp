#include "sighting_encoder.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <tuple>
#include <utility>

#include "core/random.hpp"

namespace vantage::wire {
namespace {

/// Ordinary sightings keep one place in this many, however many have priority.
constexpr std::size_t reserved_share = 8;

std::uint64_t squared_distance(Position a, Position b) {
    const std::int64_t dx = (std::int64_t{a.x.raw()} - b.x.raw()) / Fixed::one;
    const std::int64_t dy = (std::int64_t{a.y.raw()} - b.y.raw()) / Fixed::one;
    return dx * dx + dy * dy;
}

/// Writes the fields of each update of one roster.
struct FieldWriter {
    const FieldCode& code;
    SetWriter& sets;
    const std::uint32_t* rows;
    const std::uint32_t* last_newcomer = code.blank();
    FieldContext context;

    void operator()(BitWriter& out, std::uint32_t place, Difference difference) {
        constexpr std::size_t most_bytes_for_two_sets = 64;
        const std::uint32_t* row = rows + place * code.stride();
        const FieldChange change = (difference.mask & newcomer_bit) != 0
                                       ? code.change_between(std::exchange(last_newcomer, row), row)
                                       : FieldChange{difference.values, difference.is_of_known};
        out.make_room(most_bytes_for_two_sets + 5 * code.stride() + most_bytes_for_an_update);
        code.write(out, sets, context, row, change);
    }
};

/// The writer is passed by value, so that it stays in registers.
VANTAGE_FLATTEN BitWriter write_roster(BitWriter out, Ledger& ledger, auto write_fields) {
    const auto& [removals, updates, used_bits] = ledger.cargo();
    out.make_room(most_bytes_for_an_update * (removals.size() + updates + 1));
    std::uint32_t last_id = 0;
    const auto gap_to = [&](SightingId id) {
        const auto number = static_cast<std::uint32_t>(id);
        return number - std::exchange(last_id, number) - 1;
    };
    out.number(static_cast<std::uint32_t>(removals.size()));
    for (const SightingId id : removals) out.number(gap_to(id));

    out.number(updates);
    if (updates == 0) return out;
    UpdateContext context{.shift = std::countr_zero(used_bits | 1U << 31)};
    out.bits(context.shift, 5);
    last_id = 0;
    const std::span sightings = ledger.sightings();
    const Roster roster = ledger.roster();
    const bool is_all_going = ledger.is_all_going();
    for (const PendingUpdate& pending : ledger.pending()) {
        if (pending.is_removal() || !(is_all_going || pending.is_going())) continue;
        const Difference difference = pending.older + pending.newer;
        write_update(out, context, gap_to(pending.id), sightings[pending.place],
                     displacement_of(roster, pending.id, pending.place), difference);
        write_fields(out, pending.place, difference);
    }
    return out;
}

Result<> check_rows(const View& view, std::size_t stride) {
    const std::size_t count = view.sightings.size();
    if (view.fields.words().size() != count * stride) {
        return fail("the view has {} sightings but {} rows of fields, and needs one whole row for each", count,
                    view.fields.size());
    }
    if (const std::size_t size = count * stride * sizeof(std::uint32_t); size > max_field_table_size) {
        return fail("the view's fields take {} bytes, and the wire carries at most {} MiB", size,
                    max_field_table_size >> 20);
    }
    return {};
}

}  // namespace

Listing SightingEncoder::listing_of(const View& view, Roster roster) const {
    const std::span all{view.sightings};
    if (roster == Roster::fixtures) return {all.first(fixture_count_), view.fields.words_of(0), code_.stride()};
    return {all.subspan(fixture_count_), view.fields.words_of(fixture_count_), code_.stride()};
}

Result<> SightingEncoder::compare(const View& view, const Hints& hints, Recent acknowledged) {
    const std::vector<Sighting>& sightings = view.sightings;
    if (sightings.size() > max_sightings) {
        return fail("the view has {} sightings, and the wire carries at most {}", sightings.size(), max_sightings);
    }
    VANTAGE_TRY(check_rows(view, code_.stride()));

    // An unknown kind counts as a fixture, whose ledger refuses it.
    const auto is_with_units = [](const Sighting& sighting) {
        return sighting.state.kind == EntityKind::unit || sighting.state.kind == EntityKind::projectile;
    };
    const auto units = hints.is_sound()
                           ? std::ranges::partition_point(sightings, std::not_fn(is_with_units))
                           : std::ranges::find_if_not(sightings.rbegin(), sightings.rend(), is_with_units).base();
    fixture_count_ = units - sightings.begin();
    VANTAGE_TRY(ledgers_[0].compare(listing_of(view, Roster::fixtures), code_, hints, acknowledged));
    return ledgers_[1].compare(listing_of(view, Roster::units), code_, hints, acknowledged);
}

/// An entity that changes kind is removed from one roster and added to the other. Its removal waits for that update,
/// so that the client is never without it.
void SightingEncoder::choose_removals() {
    for (std::size_t roster = 0; roster < ledgers_.size(); ++roster) {
        const std::span others = ledgers_[1 - roster].pending();
        for (PendingUpdate& pending : ledgers_[roster].pending()) {
            if (!pending.is_removal()) continue;
            const auto twin = std::ranges::lower_bound(others, pending.id, {}, &PendingUpdate::id);
            if (twin == others.end() || twin->id != pending.id || twin->is_removal() || twin->is_going())
                pending.mark_sent();
        }
    }
}

/// Those that have waited longest go first, and of those the nearest.
void SightingEncoder::defer_all_but(const Limits& limits) {
    ++rounds_;
    priority_.clear();
    ordinary_.clear();
    for (Ledger& ledger : ledgers_) {
        for (PendingUpdate& pending : ledger.pending()) {
            if (pending.is_removal()) continue;
            const Sighting& sighting = ledger.sightings()[pending.place];
            (sighting.is_priority ? priority_ : ordinary_)
                .push_back({&pending, squared_distance(sighting.state.position, limits.focus)});
        }
    }

    const auto send_first = [this](std::vector<Candidate>& candidates, std::size_t count) {
        const auto end = candidates.begin() + static_cast<std::ptrdiff_t>(std::min(count, candidates.size()));
        std::ranges::nth_element(candidates, end, {}, [](const Candidate& candidate) {
            const PendingUpdate& pending = *candidate.pending;
            return std::tuple{-static_cast<std::int64_t>(pending.age), candidate.distance, pending.id, pending.place};
        });
        std::for_each(candidates.begin(), end, [this](const Candidate& candidate) {
            // A steady rotation can fall into step with losses that recur, so what was lost may get a second turn.
            PendingUpdate& pending = *candidate.pending;
            const std::uint32_t age = pending.age;
            pending.mark_sent();
            if (pending.was_lost && Random{rounds_ << 32 | static_cast<std::uint32_t>(pending.id)}.one_in(2))
                pending.age = age + 1;
        });
        std::for_each(end, candidates.end(), [](const Candidate& candidate) { ++candidate.pending->age; });
    };
    const std::size_t reserved =
        std::min(ordinary_.size(), std::max<std::size_t>(limits.max_updates / reserved_share, 1));
    const std::size_t for_priority = std::min(priority_.size(), limits.max_updates - reserved);
    send_first(priority_, for_priority);
    send_first(ordinary_, limits.max_updates - for_priority);
    choose_removals();
    for (Ledger& ledger : ledgers_) ledger.keep_only_chosen();
}

void SightingEncoder::write(BitWriter& out, const View& view, const Limits& limits, EncodeStats& stats) {
    for (Ledger& ledger : ledgers_) ledger.update(listing_of(view, ledger.roster()));
    const std::size_t owed = ledgers_[0].cargo().updates + ledgers_[1].cargo().updates;
    if (ledgers_[0].pending().size() + ledgers_[1].pending().size() > limits.max_updates) defer_all_but(limits);

    for (Ledger& ledger : ledgers_) {
        const auto no_fields = [](BitWriter& /*out*/, std::uint32_t /*place*/, Difference /*difference*/) {};
        out = code_.stride() != 0 ? write_roster(out, ledger, FieldWriter{code_, sets_, ledger.rows()})
                                  : write_roster(out, ledger, no_fields);
        stats.removals += ledger.cargo().removals.size();
        stats.updates += ledger.cargo().updates;
    }
    stats.deferred = owed - stats.updates;
    out.make_room(16);
    out.number(static_cast<std::uint32_t>(stats.deferred));
    if (stats.deferred == 0) return;
    out.flag(std::ranges::any_of(ledgers_[0].pending(), [](const PendingUpdate& pending) {
        return !pending.is_removal() && !pending.is_going() &&
               ((pending.older + pending.newer).mask & newcomer_bit) != 0;
    }));
}

}  // namespace vantage::wire
