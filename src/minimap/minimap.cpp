#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include <vantage/minimap.hpp>

namespace vantage {

Minimap::Minimap(const Projection& projection, Image backdrop, MinimapStyle style)
    : projection_{projection},
      backdrop_{std::move(backdrop)},
      style_{std::move(style)},
      list_{
          .size = {projection.size(), projection.size()}, .background = style_.letterbox, .clip = projection.shown()} {}

const DrawList& Minimap::compose(const View& view) {
    list_.commands.clear();
    const auto side = static_cast<float>(projection_.size());
    list_.commands.emplace_back(DrawImage{&backdrop_, {{0, 0}, {side, side}}});

    fog_.update(view);
    const Rect bounds = view.grid.bounds();
    list_.commands.emplace_back(DrawFog{.bytes = &fog_.bytes(),
                                        .from = projection_.to_picture(bounds.min),
                                        .to = projection_.to_picture(bounds.max),
                                        .unexplored = style_.unexplored,
                                        .explored = style_.explored});
    if (style_.contact_of) add_contacts(view);
    return list_;
}

void Minimap::add_contacts(const View& view) {
    const auto side = static_cast<float>(projection_.size());
    std::array<std::size_t, 256> slots{};
    contacts_.clear();
    for (const Sighting& sighting : view.sightings) {
        const std::optional<Contact> contact = style_.contact_of(view, sighting);
        if (!contact) continue;
        contacts_.push_back({{.shape = contact->shape,
                              .centre = projection_.to_picture(sighting.state.position.xy()),
                              .size = std::max(contact->size * side, 1.0F),
                              .fill = contact->fill,
                              .outline = contact->outline,
                              .outline_width = side / 512},
                             contact->layer});
        ++slots[contact->layer];
    }

    // A counting sort, since std::stable_sort allocates.
    std::exclusive_scan(slots.begin(), slots.end(), slots.begin(), list_.commands.size());
    list_.commands.resize(list_.commands.size() + contacts_.size());
    for (const LayeredShape& contact : contacts_) list_.commands[slots[contact.layer]++] = contact.shape;
}

}  // namespace vantage
