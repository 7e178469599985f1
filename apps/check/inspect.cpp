#include "inspect.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "core/typing.hpp"
#include "own_rules.hpp"

namespace vantage::check {
namespace {

std::vector<const RuleSet*> rule_sets() {
    return {
#ifdef VANTAGE_FORMAT_GENERALS
        &generals_rules,
#endif
#ifdef VANTAGE_FORMAT_WARCRAFT3
        &warcraft3_rules,
#endif
        &markup_rules,
    };
}

/// Whether a problem lies in the game data, and so is no fault of the map.
bool is_of_game_data(const Problem& problem, const MapRequest& request) {
    return problem.where.starts_with("--data") || std::ranges::count(request.data, problem.where) > 0;
}

/// A finding is listed under its file, so it need not name that.
Finding finding_in(const MapRequest& request, const Rule& rule, const Problem& problem, std::string advice) {
    if (is_of_game_data(problem, request)) advice = "Give --data the folder or an archive of this map's own game.";
    return finding_of(rule, seen_from(request.member, seen_from(request.path, problem)), std::move(advice));
}

}  // namespace

Problem seen_from(std::string_view place, Problem problem) {
    if ((problem.where + ": ").starts_with(std::string{place} + ": ")) problem.where.erase(0, place.size() + 2);
    return problem;
}

Finding finding_of(const Rule& rule, const Problem& problem, std::string advice) {
    const std::string object = problem.where.substr(0, problem.where.find(": "));
    return {&rule, object, std::nullopt, seen_from(object, problem).text(), std::move(advice)};
}

Result<const Rule*> rule_named(std::string_view name) {
    static const std::vector<const Rule*> rules = all_rules();
    std::vector<std::string_view> names;
    for (const Rule* rule : rules) {
        if (is_word(name, rule->name)) return rule;
        names.push_back(rule->name);
    }
    const auto nearest = nearest_to(name, names);
    return fail("no rule is named '{}'; {}", excerpt(name, 40),
                nearest ? fmt::format("did you mean '{}'?", *nearest) : "`vantage check --rules` lists them");
}

std::vector<const Rule*> all_rules() {
    std::vector<const Rule*> rules{own_rules.begin(), own_rules.end()};
    for (const RuleSet* set : rule_sets()) rules.insert(rules.end(), set->rules.begin(), set->rules.end());
    rules.insert(rules.end(), ground_rules().begin(), ground_rules().end());
    std::ranges::sort(rules, {}, &Rule::name);
    return rules;
}

Inspection inspect(const MapRequest& request, const SurveyDef& def) {
    Inspection result;
    Findings& findings = result.findings;
    Diagnostics warnings;
    MapRequest listing = request;
    listing.lists_slips = true;
    Result<OpenedMap> opened = open_map(listing, warnings);
    if (!opened) {
        findings.push_back(
            finding_in(request, unreadable, opened.error(), "If it is damaged, save it again from its editor."));
        return result;
    }
    for (const Problem& warning : warnings) {
        if (is_of_game_data(warning, request)) {
            result.warnings.push_back(warning);
        } else if (warning.what.find("as in a protected map") != std::string::npos) {
            findings.push_back(
                finding_in(request, protected_map, warning, "For all of its findings, check the copy that you edit."));
        } else {
            findings.push_back(
                finding_in(request, partly_read, warning, "Mend that, or save the map again from its editor."));
        }
    }
    const OpenedMap& map = result.opened.emplace(std::move(*opened));

    if (!map.is_structure) {
        Diagnostics covered_by_rules;
        Result<Game> game = map.start(map.map, {.sight = SightRule::terrain}, covered_by_rules);
        if (game) result.game = std::move(*game);
        if (!game) findings.push_back(finding_in(request, unplayable, game.error(), "Mend that, and check again."));
        std::ranges::copy_if(covered_by_rules, std::back_inserter(result.warnings),
                             [&](const Problem& warning) { return is_of_game_data(warning, request); });
    }

    const Subject subject{request, map, map.map, result.game ? &*result.game : nullptr};
    for (const RuleSet* set : rule_sets()) set->run(subject, findings);
    if (subject.game != nullptr) result.survey = survey(subject, def, findings);
    return result;
}

}  // namespace vantage::check
