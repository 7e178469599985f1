#include "archive.hpp"

#include <memory>

#include <StormLib.h>

#include <vantage/files.hpp>

#include "core/byte_reader.hpp"

namespace vantage::warcraft3 {
namespace {

/// The game reads no more than this of an archive, so protectors are free to poison the rest.
constexpr DWORD as_the_game_does =
    MPQ_OPEN_READ_ONLY | MPQ_OPEN_NO_LISTFILE | MPQ_OPEN_NO_ATTRIBUTES | MPQ_OPEN_FORCE_MPQ_V1;

Result<Members::Content> extract(HANDLE archive, const std::string& name, std::size_t limit) {
    // StormLib has one error code for all threads, so it decides nothing here.
    HANDLE opened = nullptr;
    if (!SFileOpenFileEx(archive, name.c_str(), SFILE_OPEN_FROM_MPQ, &opened)) {
        if (SFileHasFile(archive, name.c_str())) return fail("the archive's entry for it is damaged");
        return std::nullopt;
    }
    const std::unique_ptr<void, decltype(&SFileCloseFile)> file{opened, SFileCloseFile};

    const DWORD size = SFileGetFileSize(file.get(), nullptr);
    if (size > limit) return fail("the file is larger than the limit of {} bytes", limit);
    std::vector<std::byte> bytes(size);
    DWORD filled = 0;
    if (size > 0 && (!SFileReadFile(file.get(), bytes.data(), size, &filled, nullptr) || filled != size)) {
        return fail("it is damaged: only {} of its {} bytes could be unpacked", filled, size);
    }
    return bytes;
}

}  // namespace

bool is_archive(Bytes file) {
    return as_text(file).starts_with("MPQ\x1A") || as_text(file).starts_with("HM3W");
}

Result<Members::Loader> open_archive(const std::filesystem::path& path) {
    // To StormLib, the start of a name such as "http:x" says where to look. An absolute path has no such start.
    std::error_code error;
    const std::string name = std::filesystem::absolute(path, error).string();
    HANDLE opened = nullptr;
    if (!SFileOpenArchive(name.c_str(), 0, as_the_game_does, &opened)) {
        VANTAGE_TRY(read_file_part(path, 0, 1));
        return fail(
            Problem{"cannot open it as an MPQ archive: it is something else, cut off, damaged, or protected in "
                    "a way that StormLib does not know",
                    path.string()});
    }
    return [archive = std::shared_ptr<void>{opened, SFileCloseArchive}](const std::string& member, std::size_t limit) {
        return extract(archive.get(), member, limit);
    };
}

}  // namespace vantage::warcraft3
