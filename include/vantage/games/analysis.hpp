#pragma once

#include <vantage/analysis.hpp>
#include <vantage/games/game.hpp>

namespace vantage {

/// Analyses a game's ground as it stands now: a felled forest is open. Where the game's own rule hides nothing, start
/// it with SightRule::terrain, or it has no high ground.
Result<Analysis> analyze(const Game& game, const AnalysisDef& def = {}, const Progress& progress = {});

}  // namespace vantage
