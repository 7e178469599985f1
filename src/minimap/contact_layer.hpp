#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <vantage/minimap_style.hpp>
#include <vantage/projection.hpp>

namespace vantage {

/// The command for a contact at a place in a picture of this side.
DrawCommand command_for(const Contact& contact, Vec2 centre, float side);

/// Gathers contacts, and then lists them layer by layer.
class ContactLayer {
public:
    void add(const std::optional<Contact>& contact, Vec2 point) {
        if (contact) entries_.push_back({contact, point, rank_of(*contact, false)});
    }

    void add_sightings(const Onlooker& onlooker, const MinimapStyle& style);

    /// Leaves this empty.
    void move_to(std::vector<DrawCommand>& commands, const Projection& projection);

private:
    struct Entry {
        std::optional<Contact> contact;  ///< Always given. As an optional, a rule can return it straight into place.
        Vec2 point;
        std::uint16_t rank = 0;
    };

    static constexpr int ranks = 512;
    static std::uint16_t rank_of(const Contact& contact, bool is_own) {
        return static_cast<std::uint16_t>(2 * contact.layer + (is_own ? 1 : 0));
    }

    void show_relation(const RelationLook& look, bool is_remembered);

    std::vector<Entry> entries_;
};

}  // namespace vantage
