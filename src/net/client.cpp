#include <utility>

#include <vantage/net.hpp>

#include "core/errors.hpp"
#include "endpoint.hpp"

namespace vantage::net {
namespace {

constexpr Duration focus_interval{100};

}  // namespace

struct Client::State {
    ClientDef def;
    Endpoint endpoint;
    Link* link = nullptr;
    Clock::time_point deadline;  ///< For getting a seat.

    std::optional<PlayerId> seat;
    std::optional<Ending> ending;
    Problem problem;

    wire::Decoder decoder;
    std::uint64_t views_received = 0;
    std::uint64_t view_bytes = 0;
    bool owes_acknowledgement = false;

    std::optional<Position> unsent_focus;
    Clock::time_point focus_due;
    std::uint32_t requests = 0;
    std::vector<Answer> answers;

    void end(Ending cause, std::string_view detail = {}) {
        if (ending) return;
        ending = cause;
        problem = {fmt::format("{}{}{}", describe(cause), detail.empty() ? "" : ": ", detail), def.server.text()};
    }

    void give_up(Ending cause, std::string_view detail = {}) {
        end(cause, detail);
        link->drop(cause);
    }

    Result<> receive_view(wire::Packet packet) {
        const Result<bool> is_complete = decoder.receive(packet);
        VANTAGE_TRY(is_complete);
        if (*is_complete) ++views_received;
        view_bytes += packet.size();
        owes_acknowledgement = true;
        return {};
    }

    Result<> receive_message(std::span<const std::byte> bytes) {
        Result<Message> read = read_message(bytes);
        VANTAGE_TRY(read);
        if (const auto* welcome = std::get_if<message::Welcome>(&*read); welcome != nullptr && !seat) {
            if (welcome->player > observer) return fail("there cannot be a player {}", welcome->player);
            seat = welcome->player;
        } else if (const auto* accepted = std::get_if<message::Accepted>(&*read)) {
            answers.push_back({accepted->number});
        } else if (auto* refused = std::get_if<message::Refused>(&*read)) {
            answers.push_back({refused->number, fail(Problem{std::move(refused->reason)})});
        } else {
            return fail("a message of kind {} is out of place", read->index() + 1);
        }
        return {};
    }

    void receive_goodbye(const Goodbye& goodbye) {
        if (goodbye.ending != Ending::wrong_version) {
            return end(goodbye.ending == Ending::lost && !seat ? Ending::unreachable : goodbye.ending);
        }
        end(goodbye.ending, fmt::format("the client has net {} and wire {}, and the server net {} and wire {}", version,
                                        wire::version, goodbye.versions.net, goodbye.versions.wire));
    }

    void handle(const LinkEvent& event) {
        // Our one link is free once it has ended, and anyone could connect to it.
        if (ending) return link->drop(*ending);
        switch (event.kind) {
            case LinkEvent::Kind::connected:
                if (!link->is_fit()) return give_up(Ending::malformed, "the server's channels are not Vantage's");
                link->configure(def.timeout);
                link->send(message::Hello{.token = def.token, .map_hash = def.map_hash});
                break;
            case LinkEvent::Kind::received: {
                const Result<> outcome =
                    event.channel == Channel::views ? receive_view(event.bytes) : receive_message(event.bytes);
                if (!outcome) give_up(Ending::malformed, outcome.error().text());
                break;
            }
            case LinkEvent::Kind::disconnected: receive_goodbye(event.goodbye); break;
        }
    }

    void send_what_is_due() {
        if (std::exchange(owes_acknowledgement, false)) link->send(decoder.acknowledgement());
        const Clock::time_point now = Clock::now();
        if (seat && unsent_focus && now >= focus_due) {
            link->send(message::Focus{*std::exchange(unsent_focus, std::nullopt)});
            focus_due = now + focus_interval;
        }
        endpoint.flush();
    }

    Result<std::uint32_t> ask(auto request) {
        if (ending) return fail(problem);
        if (!seat) return fail("the client has no seat yet");
        request.number = ++requests;
        link->send(request);
        return request.number;
    }
};

Result<Client> Client::create(const ClientDef& def) {
    VANTAGE_TRY(check_timeout(def.timeout));
    auto endpoint = Endpoint::create(1);
    VANTAGE_TRY(endpoint);
    const Result<Link*> link = endpoint->connect(def.server, def.timeout);
    if (!link) return fail(link.error().within(def.server.text()));
    return Client{std::make_unique<State>(State{def, std::move(*endpoint), *link, Clock::now() + def.timeout})};
}

Client::Client(std::unique_ptr<State> state) : state_{std::move(state)} {}
Client::Client(Client&& other) noexcept = default;
Client& Client::operator=(Client&& other) noexcept = default;
Client::~Client() = default;

bool Client::poll(Duration wait) {
    State& state = *state_;
    state.answers.clear();
    if (state.ending) return false;

    state.endpoint.begin_poll(wait);
    while (const std::optional<LinkEvent> event = state.endpoint.next()) state.handle(*event);
    if (!state.ending && !state.seat && Clock::now() >= state.deadline) state.give_up(Ending::unreachable);
    if (!state.ending) state.send_what_is_due();
    return !state.ending;
}

std::optional<PlayerId> Client::seat() const {
    return state_->seat;
}

const View& Client::view() const {
    return state_->decoder.view();
}

std::uint64_t Client::view_bytes() const {
    return state_->view_bytes;
}

std::uint64_t Client::views_received() const {
    return state_->views_received;
}

std::size_t Client::backlog() const {
    return state_->decoder.backlog();
}

std::span<const Answer> Client::answers() const {
    return state_->answers;
}

void Client::set_focus(Position focus) {
    state_->unsent_focus = focus;
}

Result<std::uint32_t> Client::move(SightingId unit, Position to, bool is_queued) {
    return state_->ask(message::Move{.unit = unit, .to = to, .is_queued = static_cast<std::uint8_t>(is_queued)});
}

Result<std::uint32_t> Client::ping(Position position, std::uint32_t kind) {
    return state_->ask(message::Ping{.position = position, .kind = kind});
}

Result<std::uint32_t> Client::set_viewpoint(PlayerId player) {
    if (player < 0 || player > observer) return fail("there cannot be a player {}", player);
    return state_->ask(message::Viewpoint{.player = static_cast<std::uint8_t>(player)});
}

void Client::leave(Duration patience) {
    State& state = *state_;
    if (state.ending) return;
    state.end(Ending::left);
    state.link->finish(Ending::left);
    state.endpoint.linger(patience, Ending::left);
}

std::optional<Ending> Client::ending() const {
    return state_->ending;
}

const Problem& Client::problem() const {
    return state_->problem;
}

}  // namespace vantage::net
