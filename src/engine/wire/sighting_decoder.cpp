#include "sighting_decoder.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include <vantage/wire.hpp>

namespace vantage::wire {
namespace {

SightingId id_of(const Entry& entry) {
    return entry.sighting.id;
}

std::uint32_t place_sent_for(const Entry& fixture) {
    return static_cast<std::uint32_t>(id_of(fixture)) - fixture.displacement;
}

/// Calls `visit(id, entry)` for each id of a list. The entry is null if there is none with that id.
void read_ids(BitReader& in, std::uint32_t count, std::span<const Entry> entries, auto visit) {
    std::uint64_t number = 0;
    for (auto entry = entries.begin(); count > 0; --count) {
        number += std::uint64_t{in.number()} + 1;
        if (!in.require(number >> 32 == 0, "an id is too large")) return;
        const SightingId id{static_cast<std::uint32_t>(number)};

        // Where most are changing, it is the very next.
        const auto is_behind = [&] { return entry != entries.end() && id_of(*entry) < id; };
        if (is_behind()) ++entry;
        if (is_behind()) entry = std::ranges::lower_bound(entry, entries.end(), id, {}, id_of);
        visit(id, entry != entries.end() && id_of(*entry) == id ? &*entry : nullptr);
    }
}

Sighting as_it_left(const Entry& entry, std::span<const SightingId> deaths) {
    Sighting sighting = entry.sighting;
    if (entry.has_died || std::ranges::binary_search(deaths, sighting.id)) sighting.state.is_dead = true;
    return sighting;
}

}  // namespace

bool SightingDecoder::has_room_for(std::size_t sightings) const {
    return sightings <= max_sightings && sightings * code_.stride() * sizeof(std::uint32_t) <= max_field_table_size;
}

const std::uint32_t* SightingDecoder::row_of(const Entry& entry, const View& view) const {
    if ((entry.place & staged_bit) == 0) return view.fields.words_of(entry.place);
    return &staged_rows_[(entry.place & ~staged_bit) * code_.stride()];
}

/// Stages a changed copy of the row of `base`, or of a blank row if that is null. Returns its place.
std::uint32_t SightingDecoder::read_row(BitReader& in, FieldContext& context, const View& view, const Entry* base) {
    const std::size_t start = staged_rows_.size();
    staged_rows_.resize(start + code_.stride());
    if (base != nullptr) std::copy_n(row_of(*base, view), code_.stride(), &staged_rows_[start]);
    code_.read(in, context, &staged_rows_[start]);
    return staged_bit | static_cast<std::uint32_t>(start / code_.stride());
}

void SightingDecoder::read_list(BitReader& in, const View& view, Roster roster) {
    List& list = roster == Roster::fixtures ? fixtures_ : units_;
    list.removals.clear();
    list.updates.clear();
    list.updated.clear();
    list.newcomers.clear();
    const auto index_of = [&](const Entry* held) { return static_cast<std::uint32_t>(held - list.entries.data()); };

    // A removal is repeated until it is acknowledged, so its sighting may be gone already.
    read_ids(in, in.number(), list.entries, [&](SightingId /*id*/, const Entry* held) {
        if (held != nullptr) list.removals.push_back(index_of(held));
    });

    const std::uint32_t count = in.number();
    const std::size_t earlier = roster == Roster::units ? fixtures_.updates.size() : 0;
    if (count == 0 || !in.require(has_room_for(earlier + count), "it has too many sightings")) return;
    UpdateContext context{.shift = static_cast<int>(in.bits(5))};
    if (version_ == 1) context.last_kind = EntityKind::scenery;
    FieldContext field_context;
    std::optional<Entry> last_newcomer;
    read_ids(in, count, list.entries, [&](SightingId id, const Entry* held) {
        Entry& entry = list.updates.emplace_back(read_update(in, context, id, held));
        entry.has_died = false;
        if (code_.stride() != 0) {
            const bool is_newcomer = (context.mask & newcomer_bit) != 0;
            const Entry* newcomer = last_newcomer ? &*last_newcomer : nullptr;
            entry.place = read_row(in, field_context, view, is_newcomer ? newcomer : held);
            if (is_newcomer) last_newcomer = entry;
        }
        in.require(is_fixture(entry.sighting.state.kind) == (roster == Roster::fixtures),
                   "a sighting is listed under the wrong kind");
        list.updated.push_back(held == nullptr ? not_held : index_of(held));
        if (held == nullptr) return list.newcomers.push_back(id);
        in.require(!std::ranges::binary_search(list.removals, index_of(held)),
                   "a sighting is both changed and removed");
    });
}

void SightingDecoder::List::merge() {
    const std::size_t held = entries.size();
    for (std::size_t i = 0; i < updates.size(); ++i)
        (updated[i] == not_held ? entries.emplace_back() : entries[updated[i]]) = updates[i];

    auto kept = removals.empty() ? entries.end() : entries.begin() + removals.front();
    for (std::size_t i = 0; i < removals.size(); ++i) {
        const auto next = i + 1 < removals.size() ? entries.begin() + removals[i + 1] : entries.end();
        kept = std::copy(entries.begin() + removals[i] + 1, next, kept);
    }
    entries.erase(kept, entries.end());

    // Newcomers have the highest ids, unless some had to wait.
    const auto first_added = entries.begin() + static_cast<std::ptrdiff_t>(held - removals.size());
    if (first_added == entries.begin() || first_added == entries.end() || id_of(first_added[-1]) < id_of(*first_added))
        return;
    std::ranges::inplace_merge(entries, first_added, {}, id_of);
}

void SightingDecoder::read(BitReader& in, const View& view) {
    staged_rows_.clear();
    for (const Roster roster : rosters) read_list(in, view, roster);
    next_backlog_ = in.number();
    will_lack_fixtures_ = version_ > 1 && next_backlog_ > 0 && in.flag();
    in.require(has_room_for(fixtures_.next_size() + units_.next_size()), "it has too many sightings");
}

/// Whether the fixtures that arrive or move fill exactly the places that are free, so that no other need move.
bool SightingDecoder::can_update_fixtures_in_place() {
    const auto& [entries, removals, updates, updated, newcomers] = fixtures_;
    vacated_.clear();
    claimed_.clear();
    for (const std::uint32_t index : removals) vacated_.push_back(entries[index].place);
    for (std::size_t i = 0; i < updates.size(); ++i) {
        if (updated[i] != not_held) {
            if (entries[updated[i]].displacement == updates[i].displacement) continue;
            vacated_.push_back(entries[updated[i]].place);
        }
        claimed_.push_back(place_sent_for(updates[i]));
    }
    if (!are_places_exact_) return vacated_.empty() && claimed_.empty();

    const std::size_t size = fixtures_.next_size();
    std::erase_if(vacated_, [&](std::uint32_t place) { return place >= size; });
    for (std::size_t place = entries.size(); place < size; ++place)
        vacated_.push_back(static_cast<std::uint32_t>(place));
    std::ranges::sort(vacated_);
    std::ranges::sort(claimed_);
    return vacated_ == claimed_;
}

void SightingDecoder::assign_fixture_places() {
    for (std::size_t i = 0; i < fixtures_.updates.size(); ++i) {
        Entry& update = fixtures_.updates[i];
        update.place = are_places_exact_ ? place_sent_for(update) : fixtures_.entries[fixtures_.updated[i]].place;
    }
}

/// The fixtures are read first, so their rows are the first that were staged.
void SightingDecoder::update_fixtures_in_place(View& view) const {
    const std::uint32_t* row = staged_rows_.data();
    for (const Entry& update : fixtures_.updates) {
        view.sightings[update.place] = update.sighting;
        std::copy_n(row, code_.stride(), view.fields.words_of(update.place));
        row += code_.stride();
    }
}

/// Its fields are set aside, since the view's rows are still needed where they were.
void SightingDecoder::append(Entry& entry, View& view) {
    if (code_.stride() != 0) {
        const std::uint32_t* row = row_of(entry, view);
        moved_rows_.insert(moved_rows_.end(), row, row + code_.stride());
    }
    entry.place = static_cast<std::uint32_t>(view.sightings.size());
    view.sightings.push_back(entry.sighting);
}

/// While there is a backlog some places are stale or empty, so they only give an order.
void SightingDecoder::order_fixtures(View& view) {
    std::vector<Entry>& entries = fixtures_.entries;
    order_.resize(entries.size());
    for (std::size_t index = 0; index < entries.size(); ++index)
        order_[index] = std::uint64_t{place_sent_for(entries[index])} << 32 | index;
    std::ranges::sort(order_);

    view.sightings.clear();
    for (const std::uint64_t key : order_) append(entries[low_bits(key, 32)], view);
    are_places_exact_ =
        std::ranges::all_of(entries, [](const Entry& entry) { return entry.place == place_sent_for(entry); });
}

void SightingDecoder::apply(View& view, std::span<const SightingId> deaths, Turnover& turnover) {
    const std::array lists{&fixtures_, &units_};
    for (const List* list : lists) {
        for (const std::uint32_t index : list->removals) turnover.leave(as_it_left(list->entries[index], deaths));
    }
    for (const List* list : lists) {
        for (const SightingId id : list->newcomers) turnover.enter(id);
    }

    moved_rows_.clear();
    const bool is_in_place = can_update_fixtures_in_place();
    if (is_in_place) assign_fixture_places();
    fixtures_.merge();
    is_in_place ? view.sightings.resize(fixtures_.entries.size()) : order_fixtures(view);
    units_.merge();
    for (Entry& entry : units_.entries) append(entry, view);
    view.fields.resize(view.sightings.size());
    std::ranges::copy_backward(moved_rows_, view.fields.words().end());
    if (is_in_place) update_fixtures_in_place(view);  // Only now, since they may take the rows that units had.
    backlog_ = next_backlog_;

    for (const SightingId id : deaths) {
        for (List* list : lists) {
            const auto entry = std::ranges::lower_bound(list->entries, id, {}, id_of);
            if (entry != list->entries.end() && id_of(*entry) == id) entry->has_died = true;
        }
    }
}

void SightingDecoder::abandon(std::span<const SightingId> deaths, Turnover& turnover) const {
    for (const List* list : {&fixtures_, &units_}) {
        for (const Entry& entry : list->entries) turnover.leave(as_it_left(entry, deaths));
    }
}

}  // namespace vantage::wire
