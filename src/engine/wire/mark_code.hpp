#pragma once

#include <cstdint>
#include <vector>

#include <vantage/view.hpp>

#include "bits.hpp"
#include "log_reader.hpp"
#include "packets.hpp"

// Icons, routes, camps and ground facts. A mark that changes is sent whole, or as gone, in every message until one that
// has it is acknowledged. So a message suits a client that has that message or any later one.
//
// Each kind has a count of changes. Each change is the gap of its id as a number, and a flag that is clear if the mark
// has gone. Otherwise the whole mark follows:
//
//     Icon   position; picture: word; the tint's red, green, blue and alpha, lowest first and inverted: word
//     Route  owner: signed word; kind: word; a count, and that many positions
//     Camp   position; strength: word
//     Fact   value: long. Its id is its key, and the gap is a long. The first gap is the key itself.

namespace vantage::wire {

class MarkEncoder {
public:
    /// Finds which lists changed, and checks them.
    Result<> compare(const View& view, const Hints& hints);

    /// Writes the view that was just compared.
    void write(BitWriter& out, const View& view, Sequence sequence, Sequence acknowledged);

private:
    struct Change {
        std::uint64_t id;
        Sequence sequence;
    };

    template <class Mark>
    struct List {
        std::vector<Mark> told;    ///< As in the last message.
        std::vector<Change> owed;  ///< By rising id.
        bool has_changed = false;

        Result<> compare(const std::vector<Mark>& marks, std::string_view noun);
        void update(const std::vector<Mark>& marks, Sequence sequence, Sequence acknowledged);
        void write(BitWriter& out) const;
    };

    List<Icon> icons_;
    List<Route> routes_;
    List<Camp> camps_;
    List<GroundFact> facts_;
};

/// Reads all that a MarkEncoder wrote before it touches a view.
class MarkDecoder {
public:
    /// `held` is null if the client starts afresh.
    void read(BitReader& in, const View* held, int format_version);

    /// Ground facts stay out of the view while it lacks fixtures. Otherwise a player who has seen a place would take
    /// it to be empty.
    void apply(View& view, bool lacks_fixtures);

private:
    template <class Mark>
    struct List {
        std::vector<Mark> next;
        bool has_changed = false;

        void read(BitReader& in, std::span<const Mark> held);
    };

    List<Icon> icons_;
    List<Route> routes_;
    List<Camp> camps_;
    List<GroundFact> facts_;
    std::vector<GroundFact> waiting_facts_;  ///< The whole list, if `are_facts_waiting_`.
    bool are_facts_waiting_ = false;
    bool starts_afresh_ = false;
};

}  // namespace vantage::wire
