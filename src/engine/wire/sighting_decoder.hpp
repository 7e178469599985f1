#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "field_code.hpp"
#include "sighting_code.hpp"
#include "turnover.hpp"

namespace vantage::wire {

/// Holds the client's sightings for one sync. It reads all that a SightingEncoder wrote before it changes them. Each
/// call must be given the view as the last call to apply() left it.
class SightingDecoder {
public:
    SightingDecoder() = default;
    SightingDecoder(int format_version, FieldCode code) : version_{format_version}, code_{std::move(code)} {}

    int format_version() const { return version_; }
    const FieldCode& field_code() const { return code_; }

    void read(BitReader& in, const View& view);

    /// Whether the message that was just read leaves out a building or scenery that the client may never have had.
    bool will_lack_fixtures() const { return will_lack_fixtures_; }

    /// `deaths` are the sightings whose deaths have just arrived as effects, by rising id.
    void apply(View& view, std::span<const SightingId> deaths, Turnover& turnover);

    /// Reports that every sighting has left.
    void abandon(std::span<const SightingId> deaths, Turnover& turnover) const;

    std::size_t backlog() const { return backlog_; }

private:
    static constexpr std::uint32_t not_held = UINT32_MAX;

    /// Each list is by rising id.
    struct List {
        std::vector<Entry> entries;
        std::vector<std::uint32_t> removals;  ///< Indices in `entries`.
        std::vector<Entry> updates;
        std::vector<std::uint32_t> updated;  ///< For each update, the index of its entry, or `not_held`.
        std::vector<SightingId> newcomers;

        std::size_t next_size() const { return entries.size() - removals.size() + newcomers.size(); }
        void merge();
    };

    /// An Entry::place with this bit is an index in `staged_rows_`.
    static constexpr std::uint32_t staged_bit = 1U << 31;

    bool has_room_for(std::size_t sightings) const;
    void read_list(BitReader& in, const View& view, Roster roster);
    std::uint32_t read_row(BitReader& in, FieldContext& context, const View& view, const Entry* base);
    const std::uint32_t* row_of(const Entry& entry, const View& view) const;

    bool can_update_fixtures_in_place();
    void assign_fixture_places();
    void update_fixtures_in_place(View& view) const;
    void order_fixtures(View& view);
    void append(Entry& entry, View& view);

    int version_ = 0;
    FieldCode code_;
    List fixtures_;
    List units_;
    std::vector<std::uint32_t> staged_rows_;  ///< The fields of the updates.
    std::vector<std::uint32_t> moved_rows_;   ///< The fields of the sightings that append() has put in the view.
    std::vector<std::uint64_t> order_;
    std::vector<std::uint32_t> vacated_;
    std::vector<std::uint32_t> claimed_;
    bool are_places_exact_ = true;  ///< Every fixture is at the place that it was sent with.
    std::size_t backlog_ = 0;
    std::size_t next_backlog_ = 0;
    bool will_lack_fixtures_ = false;
};

}  // namespace vantage::wire
