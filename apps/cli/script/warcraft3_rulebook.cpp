#include <algorithm>
#include <utility>

#include <vantage/games/warcraft3.hpp>

#include "rulebook.hpp"
#include "stage.hpp"
#include "states.hpp"
#include "verbs.hpp"

namespace vantage::cli::script {
namespace {

using warcraft3::Marker;

bool is_type_id(std::string_view text) {
    return text.size() == 4 && std::ranges::all_of(text, [](char letter) { return letter > ' ' && letter <= '~'; });
}

/// Nothing if the line's type is a number, or it has none.
std::optional<std::string> type_id_in(const Line& line) {
    const auto type = line.find("type");
    if (!type || !type->json().is_string()) return std::nullopt;
    if (!is_type_id(type->text())) type->refuse(R"(an id of four letters, such as "hfoo", or a number)");
    return type->text();
}

class Warcraft3Rulebook : public Rulebook {
public:
    explicit Warcraft3Rulebook(std::shared_ptr<warcraft3::Rules> rules) : rules_{std::move(rules)} {}

    void read_type(Stage& stage, const Line& line, EntityDef& def) const override {
        const auto id = type_id_in(line);
        const Position at = line.find("at") ? line["at"].position() : def.state.position;
        const auto typed = id ? rules_->entity_for(stage.game(), {*id, at}) : std::nullopt;
        if (typed) {
            def.state.kind = typed->state.kind;
            def.state.set_variant(typed->state.variant());
            def.senses = typed->senses;
            def.body = typed->body;
        } else if (id || line["do"].json() == "spawn") {
            if (id)
                stage.warn(fmt::format("no table has the type {}, so it gives an entity nothing but a marker", *id));
            def.state.set_variant(static_cast<int>(Marker::unit));
        }

        // A kind that agrees with the type changes nothing: a mine stays a mine, and a hidden hero hidden.
        const auto kind = line.find("kind");
        if (kind && kind->json() == "hero") {
            if (!typed || !warcraft3::is_hero(*id)) def.state.set_variant(static_cast<int>(Marker::hero));
        } else if (kind && (!typed || read_kind(*kind) != typed->state.kind)) {
            constexpr std::array by_kind{Marker::unit, Marker::building, Marker::none};
            def.state.set_variant(static_cast<int>(by_kind[static_cast<int>(read_kind(*kind))]));
        }
    }

    Line with_type_number(const Line& line) const override {
        Json json = line.json();
        if (const auto id = type_id_in(line)) json["type"] = warcraft3::type_number(*id);
        return Line{std::move(json)};
    }

    void describe(const EntityState& state, Json& json) const override {
        if (const std::string id = warcraft3::type_id(state.type); is_type_id(id)) json["type"] = id;
        if (state.variant() == static_cast<int>(Marker::hero)) json["kind"] = "hero";
    }

    Hooks hooks() const override { return warcraft3::marker_hooks(); }
    void settle(Game& game, EntityId spawned) override { checked(rules_->settle(game, {&spawned, 1})); }
    void kill(Game& game, EntityId id) override { checked(rules_->kill(game, id)); }
    void restore(Game& game, World loaded) override { checked(rules_->restore(game, std::move(loaded))); }

    void reveal_attacker(Game& game, EntityId attacker, PlayerId attacked) const override {
        checked(rules_->reveal_attacker(game, attacker, attacked));
    }

    double hours_in_a_day() const override { return rules_->data().constants.day_hours; }

    warcraft3::Rules& game_rules() { return *rules_; }

private:
    std::shared_ptr<warcraft3::Rules> rules_;
};

warcraft3::Rules& required_rules(Stage& stage, const Line& line) {
    auto* const rulebook = dynamic_cast<Warcraft3Rulebook*>(&stage.rules());
    if (rulebook == nullptr) {
        throw BadLine{R"("{}" is a line for Warcraft III maps, and for "game":"warcraft3")", line["do"].text()};
    }
    return rulebook->game_rules();
}

void do_alternative_icon(Stage& stage, const Line& line) {
    required_rules(stage, line);
    checked(warcraft3::use_alternative_icon(stage.world(), stage.entity_in(line), line.flag_or("on", true)));
}

void do_artwork(Stage& stage, const Line& line) {
    warcraft3::Rules& rules = required_rules(stage, line);
    warcraft3::Artwork artwork = rules.artwork();
    Diagnostics noted;
    artwork.load_picture(line["picture"].whole<std::uint32_t>(), line["path"].text(), noted);
    for (const Problem& problem : noted) stage.warn(problem.text());
    rules.set_artwork(stage.game(), std::move(artwork));
    for (auto& [player, minimap] : stage.screens().minimaps) minimap.set_style(stage.game().style);
}

}  // namespace

std::vector<Verb<void>> warcraft3_actions() {
    return {{"alternative_icon", "name on", do_alternative_icon}, {"artwork", "picture path", do_artwork}};
}

std::unique_ptr<Rulebook> warcraft3_rulebook(Game& game, std::shared_ptr<warcraft3::Rules> rules) {
    if (!rules) rules = std::make_shared<warcraft3::Rules>(warcraft3::GameData::stock(), game);
    return std::make_unique<Warcraft3Rulebook>(std::move(rules));
}

}  // namespace vantage::cli::script
