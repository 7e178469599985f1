#include <algorithm>
#include <cerrno>
#include <csignal>
#include <system_error>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <vantage/files.hpp>

#include "core/errors.hpp"
#include "outputs.hpp"

namespace vantage {
namespace {

namespace fs = std::filesystem;

class Descriptor {
public:
    Descriptor(const fs::path& path, int flags) : number_{::open(path.c_str(), flags | O_CLOEXEC, 0666)} {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (is_open()) ::close(number_);
    }

    bool is_open() const { return number_ >= 0; }
    int number() const { return number_; }

private:
    int number_;
};

Failure cannot(std::string_view verb, const fs::path& path, int error = errno) {
    return fail(Problem{fmt::format("cannot {}: {}", verb, std::generic_category().message(error)), path.string()});
}

/// Reads until `bytes` is full from `filled` on, or cuts it short where the file ends.
bool fill(const Descriptor& file, std::vector<std::byte>& bytes, std::size_t filled) {
    while (filled < bytes.size()) {
        const ssize_t count = ::read(file.number(), bytes.data() + filled, bytes.size() - filled);
        if (count < 0 && errno != EINTR) return false;
        if (count == 0) bytes.resize(filled);
        if (count > 0) filled += count;
    }
    return true;
}

bool write_all(const Descriptor& file, std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(file.number(), bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) bytes = bytes.subspan(count);
    }
    return true;
}

/// While one lives, a signal that would end the process waits, so that Ctrl-C leaves no draft behind.
class Uninterrupted {
public:
    Uninterrupted() {
        sigset_t endings;
        sigemptyset(&endings);
        for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ}) sigaddset(&endings, signal);
        pthread_sigmask(SIG_BLOCK, &endings, &before_);
    }
    Uninterrupted(const Uninterrupted&) = delete;
    Uninterrupted& operator=(const Uninterrupted&) = delete;
    ~Uninterrupted() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

private:
    sigset_t before_{};
};

}  // namespace

Result<std::vector<std::byte>> read_file(const fs::path& path, std::size_t limit) {
    const Descriptor file{path, O_RDONLY};
    struct stat status{};
    if (!file.is_open() || ::fstat(file.number(), &status) != 0) return cannot("read", path);
    note_input(path);

    // A pipe has no size and a file may grow, so only a short read shows the end.
    std::vector<std::byte> bytes;
    for (std::size_t known = S_ISREG(status.st_mode) ? status.st_size : 0; known <= limit; known = bytes.size()) {
        const std::size_t filled = bytes.size();
        const std::size_t wanted = std::min(std::max(known, 2 * filled), limit) + 1;
        bytes.resize(wanted);
        if (!fill(file, bytes, filled)) return cannot("read", path);
        if (bytes.size() < wanted) return bytes;
    }
    return fail(Problem{fmt::format("the file is larger than the limit of {} bytes", limit), path.string()});
}

Result<std::vector<std::byte>> read_file_part(const fs::path& path, std::uint64_t offset, std::size_t size) {
    const Descriptor file{path, O_RDONLY | O_NONBLOCK};  // Opening a pipe would wait for a writer.
    struct stat status{};
    if (!file.is_open() || ::fstat(file.number(), &status) != 0) return cannot("read", path);
    note_input(path);

    const auto file_size = static_cast<std::uint64_t>(status.st_size);
    offset = std::min(offset, file_size);
    std::vector<std::byte> bytes(std::min<std::uint64_t>(size, file_size - offset));
    if (::lseek(file.number(), static_cast<off_t>(offset), SEEK_SET) < 0 || !fill(file, bytes, 0)) {
        return cannot("read", path);
    }
    return bytes;
}

Result<> write_file(const fs::path& path, std::span<const std::byte> bytes) {
    struct stat old{};
    const bool exists = ::stat(path.c_str(), &old) == 0;
    if (!exists && errno != ENOENT) return cannot("write", path);
    if (exists && !S_ISREG(old.st_mode)) {
        const Descriptor stream{path, O_WRONLY};
        if (!stream.is_open() || !write_all(stream, bytes)) return cannot("write", path);
        return {};
    }
    // A rename would replace even a file that is read-only.
    if (exists && ::access(path.c_str(), W_OK) != 0) return cannot("write", path);
    VANTAGE_TRY(check_not_input(path));

    const Uninterrupted uninterrupted;
    const fs::path target = link_target(path);
    const fs::path folder = target.has_parent_path() ? target.parent_path() : ".";
    for (int attempt = 0;; ++attempt) {
        const fs::path draft = folder / fmt::format(".vantage-{}-{}.tmp", ::getpid(), attempt);
        const Descriptor file{draft, O_WRONLY | O_CREAT | O_EXCL};
        if (!file.is_open() && errno == EEXIST) continue;
        if (!file.is_open()) return cannot("write", path);

        if ((exists && ::fchmod(file.number(), old.st_mode & 0777) != 0) || !write_all(file, bytes) ||
            ::fsync(file.number()) != 0 || ::rename(draft.c_str(), target.c_str()) != 0) {
            const int error = errno;
            ::unlink(draft.c_str());
            return cannot("write", path, error);
        }
        // This hastens the new name to the disk. Some file systems refuse, and the file is whole either way.
        if (const Descriptor parent{folder, O_RDONLY}; parent.is_open()) ::fsync(parent.number());
        return {};
    }
}

}  // namespace vantage
