// The built-in types of Zero Hour 1.04 are the rows of stock.tsv, which the build compiles in. Columns are found by
// their headings.

#include "stock.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "ini_modules.hpp"
#include "table.hpp"

namespace vantage::generals {
namespace {

// NOLINTNEXTLINE(modernize-avoid-c-arrays): the build supplies the rows, and so their count.
constexpr std::string_view stock_rows[]{
#include "stock.inc"
};

struct StockRow {
    std::span<const std::string_view> headings;
    std::vector<std::string_view> cells;

    std::string_view text(std::string_view heading) const {
        return cells.at(std::ranges::find(headings, heading) - headings.begin());
    }

    float number(std::string_view heading) const {
        const std::string_view digits = text(heading);
        float value = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), value);
        return value;
    }

    bool has_role(std::string_view role) const { return text("roles").find(role) != std::string_view::npos; }
};

RadarPriority stock_priority(std::string_view name) {
    constexpr std::array<std::string_view, 5> names{"INVALID", "NOT_ON_RADAR", "STRUCTURE", "UNIT", "LOCAL_UNIT_ONLY"};
    return static_cast<RadarPriority>(std::ranges::find(names, name) - names.begin());
}

ObjectTemplate stock_template(const StockRow& row, int cash_per_box) {
    ObjectTemplate object{.vision_range = row.number("vision"),
                          .shroud_clearing_range = row.number("shroud_clearing"),
                          .radar_priority = stock_priority(row.text("radar_priority")),
                          .is_bridge = row.has_role("bridge"),
                          .is_box = row.text("geometry") == "BOX",
                          .major_radius = row.number("major_radius"),
                          .minor_radius = row.number("minor_radius"),
                          .is_small = row.text("small") == "1",
                          .fence_width = row.number("fence_width"),
                          .fence_offset = row.number("fence_offset"),
                          .reveal_to_all_range = row.number("reveal_to_all"),
                          .has_car_bomb_weapon = row.has_role("car")};

    // The table has the fall-back applied. Undoing it lets a map's VisionRange take effect.
    if (object.shroud_clearing_range == object.vision_range) object.shroud_clearing_range = -1;
    for (const std::string_view kind : parts_of(row.text("kinds"), ' ')) object.kinds.emplace_back(kind);
    if (row.has_role("car")) object.kinds.emplace_back("SELECTABLE");
    if (row.has_role("garrison")) object.modules.push_back({.kind = Module::Kind::garrison});
    if (row.has_role("stealth")) object.modules.push_back({.kind = Module::Kind::stealth});
    if (row.has_role("supply")) {
        object.kinds.emplace_back("SUPPLY_SOURCE_ON_PREVIEW");
        const int boxes = static_cast<int>(row.number("supply_cash")) / cash_per_box;
        object.modules.push_back({.kind = Module::Kind::supplies, .boxes = boxes});
    }
    // Every crate of cash has this tag in the game's Crate.ini.
    if (const int cash = static_cast<int>(row.number("crate_cash")); cash > 0)
        object.modules.push_back({.kind = Module::Kind::payment, .tag = "ModuleTag_ForbiddenChanges", .bonus = cash});

    // No other tech building pays.
    if (row.text("type") == "TechOilDerrick")
        object.modules.push_back(
            {.kind = Module::Kind::payment, .bonus = 1000, .deposit = 200, .deposit_interval = 12'000});
    if (const std::string_view kind = row.text("detects"); kind != "-")
        object.modules.push_back({.kind = Module::Kind::detector, .required_kinds = {std::string{kind}}});
    return object;
}

GameData read_stock() {
    GameData data;
    const std::vector<std::string_view> headings = parts_of(stock_rows[0], '\t');
    for (const std::string_view line : std::span{stock_rows}.subspan(1)) {
        const StockRow row{headings, parts_of(line, '\t')};
        data.templates.emplace_hint(data.templates.end(), row.text("type"), stock_template(row, data.cash_per_box));
    }
    tag_stock_modules(data);
    return data;
}

}  // namespace

const GameData& stock_data() {
    static const GameData data = read_stock();
    return data;
}

std::optional<std::string_view> sign_of_a_part(const GameData& data) {
    // Both games have them, each in a file of its own.
    for (const char* const type : {"GLABlackMarket", "GLATankScorpion", "AmericaVehicleHumvee", "CivilianBunker01",
                                   "GenericMale01", "TreePine2", "Amb_MountainBirds"}) {
        const auto found = data.templates.find(type);
        if (found == data.templates.end() || !found->second.tags) return type;
    }
    return std::nullopt;
}

GameData GameData::known_by_name() {
    return stock_data();
}

}  // namespace vantage::generals
