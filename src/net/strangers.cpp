#include "strangers.hpp"

#include <utility>

namespace vantage::net {

std::size_t Strangers::sweep(std::span<Link> links, const Limits& limits) {
    const Clock::time_point now = Clock::now();
    const auto is_stranger = [](const Link& link) { return link.is_in_use() && !link.is_trusted; };

    std::erase_if(oldest_first_, [&](const Stranger& stranger) {
        return !is_stranger(*stranger.link) || stranger.link->peer->connectID != stranger.connection;
    });
    is_listed_.assign(links.size(), false);
    for (const Stranger& stranger : oldest_first_) is_listed_[stranger.link - links.data()] = true;
    for (Link& link : links) {
        if (is_stranger(link) && !is_listed_[&link - links.data()]) {
            oldest_first_.push_back({&link, link.peer->connectID, now});
        }
    }

    std::size_t turned_away = 0;
    auto kept = oldest_first_.begin();
    for (; kept != oldest_first_.end(); ++kept) {
        if (oldest_first_.end() - kept <= limits.strangers && now - kept->since < limits.time_to_join) break;
        if (kept->link->peer->state != ENET_PEER_STATE_DISCONNECTING) ++turned_away;
        kept->link->drop(Ending::no_token);
    }
    oldest_first_.erase(oldest_first_.begin(), kept);
    return turned_away;
}

}  // namespace vantage::net
