#include "inspect.hpp"

#include <algorithm>
#include <utility>

namespace vantage::check {
namespace {

constexpr Rule unreadable{"unreadable", Severity::error, "The file cannot be read as a map"};
constexpr Rule unplayable{"unplayable", Severity::error, "No game can be started on the map"};
constexpr Rule partly_read{"partly-read", Severity::warning, "A part of the file was passed over"};

std::vector<const RuleSet*> rule_sets() {
    return {};
}

}  // namespace

std::vector<const Rule*> all_rules() {
    std::vector<const Rule*> rules{&unreadable, &unplayable, &partly_read};
    for (const RuleSet* set : rule_sets()) rules.insert(rules.end(), set->rules.begin(), set->rules.end());
    rules.insert(rules.end(), ground_rules().begin(), ground_rules().end());
    std::ranges::sort(rules, {}, &Rule::name);
    return rules;
}

Inspection inspect(const MapRequest& request, const SurveyDef& def) {
    Inspection result;
    Findings& findings = result.findings;
    Diagnostics warnings;
    Result<OpenedMap> opened = open_map(request, warnings);
    if (!opened) {
        findings.push_back({&unreadable, {}, {}, opened.error().text(), "Save it again from its editor."});
        return result;
    }
    for (const Problem& warning : warnings) {
        findings.push_back({&partly_read, {}, {}, warning.text(), "Save it again from its editor."});
    }
    const OpenedMap& map = result.opened.emplace(std::move(*opened));

    if (!map.is_structure) {
        Diagnostics covered_by_rules;
        Result<Game> game = map.start(map.map, {.sight = SightRule::terrain}, covered_by_rules);
        if (game) result.game = std::move(*game);
        if (!game) findings.push_back({&unplayable, {}, {}, game.error().text(), "Mend that, and check again."});
    }

    const Subject subject{request, map, map.map, result.game ? &*result.game : nullptr};
    for (const RuleSet* set : rule_sets()) set->run(subject, findings);
    if (subject.game != nullptr) result.survey = survey(subject, def, findings);
    return result;
}

}  // namespace vantage::check
