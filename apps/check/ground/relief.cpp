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

    const Game& game = field.game;
    const float step = game.world.grid().cell_size.to_float() / 2;
    const Grid<std::uint8_t>& levels = game.world.sight_grid().levels();
    for_each_cell(field.grid.size.cells(), [&](Cell cell) {
        if (!walked_.test(cell)) return;
        bounds_.include(CellRect::around(cell, 0));
        heights_[cell] = game.levels ? game.heights.height_at(field.in_world(middle_of(cell))) / step
                                     : static_cast<float>(levels[field.fog_cell_over(cell)]);
    });
}

}  // namespace vantage::check
