#include "mark_code.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include <vantage/wire.hpp>

#include "view_parts.hpp"

namespace vantage::wire {
namespace {

constexpr std::size_t room_for_a_mark = 64 + 16 * max_route_points;

// A tint goes inverted, so that white is short.
void write_mark(BitWriter& out, const Icon& icon) {
    write_position(out, icon.position);
    out.word(icon.picture);
    out.word(~std::bit_cast<std::uint32_t>(icon.tint));
}

void read_mark(BitReader& in, Icon& icon) {
    icon = {icon.id, read_position(in), in.word(), std::bit_cast<Color>(~in.word())};
}

void write_mark(BitWriter& out, const Route& route) {
    out.word(zigzag(route.owner));
    out.word(route.kind);
    out.number(static_cast<std::uint32_t>(route.points.size()));
    for (const Position point : route.points) write_position(out, point);
}

void read_mark(BitReader& in, Route& route) {
    route.owner = unzigzag(in.word());
    route.kind = in.word();
    const std::uint32_t count = in.number();
    route.points.resize(in.require(count <= max_route_points, "a route has too many points") ? count : 0);
    for (Position& point : route.points) point = read_position(in);
}

void write_mark(BitWriter& out, const Camp& camp) {
    write_position(out, camp.position);
    out.word(camp.strength);
}

void read_mark(BitReader& in, Camp& camp) {
    camp = {camp.id, read_position(in), in.word()};
}

void write_mark(BitWriter& out, const GroundFact& fact) {
    out.long_number(fact.value);
}

void read_mark(BitReader& in, GroundFact& fact) {
    fact.value = in.long_number();
    in.require(fact.value != 0, "a ground fact has the value 0");
}

/// How the marks of one kind are numbered.
template <class Mark>
struct Numbering {
    using Id = std::uint32_t;
    static constexpr auto id = &Mark::id;
    static constexpr Id first = 1;
    static constexpr std::size_t most = max_marks;

    static void write_gap(BitWriter& out, std::uint64_t gap) { out.number(static_cast<Id>(gap)); }
    static std::uint64_t read_gap(BitReader& in) { return in.number(); }
};

template <>
struct Numbering<GroundFact> {
    using Id = std::uint64_t;
    static constexpr auto id = &GroundFact::key;
    static constexpr Id first = 0;
    static constexpr std::size_t most = max_ground_facts;

    static void write_gap(BitWriter& out, std::uint64_t gap) { out.long_number(gap); }
    static std::uint64_t read_gap(BitReader& in) { return in.long_number(); }
};

template <class Mark>
std::uint64_t number_of(const Mark& mark) {
    return mark.*Numbering<Mark>::id;
}

/// The list is by rising id. Null if it has no such mark.
template <class Mark>
const Mark* find_mark(const std::vector<Mark>& marks, std::uint64_t id) {
    const auto found = std::ranges::lower_bound(marks, id, {}, number_of<Mark>);
    return found != marks.end() && number_of(*found) == id ? &*found : nullptr;
}

}  // namespace

template <class Mark>
Result<> MarkEncoder::List<Mark>::compare(const std::vector<Mark>& marks, std::string_view noun) {
    has_changed = marks != told;
    if (!has_changed) return {};
    using Ids = Numbering<Mark>;
    if (marks.size() > Ids::most) return fail("the view has {} {}s, and may have {}", marks.size(), noun, Ids::most);

    for (std::size_t i = 0; i < marks.size(); ++i) {
        const std::uint64_t id = number_of(marks[i]);
        if (i == 0 ? id >= Ids::first : id > number_of(marks[i - 1])) continue;
        return fail("{} {} is out of order: ids must rise, from {}", noun, id, Ids::first);
    }
    return {};
}

template <class Mark>
void MarkEncoder::List<Mark>::update(const std::vector<Mark>& marks, Sequence sequence, Sequence acknowledged) {
    std::erase_if(owed, [&](const Change& change) { return change.sequence <= acknowledged; });
    if (!has_changed) return;

    for (std::span<const Mark> before = told, now = marks;;) {
        const std::size_t alike = std::ranges::mismatch(before, now).in1 - before.begin();
        before = before.subspan(alike);
        now = now.subspan(alike);
        if (before.empty() && now.empty()) break;
        const bool has_gone = now.empty() || (!before.empty() && number_of(before[0]) < number_of(now[0]));
        const std::uint64_t id = number_of(has_gone ? before[0] : now[0]);
        owed.push_back({id, sequence});
        if (!before.empty() && number_of(before[0]) == id) before = before.subspan(1);
        if (!has_gone) now = now.subspan(1);
    }
    told = marks;

    // Only the latest change to each is kept.
    std::ranges::sort(owed, [](Change a, Change b) { return a.id != b.id ? a.id < b.id : a.sequence > b.sequence; });
    owed.erase(std::ranges::unique(owed, {}, &Change::id).begin(), owed.end());
}

template <class Mark>
void MarkEncoder::List<Mark>::write(BitWriter& out) const {
    out.make_room(16);
    out.number(static_cast<std::uint32_t>(owed.size()));
    std::uint64_t least = Numbering<Mark>::first;
    for (const Change& change : owed) {
        const Mark* mark = find_mark(told, change.id);
        out.make_room(room_for_a_mark);
        Numbering<Mark>::write_gap(out, change.id - std::exchange(least, change.id + 1));
        out.flag(mark != nullptr);
        if (mark != nullptr) write_mark(out, *mark);
    }
}

Result<> MarkEncoder::compare(const View& view, const Hints& hints) {
    for (const Route& route : view.routes) {
        if (route.points.size() <= max_route_points) continue;
        return fail("route {} has {} points, and may have {}", route.id, route.points.size(), max_route_points);
    }
    VANTAGE_TRY(icons_.compare(view.icons, "icon"));
    VANTAGE_TRY(routes_.compare(view.routes, "route"));
    VANTAGE_TRY(camps_.compare(view.camps, "camp"));

    // There can be thousands, and they change only while the player sees something new.
    facts_.has_changed = false;
    if (hints.has_same_ground_facts) return {};
    VANTAGE_TRY(facts_.compare(view.ground_facts, "ground fact"));
    if (hints.is_sound()) return {};
    const auto zero = std::ranges::find(view.ground_facts, 0U, &GroundFact::value);
    return zero == view.ground_facts.end() ? Result<>{} : fail("ground fact {} is 0, and must be left out", zero->key);
}

void MarkEncoder::write(BitWriter& out, const View& view, Sequence sequence, Sequence acknowledged) {
    icons_.update(view.icons, sequence, acknowledged);
    routes_.update(view.routes, sequence, acknowledged);
    camps_.update(view.camps, sequence, acknowledged);
    facts_.update(view.ground_facts, sequence, acknowledged);

    const bool is_any_owed =
        !icons_.owed.empty() || !routes_.owed.empty() || !camps_.owed.empty() || !facts_.owed.empty();
    out.make_room(1);
    out.flag(is_any_owed);
    if (!is_any_owed) return;
    icons_.write(out);
    routes_.write(out);
    camps_.write(out);
    facts_.write(out);
}

template <class Mark>
void MarkDecoder::List<Mark>::read(BitReader& in, std::span<const Mark> held) {
    std::uint32_t left = in.number();
    has_changed = left > 0;
    if (!has_changed) return;

    // It writes over the marks of an earlier message, whose storage is then used again.
    std::size_t count = 0;
    const auto append = [&]() -> Mark& { return count++ < next.size() ? next[count - 1] : next.emplace_back(); };
    using Ids = Numbering<Mark>;
    constexpr std::uint64_t last_id = std::numeric_limits<typename Ids::Id>::max();
    auto kept = held.begin();
    for (std::uint64_t least = Ids::first; left > 0 && count <= Ids::most; --left) {
        const std::uint64_t gap = Ids::read_gap(in);
        const bool has_room = gap < last_id - least || (gap == last_id - least && left == 1);
        if (!in.require(has_room, "a mark's id is too large")) break;
        const std::uint64_t id = least + gap;
        least = id + 1;
        for (; kept != held.end() && number_of(*kept) <= id; ++kept) {
            if (number_of(*kept) != id) append() = *kept;
        }
        if (!in.flag()) continue;
        Mark& mark = append();
        mark.*Ids::id = static_cast<typename Ids::Id>(id);
        read_mark(in, mark);
    }
    for (; kept != held.end(); ++kept) append() = *kept;
    in.require(count <= Ids::most, "it has too many marks of one kind");
    next.resize(count);
}

void MarkDecoder::read(BitReader& in, const View* held, int format_version) {
    icons_.has_changed = routes_.has_changed = camps_.has_changed = facts_.has_changed = false;
    starts_afresh_ = held == nullptr;
    if (!in.flag()) return;
    const View nothing;
    const View& view = held != nullptr ? *held : nothing;
    icons_.read(in, view.icons);
    routes_.read(in, view.routes);
    camps_.read(in, view.camps);
    if (format_version > 1) facts_.read(in, are_facts_waiting_ && !starts_afresh_ ? waiting_facts_ : view.ground_facts);
}

void MarkDecoder::apply(View& view, bool lacks_fixtures) {
    if (icons_.has_changed) std::swap(view.icons, icons_.next);
    if (routes_.has_changed) std::swap(view.routes, routes_.next);
    if (camps_.has_changed) std::swap(view.camps, camps_.next);

    if (facts_.has_changed) std::swap(waiting_facts_, facts_.next);
    are_facts_waiting_ = facts_.has_changed || (are_facts_waiting_ && !starts_afresh_);
    if (!lacks_fixtures && std::exchange(are_facts_waiting_, false)) std::swap(view.ground_facts, waiting_facts_);
}

}  // namespace vantage::wire
