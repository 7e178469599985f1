#pragma once

#include <memory>
#include <utility>

#include "line.hpp"
#include "open/open_map.hpp"

namespace vantage::cli::script {

class Stage;

/// What a game adds to the meaning of a line. This one is for a world whose game adds nothing.
class Rulebook {
public:
    Rulebook() = default;
    Rulebook(const Rulebook&) = delete;
    Rulebook& operator=(const Rulebook&) = delete;
    virtual ~Rulebook() = default;

    /// Fills in what follows from the line's "type" and "kind". The line's other keys are read afterwards.
    virtual void read_type(Stage& /*stage*/, const Line& /*line*/, EntityDef& /*def*/) const {}

    /// The same line, with a number in place of a type's name.
    virtual Line with_type_number(const Line& line) const { return line; }

    /// Puts the game's own words into the JSON of a state.
    virtual void describe(const EntityState& /*state*/, Json& /*json*/) const {}

    /// The script's own are laid over these.
    virtual Hooks hooks() const { return {}; }

    virtual void settle(Game& /*game*/, EntityId /*spawned*/) {}
    virtual void kill(Game& game, EntityId id) { checked(game.world.kill(id)); }
    virtual void restore(Game& game, World loaded) { checked(game.replace_world(std::move(loaded))); }
    virtual void reveal_attacker(Game& game, EntityId attacker, PlayerId attacked) const;

    /// If it returns, the game has a clock.
    virtual double hours_in_a_day() const;
};

/// `rules` are those that started the game. Without any, it gets a clock and the stock types.
std::unique_ptr<Rulebook> warcraft3_rulebook(Game& game, std::shared_ptr<warcraft3::Rules> rules);

}  // namespace vantage::cli::script
