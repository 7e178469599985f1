#include <algorithm>
#include <map>
#include <numbers>
#include <string>
#include <utility>

#include "artwork_builder.hpp"
#include "collisions.hpp"
#include "core/attributes.hpp"
#include "core/map_limits.hpp"
#include "core/property_pool.hpp"
#include "core/text.hpp"
#include "layers.hpp"
#include "shapes.hpp"

namespace vantage::tiled {
namespace {

/// All that a template can give.
struct Object {
    std::string name;
    std::string class_name;
    Outline outline;
    std::optional<PlacedTile> tile;
    Values values;
    bool is_visible = true;
};

struct Template {
    Tilesets tilesets;
    Object object;
};

std::string place_of_object(const Element& element) {
    std::string place = "object";
    if (const auto id = parse_number(element["id"])) place += ' ' + spelling_of(*id);
    if (!element["name"].empty()) place += ' ' + in_quotes(element["name"]);
    return place;
}

/// A tile object that is drawn in the backdrop.
struct Scenery {
    double depth;
    PlacedTile tile;
    Point box;
    Affine frame;
    Color tint;
};

/// Whether an object is a unit, which moves or is secret, and so is neither in the backdrop nor part of the ground.
bool is_unit(const Spawn& spawn, const Values& values) {
    const auto is_on = [&](const std::string& name) {
        return parse_switch(text_in(values, name).value_or("")) == true;
    };
    const std::string_view kind = text_in(values, "kind").value_or("");
    return spawn.owner != Spawn::no_owner || is_on("invisible") || is_on("air") || is_class(spawn.type, "guard") ||
           is_class(kind, "unit") || is_class(kind, "hero");
}

struct ObjectReader {
    const MapInProgress& work;
    Reader& reader = work.reader;
    const Layout& layout = work.layout;
    Map& map = work.map;
    std::map<std::filesystem::path, Template> templates;
    PropertyPool pool;
    std::size_t corner_count = 0;

    // Of the layer.
    std::optional<bool> layer_collides;
    std::vector<Scenery> scenery;

    void check_count(const Element& element, std::size_t count, std::size_t limit, std::string_view what) const {
        if (count > limit)
            reader.refuse(element, Problem::Kind::too_large, "the map has more {} than the limit of {}", what, limit);
    }

    Object read(const Element& element, const Tilesets& in_reach, const Object& base) {
        Object object{std::string{element["name"].empty() ? base.name : element["name"]},
                      std::string{class_of(element).empty() ? base.class_name : class_of(element)},
                      base.outline,
                      base.tile,
                      read_values(reader, element),
                      parse_switch(element["visible"]).value_or(base.is_visible)};
        reader.spend(object.name.size() + object.class_name.size());
        inherit(reader, object.values, base.values);
        read_outline(reader, element, object.outline);
        corner_count += object.outline.corners.size();
        check_count(element, corner_count, max_map_corners, "corners of polygons");
        if (const auto text = element.find("gid")) {
            const std::uint32_t gid = reader.gid(element, *text);
            object.tile = (gid & gid_bits) == 0 ? std::nullopt : std::optional{in_reach[gid]};
        }
        return object;
    }

    const Object& template_at(const std::filesystem::path& path) {
        const auto [entry, is_new] = templates.try_emplace(path);
        Template& found = entry->second;
        if (!is_new) return found.object;

        const Reader::Scope scope{reader, "template " + path.string()};
        const Element root = reader.open(path, "template");
        const Element* const object = root.child("object");
        if (object == nullptr) reader.refuse(root, "it has no object");
        if (!(*object)["template"].empty()) reader.refuse(*object, "it names a template, which only a map may");
        try {
            if (const Element* const set = root.child("tileset"))
                found.tilesets.add(reader, *set, path, work.tileset_files);
        } catch (Refusal& refusal) {
            refusal.problem.what += "; so the template's tile gives it no class and no properties";
            reader.add_warning(std::move(refusal.problem));
        }
        return found.object = read(*object, found.tilesets, {});
    }

    /// For a property that never stops a game.
    std::optional<int> count_in(const Element& element, const Object& object, const std::string& name) {
        const std::string_view text = text_in(object.values, name).value_or("");
        if (text.empty()) return std::nullopt;
        const Result<int> count = parse_count(name, text);
        if (!count) reader.warn(element, count.error().what + ", so it has no effect");
        return count ? std::optional{*count} : std::nullopt;
    }

    void read_role(const Element& element, const Object& object, Spawn& spawn) {
        if (spawn.kind == Spawn::Kind::start_marker) {
            // A team with a name, such as "red", is another game's.
            const bool has_team = parse_number(text_in(object.values, "team").value_or("")).has_value();
            map.starts.push_back({.position = spawn.position.xy() + spawn.to_middle,
                                  .team = has_team ? count_in(element, object, "team") : std::nullopt});
            if (object.values.contains("owner")) {
                reader.warn(element, "owner has no effect on a start, since players follow the order of the starts");
            }
        } else if (is_class(spawn.type, "resource")) {
            spawn.amount = count_in(element, object, "amount").value_or(0);
        } else if (is_class(spawn.type, "objective")) {
            for (const char* const name : {"amount", "income"}) count_in(element, object, name);
        } else if (is_class(spawn.type, "guard")) {
            count_in(element, object, "strength");
        }
        UnitSettings settings;
        if (settings.set("owner", text_in(object.values, "owner").value_or("")) && settings.owner)
            spawn.owner = *settings.owner;
    }

    const Spawn& add_spawn(const Element& element, Object& object, Point at, Point to_middle) {
        check_count(element, map.spawns.size() + 1, max_map_objects, "objects");
        const bool is_start = is_class(object.class_name, "start");
        if (!is_start) check_values(reader, element, object.values, object.tile ? Bearer::tile_object : Bearer::unit);

        // On an isometric map, a tall picture at the far edge has its middle over no ground.
        const Rect playable = map.terrain.playable;
        const bool overhangs = playable.contains(rounded(at)) && !playable.contains(rounded(at + to_middle));
        Spawn& spawn = map.spawns.emplace_back(Spawn{
            .type = object.class_name,
            .position = {rounded(at).x, rounded(at).y},
            .angle = static_cast<float>(object.outline.rotation * std::numbers::pi / 180),
            .kind = is_start ? Spawn::Kind::start_marker : Spawn::Kind::thing,
            .properties = properties_of(object.values, pool),
            .name = std::move(object.name),
            .to_middle = overhangs && layout.orientation == Orientation::isometric ? Vec2{} : rounded(to_middle),
        });
        read_role(element, object, spawn);
        return spawn;
    }

    void add_tile_object(const Element& element, Object& object, Point at, const Layer& layer,
                         std::optional<bool> collides) {
        const PlacedTile& tile = *object.tile;
        const Point size = tile.size(layout);
        const Affine turn = Affine::turn(object.outline.rotation);
        const Affine from_picture = layout.to_world * turn * tile.as_object(layout, size, object.outline.size);
        const Spawn& spawn = add_spawn(element, object, at, from_picture(size * 0.5));
        if (is_unit(spawn, object.values)) return;
        if (object.is_visible) {
            scenery.push_back({reader.pixels(element, "y"), tile, object.outline.size,
                               Affine::move(layout.to_screen(at)) * turn, tint_within(reader, element, layer.tint)});
        }

        // What players go to must not be closed to them, unless the author says so.
        const bool is_goal =
            is_class(spawn.type, "start") || is_class(spawn.type, "resource") || is_class(spawn.type, "objective");
        if (!collides.value_or(!is_goal && !is_sensor(object.values))) return;
        const Affine to_world = Affine::move(at) * from_picture;
        for (const std::vector<Point>& ring : tile.tile().shapes) work.collisions.close_for_spawn(ring, to_world);
        if (collides && tile.tile().shapes.empty()) work.collisions.close_for_spawn(ring_of({.size = size}, to_world));
    }

    void add_shape(const Element& element, Object& object, Point at, const Layer& layer, std::optional<bool> collides) {
        for (const std::string_view role : {"start", "resource"}) {
            if (is_class(object.class_name, role))
                reader.warn(element, fmt::format("only a point or a tile can be a {}, and this is neither", role));
        }

        // The editor turns a shape on the screen, and not on the ground.
        Affine frame = Affine::move(at);
        if (const Affine turn = Affine::turn(object.outline.rotation); turn != Affine{}) {
            frame = frame * layout.to_world * turn * layout.to_screen;
        }
        const bool is_path = object.outline.kind == Outline::Kind::path;
        const bool is_marked = collides == true && !walkable_in(object.values).has_value() && !is_sensor(object.values);
        if (is_marked || (is_path && walkable_in(object.values) == false))
            work.collisions.close(ring_of(object.outline, frame));
        if (is_marked) object.values["walkable"] = {{"walkable", "false", Value::Type::boolean}};

        if (auto shape = shape_of(object.outline, frame)) {
            add_volume(element, object, std::move(*shape), (*layer.element)["name"]);
        } else if (!is_path && object.outline.kind != Outline::Kind::label) {
            reader.warn(element, "it encloses no space, so it is left out; drag its corners apart, or delete it");
        }
    }

    void add_volume(const Element& element, Object& object, Volume::Shape shape, std::string_view layer_name) {
        check_count(element, map.volumes.size() + 1, max_map_volumes, "shapes");
        check_values(reader, element, object.values, Bearer::volume);
        Volume& volume = map.volumes.emplace_back(Volume{
            .name = std::move(object.name),
            .category = object.class_name.empty() ? std::string{layer_name} : std::move(object.class_name),
            .shape = std::move(shape),
        });
        reader.spend(volume.category.size());
        add_attributes(volume.attributes, object.values);
        for (const Problem& problem : set_aside_unreadable(volume, check_numeric_attributes))
            reader.warn(element, problem.what);
        if (const Result<> checked = check_volume(volume); !checked)
            reader.refuse(element, checked.error().kind, "{}", checked.error().what);
    }

    void add(const Element& element, const Layer& layer) {
        const Reader::Scope scope{reader, place_of_object(element)};
        const std::string_view source = element["template"];
        Object object = source.empty() ? read(element, work.tilesets, {})
                                       : read(element, work.tilesets, template_at(path_beside(work.file, source)));
        if (object.tile) {
            if (object.class_name.empty()) object.class_name = object.tile->tile().class_name;
            reader.spend(object.class_name.size());
            inherit(reader, object.values, object.tile->tile().values);
        }
        object.values =
            meaning_of(reader, std::move(object.values), object.class_name, "object", (*layer.element)["name"]);
        std::optional<bool> collides = collides_in(object.values, object.class_name);
        if (!collides) collides = layer_collides;
        if (const std::optional<bool> walkable = walkable_in(object.values)) collides = !*walkable;
        object.class_name = std::string{reader.vocabulary.own_names.class_for(object.class_name)};

        const Point at =
            Point{reader.pixels(element, "x"), reader.pixels(element, "y")} + layout.to_world(layer.offset);
        if (object.tile) {
            add_tile_object(element, object, at, layer, collides);
        } else if (is_spot(object.outline)) {
            add_spawn(element, object, at, {});
        } else {
            add_shape(element, object, at, layer, collides);
        }
    }

    int add_layer(const Layer& layer) {
        const Element& group = *layer.element;
        const Reader::Scope scope{reader, place_of(group)};
        const Values values = meaning_of(reader, read_values(reader, group), group["class"], "layer");
        layer_collides = collides_in(values, group["class"], group["name"]);
        if (!layer_collides) layer_collides = layer.group_collides;
        int count = 0;
        for (const Element& element : group.children) {
            if (element.name != "object") continue;
            add(element, layer);
            ++count;
        }
        if (group["draworder"] != "index") std::ranges::stable_sort(scenery, {}, &Scenery::depth);
        for (const Scenery& piece : std::exchange(scenery, {})) {
            work.artwork.add_object(layer, piece.tile, piece.box, piece.frame, piece.tint);
        }
        return count;
    }
};

}  // namespace

int read_objects(const MapInProgress& work, std::span<const Layer> layers) {
    ObjectReader objects{work};
    int count = 0;
    for (const Layer& layer : layers) count += objects.add_layer(layer);
    return count;
}

}  // namespace vantage::tiled
