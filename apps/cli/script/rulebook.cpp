#include "rulebook.hpp"

#include "verbs.hpp"

namespace vantage::cli::script {

void Rulebook::reveal_attacker(Game& /*game*/, EntityId /*attacker*/, PlayerId /*attacked*/) const {
    throw BadLine{R"(an attack reveals nothing here: that is a rule of Warcraft III maps, and of "game":"warcraft3")"};
}

double Rulebook::hours_in_a_day() const {
    throw BadLine{R"(there is no clock here: Warcraft III maps have one, and so has "game":"warcraft3")"};
}

#ifndef VANTAGE_FORMAT_WARCRAFT3
std::unique_ptr<Rulebook> warcraft3_rulebook(Game& /*game*/, std::shared_ptr<warcraft3::Rules> /*rules*/) {
    throw BadLine{"this build of Vantage leaves out Warcraft III"};
}

std::vector<Verb<void>> warcraft3_actions() {
    return {};
}
#endif

}  // namespace vantage::cli::script
