#include "ranks.hpp"

#include "markup_state.hpp"

namespace vantage {

bool outranks(const Markup& markup, VolumeId first, VolumeId second) {
    const MarkupState& state = MarkupState::of(markup);
    return state.slots[first.index].rank() > state.slots[second.index].rank();
}

}  // namespace vantage
