#include "objects.hpp"

using namespace vantage;
using namespace vantage::c;

void FogObject::show(int viewer, View& view) const {
    if (viewer < 0 || viewer >= fog.viewer_count()) {
        refuse(VANTAGE_REFUSED, "there is no viewer {}: this fog has {}", viewer, fog.viewer_count());
    }
    view.visible = fog.visible(viewer);
    view.explored = fog.explored(viewer);
}

vantage_status vantage_fog_create(const vantage_fog_def* def, size_t def_size, vantage_fog* fog) {
    return create(fog, [&] {
        const vantage_fog_def given = read_struct(def, def_size, "def");
        const GridSize size{given.width, given.height};
        Fog made = checked(Fog::create({.size = size, .viewers = given.viewers == 0 ? 1 : given.viewers}));
        const auto levels = cells_of(given.levels, size, "levels");
        const auto blockers = cells_of(given.blockers, size, "blockers");
        for_each_cell(levels.size(), [&](Cell cell) { checked(made.sight_grid().set_level(cell, levels[cell])); });
        for_each_cell(blockers.size(), [&](Cell cell) {
            if (blockers[cell] != 0) checked(made.sight_grid().add_blocker(cell));
        });
        return std::make_shared<FogObject>(std::move(made));
    });
}

vantage_status vantage_fog_edit(vantage_fog fog, const vantage_edit* edits, size_t edit_size, size_t count) {
    return with<FogObject>(fog.id, [&](FogObject& self) {
        const Records given{edits, edit_size, count, "edits"};
        SightGrid& grid = self.fog.sight_grid();
        for_each_index(count, [&](std::size_t i) {
            const vantage_edit edit = given[i];
            const Cell cell{edit.x, edit.y};
            const int top = edit.has_top != 0 ? edit.top : max_level;
            switch (constant(edit.kind, VANTAGE_REMOVE_BLOCKER, "kind")) {
                case VANTAGE_SET_LEVEL: return checked(grid.set_level(cell, edit.level));
                case VANTAGE_ADD_BLOCKER: return checked(grid.add_blocker(cell, top));
                case VANTAGE_REMOVE_BLOCKER: return checked(grid.remove_blocker(cell, top));
            }
        });
    });
}

vantage_status vantage_fog_update(vantage_fog fog, const vantage_revealer* revealers, size_t revealer_size,
                                  size_t count) {
    return with<FogObject>(fog.id, [&](FogObject& self) {
        const Records given{revealers, revealer_size, count, "revealers"};
        self.revealers.resize(count);
        for_each_index(count, [&](std::size_t i) {
            const vantage_revealer one = given[i];
            self.revealers[i] = {{one.x, one.y}, one.radius, one.viewer, one.is_air != 0};
            if (one.has_eye != 0) self.revealers[i].eye = one.eye;
        });
        checked(self.fog.update(self.revealers));
    });
}

vantage_status vantage_fog_cells(vantage_fog fog, int32_t viewer, vantage_cells* cells) {
    return with<FogObject>(fog.id, [&](FogObject& self) {
        vantage_cells& given = required(cells, "cells");
        self.show(viewer, self.shown);
        self.shown.grid.size = self.fog.sight_grid().size();
        self.bytes[viewer].update(self.shown);
        given = to_c(self.bytes[viewer].bytes());
    });
}

vantage_status vantage_fog_save(vantage_fog fog, vantage_bytes* bytes) {
    return with<FogObject>(fog.id, [&](FogObject& self) {
        self.save = self.fog.save();
        required(bytes, "bytes") = to_c(self.save);
    });
}

vantage_status vantage_fog_load(vantage_bytes bytes, vantage_fog* fog) {
    return create(fog, [&] { return std::make_shared<FogObject>(checked(Fog::load(bytes_of(bytes, "bytes")))); });
}
