#include "relief.hpp"

namespace vantage::check {

Relief::Relief(const Field& field) : heights_{field.grid.size} {
    std::vector<Cell> footing;
    const auto stand_by = [&](Vec2 at) {
        const std::vector<Cell> cells = cells_near(field.open, at, field.arms_reach());
        if (!cells.empty()) footing.push_back(cells.front());
    };
    for (const Seat& seat : field.seats) stand_by(seat.at);
    for (const Vec2 at : field.resources) stand_by(at);
    walked_ = joined_to(footing, field.open);

    for_each_cell(field.grid.size.cells(), [&](Cell cell) {
        if (!walked_.test(cell)) return;
        bounds_.include(CellRect::around(cell, 0));
        heights_[cell] = field.height_of(cell);
    });
}

}  // namespace vantage::check
