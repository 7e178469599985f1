#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <vantage/result.hpp>
#include <vantage/volume.hpp>

// Markup that is kept in a JSON file beside its map. See docs/markup-files.md.

namespace vantage::markup_file {

inline constexpr int version = 1;  ///< What write() writes, and the newest that read() reads.
inline constexpr std::size_t max_file_size = std::size_t{64} << 20;  ///< Bytes.

struct Document {
    std::vector<Volume> volumes;                                ///< Each is generated or authored.
    std::map<std::string, Attributes, std::less<>> amendments;  ///< Attributes for every volume of a name.

    bool operator==(const Document&) const = default;
};

/// Whether text has the key that these files have, and no other kind of file does.
bool is_markup(std::string_view text);

/// Problems name the line and the volume; add the file with Problem::within().
Result<Document> read(std::string_view text);

/// The same document always gives the same text, which reads back equal. It refuses whatever read() would.
Result<std::string> write(const Document& document);

/// Adds a document's volumes after a map's own, and then amends them all. A name that matches none is an error.
Result<> add_to(std::vector<Volume>& volumes, const Document& document);

/// One JSON object, as in a file's list of volumes. Problems name the key, but no line.
Result<Volume> read_volume(std::string_view text);

}  // namespace vantage::markup_file
