#pragma once

#include <string_view>
#include <vector>

#include "core/byte_reader.hpp"
#include "fields.hpp"

namespace vantage::warcraft3 {

/// How a map changes a stock type, or makes a new one from it. The text points into the file.
struct ObjectChanges {
    struct Change {
        std::string_view field;
        FieldValue value;
    };

    std::string_view base;
    std::string_view id;  ///< The same as `base`, unless the type is new.
    std::vector<Change> changes;
};

/// Such as war3map.w3u. In war3map.w3a each change is for one level of an ability, and only the first level's are kept.
Result<std::vector<ObjectChanges>> parse_object_file(Bytes file, bool has_levels);

}  // namespace vantage::warcraft3
