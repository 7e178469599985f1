#include <algorithm>
#include <array>
#include <list>
#include <map>
#include <utility>

#include <vantage/net.hpp>

#include "allowance.hpp"
#include "core/errors.hpp"
#include "core/spread.hpp"
#include "endpoint.hpp"
#include "entropy.hpp"
#include "session.hpp"
#include "strangers.hpp"

namespace vantage::net {
namespace {

constexpr int most_strangers = 1024;

Result<> check_server(const ServerDef& def) {
    if (def.players.empty()) return fail("a server needs at least one seat");
    for (const PlayerId player : def.players) {
        if (player < 0 || player > observer) return fail("there cannot be a player {}", player);
        if (std::ranges::count(def.players, player) > 1) return fail("player {} is listed twice", player);
    }
    VANTAGE_TRY(wire::Encoder::create(def.encoder));
    if (def.encoder.max_packet_size > max_view_packet_size) {
        return fail("packets can be up to {} bytes, not {}", max_view_packet_size, def.encoder.max_packet_size);
    }

    VANTAGE_TRY(check_threads(def.threads));

    const Limits& limits = def.limits;
    if (limits.strangers < 1 || limits.strangers > most_strangers) {
        return fail("the limit on strangers must be from 1 to {}, not {}", most_strangers, limits.strangers);
    }
    if (std::min({limits.requests_per_second, limits.request_burst, limits.unconfirmed}) < 1) {
        return fail("the limits on requests and answers must be at least 1");
    }
    VANTAGE_TRY(check_timeout(limits.time_to_join));
    return check_timeout(limits.timeout);
}

Result<std::vector<Seat>> draw_seats(std::span<const PlayerId> players) {
    std::vector<Seat> seats;
    for (const PlayerId player : players) {
        Token& token = seats.emplace_back(Seat{player}).token;
        if (const Result<> drawn = fill_with_entropy(token.bytes); !drawn) {
            return fail("cannot draw a random token: {}", drawn.error().what);
        }
    }
    return seats;
}

}  // namespace

struct Server::State {
    ServerDef def;
    Endpoint endpoint;
    std::vector<Seat> seats;

    std::map<PlayerId, Allowance> allowances;
    std::list<Session> sessions;
    Strangers strangers;
    std::uint64_t connections = 0;
    bool is_closed = false;

    std::vector<SeatChange> seat_changes;
    Inbox inbox;
    ServerStats stats;
    std::vector<std::pair<Session*, const View*>> deliveries;

    using SessionAt = std::list<Session>::iterator;

    /// Gives up the seat. The caller sees to the link.
    Link& end(SessionAt session, Ending ending) {
        Link& link = session->link();
        link.is_trusted = false;
        seat_changes.push_back({session->player(), session->address(), ending});
        sessions.erase(session);
        return link;
    }

    void expel(SessionAt session, Ending ending) { end(session, ending).dismiss(ending); }

    void turn_away(const Link& link, Ending ending) {
        ++stats.turned_away;
        link.dismiss(ending);
    }

    /// The token is checked before the map, so that a stranger cannot ask which map this is.
    void greet(Link& link, const LinkEvent& event) {
        const Result<Message> read = read_message(event.bytes);
        const auto* hello = read && event.channel == Channel::messages ? std::get_if<message::Hello>(&*read) : nullptr;
        if (hello == nullptr) return turn_away(link, Ending::malformed);
        if (hello->versions != Versions{}) return turn_away(link, Ending::wrong_version);

        const Seat* found = nullptr;
        for (const Seat& seat : seats) found = seat.token == hello->token ? &seat : found;
        if (found == nullptr) return turn_away(link, Ending::wrong_token);
        if (hello->map_hash != def.map_hash) return turn_away(link, Ending::wrong_map);
        Allowance& allowance = allowances.try_emplace(found->player, def.limits).first->second;
        if (!allowance.pay_for_join()) return turn_away(link, Ending::flooding);

        const auto earlier = std::ranges::find(sessions, found->player, &Session::player);
        if (earlier != sessions.end()) expel(earlier, Ending::replaced);
        link.is_trusted = true;
        link.configure(def.limits.timeout);
        const Session& session = sessions.emplace_back(def, link, allowance, found->player, ++connections);
        seat_changes.push_back({session.player(), session.address()});
    }

    void handle(const LinkEvent& event) {
        Link& link = *event.link;
        const auto session = std::ranges::find_if(sessions, [&](const Session& s) { return &s.link() == &link; });
        const bool is_seated = session != sessions.end();
        switch (event.kind) {
            case LinkEvent::Kind::connected:
                if (!link.is_fit()) turn_away(link, Ending::malformed);
                break;
            case LinkEvent::Kind::received:
                if (!is_seated) {
                    greet(link, event);
                } else if (const std::optional<Ending> ending = session->receive(event.channel, event.bytes, inbox)) {
                    expel(session, *ending);
                }
                break;
            case LinkEvent::Kind::disconnected:
                if (is_seated) end(session, event.goodbye.ending == Ending::lost ? Ending::lost : Ending::left);
                break;
        }
    }

    void expel_the_stalled() {
        for (auto session = sessions.begin(); session != sessions.end();) {
            const auto current = session++;
            if (current->link().unconfirmed > def.limits.unconfirmed) expel(current, Ending::stalled);
        }
    }
};

Result<Server> Server::create(const ServerDef& def) {
    VANTAGE_TRY(check_server(def));
    auto seats = draw_seats(def.players);
    VANTAGE_TRY(seats);
    // Twice the strangers, so that there is room for newcomers before the oldest are swept out.
    auto endpoint = Endpoint::create(def.players.size() + 2 * static_cast<std::size_t>(def.limits.strangers));
    VANTAGE_TRY(endpoint);
    const Result<Address> bound = endpoint->bind(def.address);
    if (!bound) return fail(bound.error().within(def.address.text()));

    auto state = std::make_unique<State>(State{def, std::move(*endpoint), std::move(*seats)});
    state->def.address = *bound;
    return Server{std::move(state)};
}

Server::Server(std::unique_ptr<State> state) : state_{std::move(state)} {}
Server::Server(Server&& other) noexcept = default;
Server& Server::operator=(Server&& other) noexcept = default;
Server::~Server() = default;

const Address& Server::address() const {
    return state_->def.address;
}

std::span<const Seat> Server::seats() const {
    return state_->seats;
}

void Server::poll(Duration wait) {
    State& state = *state_;
    state.seat_changes.clear();
    state.inbox.moves.clear();
    state.inbox.pings.clear();

    state.endpoint.begin_poll(wait);
    while (const std::optional<LinkEvent> event = state.endpoint.next()) {
        state.is_closed ? event->link->drop(Ending::closed) : state.handle(*event);
    }
    state.expel_the_stalled();
    state.stats.turned_away += state.strangers.sweep(state.endpoint.links(), state.def.limits);
    state.endpoint.flush();
}

std::span<const SeatChange> Server::seat_changes() const {
    return state_->seat_changes;
}

std::span<const MoveRequest> Server::moves() const {
    return state_->inbox.moves;
}

std::span<const PingRequest> Server::pings() const {
    return state_->inbox.pings;
}

Result<> Server::answer(const Request& request, const Result<>& outcome) {
    if (!outcome && write_message(message::Refused{0, outcome.error().text()}).size() > max_message_size) {
        return fail("that refusal does not fit a message of {} bytes", max_message_size);
    }
    const auto session = std::ranges::find(state_->sessions, request.connection, &Session::connection);
    if (session != state_->sessions.end()) session->answer(request.number, outcome);
    return {};
}

Result<> Server::send(const View& view) {
    return send(std::array{&view});
}

Result<> Server::send(std::span<const View* const> views) {
    if (std::ranges::count(views, nullptr) != 0) return fail("one of the views is null");
    for (const View* view : views) {
        if (std::ranges::count(views, view->player, &View::player) > 1) {
            return fail("there are two views of player {}", view->player);
        }
    }
    auto& deliveries = state_->deliveries;
    deliveries.clear();
    for (Session& session : state_->sessions) {
        const auto view = std::ranges::find(views, session.viewpoint(), &View::player);
        if (view != views.end()) deliveries.emplace_back(&session, *view);
    }
    spread(state_->def.threads, deliveries.size(),
           [&](std::size_t index, int /*worker*/) { deliveries[index].first->encode(*deliveries[index].second); });

    Result<> outcome;
    for (const auto& [session, view] : deliveries) {
        const Result<std::size_t> bytes = session->send();
        if (!bytes && outcome) outcome = fail(bytes.error().within(fmt::format("the view of player {}", view->player)));
        state_->stats.view_bytes += bytes.value_or(0);
        state_->endpoint.flush();
    }
    return outcome;
}

void Server::close(Duration patience) {
    State& state = *state_;
    if (std::exchange(state.is_closed, true)) return;
    for (Link& link : state.endpoint.links()) {
        std::exchange(link.is_trusted, false) ? link.finish(Ending::closed) : link.drop(Ending::closed);
    }
    state.sessions.clear();
    state.endpoint.linger(patience, Ending::closed);
}

ServerStats Server::stats() const {
    ServerStats stats = state_->stats;
    stats.strangers = state_->strangers.count();
    stats.datagrams_read = state_->endpoint.datagrams_read();
    for (const Link& link : state_->endpoint.links()) stats.unconfirmed += link.unconfirmed;
    return stats;
}

}  // namespace vantage::net
