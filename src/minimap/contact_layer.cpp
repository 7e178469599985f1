#include "contact_layer.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "paint.hpp"

namespace vantage {
namespace {

/// Smaller shapes cannot be told apart on a minimap of a usual size.
constexpr float least_telling_size = 0.014F;

/// Has a vector construct its element from a function's result, with no copy between.
template <class Make>
struct InPlace {
    Make make;
    operator std::invoke_result_t<Make>() const { return make(); }
};

DrawShape shape_for(const Contact& contact, Vec2 centre, float side) {
    return {.shape = contact.shape,
            .centre = centre,
            .size = std::max(contact.size * side, 1.0F),
            .fill = contact.fill,
            .outline = contact.outline,
            .outline_width = contact.outline.a == 0 ? 0 : contact.outline_width * side};
}

DrawPicture picture_for(const Contact& contact, Vec2 centre, float side) {
    const std::span<const Image> levels = contact.picture->levels();
    const auto [width, height] = levels.empty() ? GridSize{1, 1} : levels.front().size();
    const float scale = contact.size * side / static_cast<float>(std::max(width, height));
    const auto half = [&](int texels) { return std::max(static_cast<float>(texels) * scale, 1.0F) / 2; };
    const Vec2 reach{half(width), half(height)};
    return {contact.picture, {centre - reach, centre + reach}, contact.fill};
}

}  // namespace

DrawCommand command_for(const Contact& contact, Vec2 centre, float side) {
    if (contact.picture != nullptr) return picture_for(contact, centre, side);
    return shape_for(contact, centre, side);
}

void ContactLayer::add_sightings(const Onlooker& onlooker, const MinimapStyle& style) {
    if (!style.contact_of) return;
    const bool is_color_blind = onlooker.palette == Palette::color_blind;
    for (const Sighting& sighting : onlooker.view.sightings) {
        // Copying what the rule has only just written, field by field, would stall the processor.
        const auto make = [&] { return Entry{style.contact_of(onlooker, sighting), sighting.state.position.xy()}; };
        Entry& entry = entries_.emplace_back(InPlace<decltype(make)>{make});
        if (!entry.contact) {
            entries_.pop_back();
            continue;
        }
        const Relation relation = onlooker.view.relation_to(sighting.state.owner);
        entry.rank = rank_of(*entry.contact, relation == Relation::own);
        if (is_color_blind && entry.contact->tells_owner) {
            show_relation(style.color_blind[static_cast<int>(relation)], sighting.is_remembered);
        }
    }
}

/// Restyles the last entry.
void ContactLayer::show_relation(const RelationLook& look, bool is_remembered) {
    Contact* contact = &*entries_.back().contact;
    contact->fill = with_alpha(is_remembered ? dimmed(look.color) : look.color, contact->fill.a);
    if (contact->picture != nullptr) {
        contact = &*entries_.emplace_back(Entry{entries_.back()}).contact;
        contact->picture = nullptr;
        contact->size *= 0.3F;
    }
    contact->shape = look.shape;
    contact->size = std::max(contact->size, least_telling_size) * look.scale;
    contact->outline = with_alpha(marker_ink, contact->fill.a);
    contact->outline_width = 0.003F;
}

void ContactLayer::move_to(std::vector<DrawCommand>& commands, const Projection& projection) {
    if (entries_.empty()) return;

    // A counting sort, since std::stable_sort allocates.
    std::array<std::uint32_t, ranks> slots{};
    for (const Entry& entry : entries_) ++slots[entry.rank];
    std::exclusive_scan(slots.begin(), slots.end(), slots.begin(), static_cast<std::uint32_t>(commands.size()));
    commands.resize(commands.size() + entries_.size());

    const auto side = static_cast<float>(projection.size());
    for (const Entry& entry : entries_) {
        DrawCommand& command = commands[slots[entry.rank]++];
        const Vec2 centre = projection.to_picture(entry.point);
        if (entry.contact->picture == nullptr) {
            command = shape_for(*entry.contact, centre, side);
        } else {
            command = picture_for(*entry.contact, centre, side);
        }
    }
    entries_.clear();
}

}  // namespace vantage
