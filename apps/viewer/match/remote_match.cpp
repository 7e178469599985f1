#include "remote_match.hpp"

#include <utility>

#include "core/errors.hpp"

namespace vantage::viewer {
namespace {

/// Each unit takes a request, and a server drops a client that floods it.
constexpr std::size_t most_units_ordered = net::Limits{}.request_burst / 4;

}  // namespace

Result<std::unique_ptr<RemoteMatch>> RemoteMatch::join(Game own_copy, const net::ClientDef& def) {
    auto client = net::Client::create(def);
    VANTAGE_TRY(client);
    auto match = std::make_unique<RemoteMatch>(std::move(own_copy), std::move(*client));
    Diagnostics none;
    const Result<bool> first = match->advance_one_step(none);
    if (first) return match;

    Problem problem = first.error();
    if (match->client_.ending() == net::Ending::wrong_map) {
        problem.what += "; give a copy of the server's as MAP, or its --seed if it has the built-in one";
    }
    return fail(problem);
}

RemoteMatch::RemoteMatch(Game own_copy, net::Client client)
    : own_copy_{std::move(own_copy)}, client_{std::move(client)} {}

Load RemoteMatch::load() const {
    return {std::nullopt, client_.ending() ? 0 : view_bytes_.mean() * sandbox::steps_per_second, client_.backlog()};
}

Result<bool> RemoteMatch::poll(net::Duration wait, Diagnostics& refusals) {
    if (!client_.poll(wait)) return fail(client_.problem());
    for (const net::Answer& answer : client_.answers()) {
        if (!answer.outcome) refusals.push_back(answer.outcome.error().within("the server refused"));
    }
    const std::uint64_t views = client_.views_received() - views_counted_;
    if (views == 0 || !client_.seat()) return false;
    const auto bytes = static_cast<double>(client_.view_bytes() - bytes_counted_);
    for (std::uint64_t i = 0; i < views; ++i) view_bytes_.add(bytes / static_cast<double>(views));
    views_counted_ = client_.views_received();
    bytes_counted_ = client_.view_bytes();
    return true;
}

Result<bool> RemoteMatch::advance(double /*seconds*/, Diagnostics& refusals) {
    return client_.ending() ? false : poll({}, refusals);
}

Result<bool> RemoteMatch::advance_one_step(Diagnostics& refusals) {
    Result<bool> is_new = false;
    while (is_new && !*is_new && !client_.ending()) is_new = poll(net::Duration{20}, refusals);
    return is_new;
}

Result<> RemoteMatch::order(std::span<const SightingId> units, Position to, bool is_queued) {
    if (units.size() > most_units_ordered) {
        return fail("a server takes orders for {} units at once, and {} are selected", most_units_ordered,
                    units.size());
    }
    for (const SightingId unit : units) VANTAGE_TRY(client_.move(unit, to, is_queued));
    return {};
}

Result<> RemoteMatch::ping(Position at) {
    VANTAGE_TRY(client_.ping(at, signal_ping));
    return {};
}

std::vector<PlayerId> RemoteMatch::viewpoints() const {
    if (client_.seat() != observer) return {view().player};
    std::vector<PlayerId> players = sandbox::players_of(own_copy_);
    players.push_back(observer);
    return players;
}

Result<> RemoteMatch::look_as(PlayerId player) {
    if (player != view().player) VANTAGE_TRY(client_.set_viewpoint(player));
    return {};
}

}  // namespace vantage::viewer
