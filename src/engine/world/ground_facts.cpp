// Ground facts, and how a viewer learns them. A fact is looked at only when it is set or the fog over it changes.

#include "ground_facts.hpp"

#include <algorithm>
#include <utility>

#include "core/errors.hpp"
#include "world_state.hpp"

namespace vantage {
namespace {

/// Gives some keys new values. `changes` is by rising key, and a value of 0 takes a fact out.
void merge_facts(std::vector<GroundFact>& facts, std::vector<GroundFact>& changes) {
    bool is_any_gone = false;
    std::erase_if(changes, [&](const GroundFact& change) {
        const auto held = std::ranges::lower_bound(facts, change.key, {}, &GroundFact::key);
        if (held == facts.end() || held->key != change.key) return false;
        held->value = change.value;
        is_any_gone = is_any_gone || change.value == 0;
        return true;
    });

    // From the highest key down, so that each fact moves once.
    facts.resize(facts.size() + changes.size());
    auto unmoved = facts.end() - std::ssize(changes);
    for (auto to = facts.end(); !changes.empty(); changes.pop_back()) {
        const auto higher = std::ranges::lower_bound(facts.begin(), unmoved, changes.back().key, {}, &GroundFact::key);
        to = std::move_backward(higher, unmoved, to);
        unmoved = higher;
        *--to = changes.back();
    }
    if (is_any_gone) std::erase_if(facts, [](const GroundFact& fact) { return fact.value == 0; });
}

}  // namespace

const GroundFactDef* GroundFacts::find(std::uint64_t key) const {
    const auto found = place_of_key_.find(key);
    return found != place_of_key_.end() ? &facts_[found->second] : nullptr;
}

std::vector<GroundFactDef> GroundFacts::list() const {
    std::vector<GroundFactDef> list;
    list.reserve(facts_.size());
    for (const auto& [key, place] : place_of_key_) list.push_back(facts_[place]);
    return list;
}

Result<> GroundFacts::check(const GroundFactDef& def) const {
    const auto [min, max] = def.cells;
    const bool is_on_grid = !def.cells.empty() && def.cells.intersection(size_.cells()) == def.cells;
    if (is_on_grid || def.cells == CellRect{}) return {};
    return fail("the cells of ground fact {}, from ({}, {}) up to ({}, {}), are not a part of the {} by {} grid",
                def.key, min.x, min.y, max.x, max.y, size_.width, size_.height);
}

void GroundFacts::set(const GroundFactDef& def) {
    const auto [entry, is_new] = place_of_key_.try_emplace(def.key, static_cast<Place>(facts_.size()));
    const Place place = entry->second;
    if (is_new) facts_.emplace_back();
    const CellRect before = std::exchange(facts_[place], def).cells;
    if (before != def.cells && !before.empty()) index_.erase(place, before);
    if (before != def.cells && !def.cells.empty()) index_.insert(place, def.cells);
    recent_.push_back(place);
}

void ViewBuilder::update_ground_facts() {
    const GroundFacts& facts = truth_.ground_facts;
    if (facts.size() == 0) return;
    View& view = viewer_.view;
    std::vector<std::uint8_t>& is_known = viewer_.is_fact_known;
    std::vector<GroundFact>& learnt = scratch_.learnt_facts;
    is_known.resize(facts.size());

    const auto learn = [&](GroundFacts::Place place) {
        if (std::exchange(is_known[place], 1) != 0) return;
        const GroundFactDef& fact = facts[place];
        if (view.ground_fact(fact.key) != fact.value) learnt.push_back({fact.key, fact.value});
    };
    const auto look_again = [&](GroundFacts::Place place) {
        is_known[place] = 0;
        if (viewer_.player() == observer || view.visible.any(facts[place].cells)) learn(place);
    };
    if (viewer_.is_all_stale) {
        for (GroundFacts::Place place = 0; place < facts.size(); ++place) look_again(place);
    } else {
        std::ranges::for_each(facts.recent(), look_again);
        scratch_.lit_facts.clear();
        for (const CellRect& tiles : scratch_.composer.tiles())
            facts.index().find_under(scratch_.composer.changed(), view.visible, tiles, scratch_.lit_facts);

        // A cell that has come into sight is in a tile where the fact is lit, so `unknown` needs no test.
        for (const auto [place, light] : scratch_.lit_facts) {
            if (light == TileIndex::Light::lit) learn(place);
        }
    }
    if (learnt.empty()) return;

    std::ranges::sort(learnt, {}, &GroundFact::key);
    learnt.erase(std::ranges::unique(learnt).begin(), learnt.end());
    merge_facts(view.ground_facts, learnt);
    ++viewer_.log().ground_revision;
}

Result<> World::set_ground_fact(const GroundFactDef& def) {
    GroundFacts& facts = state_->truth.ground_facts;
    VANTAGE_TRY(facts.check(def));
    if (const GroundFactDef* before = facts.find(def.key)) {
        if (*before == def) return {};
        state_->hasher.toggle(*before);
    }
    facts.set(def);
    state_->hasher.toggle(def);
    return {};
}

std::vector<GroundFactDef> World::ground_facts() const {
    return state_->truth.ground_facts.list();
}

}  // namespace vantage
