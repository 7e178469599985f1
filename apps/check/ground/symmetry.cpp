#include "symmetry.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace vantage::check {
namespace {

constexpr int most_samples = 6000;
constexpr double least_likeness = 0.5;
constexpr double least_agreement = 0.75;
constexpr std::size_t motions_refined = 4;

// Of motions that keep the ground about as well, the one that says most about fairness is chosen.
constexpr double merit_of_halving_the_turn = 0.03;
constexpr double merit_of_swapping_all_seats = 0.6;

/// Judges motions by a sample of the cells.
class Judge {
public:
    explicit Judge(const Relief& relief) : relief_{relief} {
        // Roberts's R2 sequence is even, and unlike a lattice it does not fall in step with a map's own grid.
        const auto [min, max] = relief.bounds();
        const auto along = [](int from, int to, double turns) {
            return from + static_cast<int>((turns - std::floor(turns)) * (to - from));
        };
        const int count = std::min((max.x - min.x) * (max.y - min.y), most_samples);
        for (int i = 0; i < count; ++i) {
            samples_.push_back({along(min.x, max.x, i * 0.7548776662), along(min.y, max.y, i * 0.5698402910)});
        }
        for (std::size_t i = 0; i < samples_.size(); ++i) {
            if (!relief.are_alike(samples_[i], samples_[i * i % samples_.size()])) ++misses_by_chance_;
        }
        // Else one rock on a plain would be all that there is to compare.
        is_plain_ = misses_by_chance_ < count / 10.0;
        if (is_plain_) misses_by_chance_ = count / 10.0;
    }

    /// Whether the ground is so featureless that nearly any motion keeps it.
    bool is_plain() const { return is_plain_; }

    /// 1 if the ground is kept exactly, and about 0 if no better than by chance.
    double likeness(const Motion& motion) const {
        const auto is_miss = [&](Cell cell) { return !relief_.are_alike(cell, cell_of(motion.of(middle_of(cell)))); };
        return 1 - static_cast<double>(std::ranges::count_if(samples_, is_miss)) / misses_by_chance_;
    }

private:
    const Relief& relief_;
    std::vector<Cell> samples_;
    double misses_by_chance_ = 0;
    bool is_plain_ = false;
};

struct Trial {
    Motion motion;
    double likeness = 0;
    double seats_swapped = 0;  ///< The share of them that it takes to another.

    double merit() const {
        return likeness + merit_of_swapping_all_seats * seats_swapped +
               merit_of_halving_the_turn * std::log2(motion.order());
    }
};

/// Nothing unless it takes seats to seats. Some may lack a counterpart, which is just what a map maker wants to hear.
std::optional<Trial> trial_of(const Motion& motion, const Field& field, const Judge& judge) {
    const auto is_close = [&](Vec2 at, std::size_t seat) {
        return 3 * length_of(field.seats[seat].at - at) < static_cast<float>(field.sight);
    };
    int matched = 0;
    int swapped = 0;
    for (std::size_t seat = 0; seat < field.seats.size(); ++seat) {
        const auto after = seat_after(motion, field, seat);
        if (after && (!judge.is_plain() || is_close(motion.of(field.seats[seat].at), *after))) ++matched;
        if (after.value_or(seat) != seat) ++swapped;
    }
    const auto count = static_cast<double>(field.seats.size());
    if (swapped == 0 || matched < (judge.is_plain() ? count : count / 2)) return std::nullopt;
    return Trial{motion, judge.likeness(motion), swapped / count};
}

std::vector<Vec2> likely_centres(const Field& field, const Relief& relief) {
    Vec2 of_seats;
    for (const Seat& seat : field.seats) of_seats = of_seats + seat.at * (1 / static_cast<float>(field.seats.size()));
    const Rect& playable = field.map.terrain.playable;
    const auto [min, max] = relief.bounds();
    return {field.in_cells((playable.min + playable.max) * 0.5F),
            (middle_of(min) + middle_of(max - Cell{1, 1})) * 0.5F,
            {std::round(2 * of_seats.x) / 2, std::round(2 * of_seats.y) / 2}};
}

std::vector<Motion> likely_motions(const Field& field, const Relief& relief) {
    std::vector<Motion> motions;
    for (const Vec2 centre : likely_centres(field, relief)) {
        for (const int degrees : {90, 0, 45, 135}) motions.push_back(Motion::mirror(centre, degrees));
        for (int parts = 2; parts <= std::ssize(field.seats); ++parts) {
            if (parts == 2 || field.seats.size() % parts == 0) motions.push_back(Motion::turn(centre, parts));
        }
    }
    // A mirror at any other angle lies half way between the first start and another.
    const Vec2 first = field.seats.front().at;
    for (const Seat& other : std::span{field.seats}.subspan(1)) {
        const double degrees = std::atan2(other.at.y - first.y, other.at.x - first.x) * 180 / std::numbers::pi + 270;
        if (std::abs(std::remainder(degrees, 45)) < 2) continue;
        motions.push_back(Motion::mirror((first + other.at) * 0.5F, std::fmod(degrees, 180)));
    }
    return motions;
}

/// Slides the centre while that helps, by ever smaller steps.
Trial refined(Trial best, const Field& field, const Judge& judge) {
    constexpr int most_steps = 4;
    for (int halves = 4 * field.pace; halves >= 1; halves /= 2) {
        for (int i = 0; i < most_steps; ++i) {
            const Trial before = best;
            for (const Cell step : analysis::sides_and_corners) {
                const Vec2 by = (middle_of(step) - middle_of({})) * (static_cast<float>(halves) / 2);
                const auto trial = trial_of(before.motion.shifted(by), field, judge);
                if (trial && trial->merit() > best.merit()) best = *trial;
            }
            if (best.merit() == before.merit()) break;
        }
    }
    return best;
}

}  // namespace

std::optional<std::size_t> seat_after(const Motion& motion, const Field& field, std::size_t seat) {
    const Vec2 image = motion.of(field.seats[seat].at);
    const auto distance_to = [&](const Seat& other) { return length_of(other.at - image); };
    const auto nearest = std::ranges::min_element(field.seats, {}, distance_to);
    if (distance_to(*nearest) > static_cast<float>(field.sight)) return std::nullopt;
    return nearest - field.seats.begin();
}

std::optional<Motion> find_symmetry(const Field& field, const Relief& relief) {
    if (field.seats.size() < 2 || relief.bounds().empty()) return std::nullopt;
    const Judge judge{relief};
    std::vector<Trial> trials;
    for (const Motion& motion : likely_motions(field, relief)) {
        if (const auto trial = trial_of(motion, field, judge)) trials.push_back(*trial);
    }
    std::ranges::stable_sort(trials, std::greater{}, &Trial::merit);

    // Each kind of motion is refined from its best centre alone.
    std::vector<Trial> finalists;
    for (const Trial& trial : trials) {
        const auto is_same_kind = [&](const Trial& other) {
            return other.motion.is_mirror() == trial.motion.is_mirror() &&
                   other.motion.order() == trial.motion.order() && other.motion.degrees() == trial.motion.degrees();
        };
        if (finalists.size() == motions_refined || std::ranges::any_of(finalists, is_same_kind)) continue;
        finalists.push_back(refined(trial, field, judge));
    }
    std::erase_if(finalists, [](const Trial& trial) { return trial.likeness < least_likeness; });
    if (finalists.empty()) return std::nullopt;
    const Motion motion = std::ranges::max(finalists, {}, &Trial::merit).motion;
    return breaks_of(field, relief, motion).agreement < least_agreement ? std::nullopt : std::optional{motion};
}

std::string name_of(const Motion& motion, const Terrain& terrain) {
    if (!motion.is_mirror()) {
        if (motion.order() == 2) return "turned half way round";
        if (motion.order() == 3) return "turned a third of the way round";
        if (motion.order() == 4) return "turned a quarter of the way round";
        return fmt::format("turned by 1/{} of a circle", motion.order());
    }
    const double degrees = terrain.y_points_up ? motion.degrees() : std::fmod(180 - motion.degrees(), 180);
    if (degrees == 90) return "mirrored from left to right";
    if (degrees == 0) return "mirrored from top to bottom";
    if (degrees == 45) return "mirrored in the rising diagonal";
    if (degrees == 135) return "mirrored in the falling diagonal";
    return fmt::format("mirrored in a line at {:.0f} degrees", degrees);
}

}  // namespace vantage::check
