#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <vantage/result.hpp>

namespace vantage {

/// A file on disk, or a member of an archive that does not compress.
struct StoredFile {
    struct Member {
        std::string name;
        std::uint64_t offset = 0;
        std::size_t size = 0;
    };

    std::filesystem::path path;
    std::optional<Member> member;

    /// For messages: the path, and the member's name after it.
    std::string label() const;

    /// More than `limit` bytes is an error.
    Result<std::vector<std::byte>> read(std::size_t limit) const;
};

/// Finds files by name as a Windows game does: case does not matter, and `\` is the same as `/`.
/// A folder's files hide those added singly. Otherwise the first to be added wins.
class SearchPath {
public:
    /// The folder's files appear below the name `mount`.
    void add_folder(const std::filesystem::path& folder, std::string_view mount = {});
    void add_file(std::string_view name, const StoredFile& file);

    Result<std::optional<StoredFile>> find(std::string_view name) const;

    /// The files in a folder and below it whose names end in `ending`, ordered by name.
    Result<std::vector<StoredFile>> list(std::string_view folder, std::string_view ending) const;

private:
    struct Folder {
        std::filesystem::path path;
        std::string mount;
    };

    std::vector<Folder> folders_;
    std::map<std::string, StoredFile> files_;
};

}  // namespace vantage
