#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstring>

#include <iconv.h>

#include <vantage/code_page.hpp>

#include "core/errors.hpp"

namespace vantage {
namespace {

bool is_ascii(std::string_view bytes) {
    std::uint64_t all = 0;
    for (std::uint64_t word = 0; bytes.size() >= sizeof word; bytes.remove_prefix(sizeof word)) {
        std::memcpy(&word, bytes.data(), sizeof word);
        all |= word;
    }
    for (const char byte : bytes) all |= static_cast<unsigned char>(byte);
    return (all & 0x8080808080808080) == 0;
}

}  // namespace

void CodePage::Close::operator()(void* converter) const {
    iconv_close(static_cast<iconv_t>(converter));
}

Result<CodePage> CodePage::open(const std::string& name) {
    // To iconv, the empty name means the locale's encoding, which differs from one machine to the next.
    iconv_t converter = name.empty() ? nullptr : iconv_open("UTF-8", name.c_str());
    if (converter == nullptr || reinterpret_cast<std::intptr_t>(converter) == -1) {
        return fail("'{}' is not a known encoding; try CP1252, CP1251 or another name from `iconv --list`", name);
    }
    CodePage page;
    page.name_ = name;
    page.converter_.reset(converter);

    constexpr std::string_view sample = "Az09 _\\~+-";
    page.extends_ascii_ = page.decode(sample) == sample;
    page.unit_size_ = page.decode({"A\0", 2}).size() == 2 ? 1 : 2;
    page.invalid_count_ = 0;
    return page;
}

void CodePage::warn_of_replacements(std::size_t before, Diagnostics& warnings) const {
    if (invalid_count_ == before) return;
    warnings.push_back({fmt::format("characters replaced, as not valid {}: {}", name_, invalid_count_ - before)});
}

Result<> CodePage::check_extends_ascii() const {
    if (extends_ascii_) return {};
    return fail("{} cannot be a map's encoding, since it changes ASCII; name a Windows code page, such as CP1251",
                name_);
}

std::string_view CodePage::decode(std::string_view bytes) {
    if (extends_ascii_ && is_ascii(bytes)) return bytes;

    auto* const converter = static_cast<iconv_t>(converter_.get());
    char* in = const_cast<char*>(bytes.data());
    std::size_t in_left = bytes.size();
    decoded_.clear();
    for (bool is_done = false; !is_done;) {
        const std::size_t used = decoded_.size();
        std::size_t out_left = 256;
        decoded_.resize(used + out_left);
        char* out = decoded_.data() + used;

        // The last call has no input. It draws out a letter that was held back in case an accent followed.
        is_done = in_left == 0;
        const bool is_invalid =
            iconv(converter, is_done ? nullptr : &in, &in_left, &out, &out_left) == SIZE_MAX && errno != E2BIG;
        decoded_.resize(decoded_.size() - out_left);
        if (is_invalid) {
            const std::size_t skipped = std::min(unit_size_, in_left);
            in += skipped;
            in_left -= skipped;
            decoded_ += "\uFFFD";
            ++invalid_count_;
        }
    }
    return decoded_;
}

}  // namespace vantage
