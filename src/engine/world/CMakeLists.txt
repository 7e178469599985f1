vantage_module(world
    HEADERS effect_def.hpp entity_def.hpp mark_defs.hpp world.hpp world_reports.hpp
    SOURCES
        coverage.cpp effect_sightings.cpp entities.cpp entity.cpp entity_fields.cpp explain.cpp field_sightings.cpp
        fixture_sightings.cpp fog_composer.cpp ground_facts.cpp
        mark_sightings.cpp modifier.cpp perception.cpp quick_hasher.cpp recognition.cpp relief.cpp renumbering.cpp smoke.cpp
        tile_index.cpp tracker.cpp truth.cpp undergrowth.cpp unit_sightings.cpp view_builder.cpp viewer.cpp
        volumes.cpp world.cpp world_effects.cpp world_entities.cpp world_fields.cpp world_heights.cpp
        world_load.cpp world_marks.cpp world_modifiers.cpp
        world_players.cpp world_questions.cpp world_save.cpp world_timers.cpp world_volumes.cpp
    USES core fog markup view)

# Its files are small and share heavy headers, and its hot loops call across them.
set_target_properties(vantage_world PROPERTIES UNITY_BUILD ON)
