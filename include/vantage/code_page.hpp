#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include <vantage/result.hpp>

namespace vantage {

/// Turns text in one encoding into UTF-8. Use it from one thread at a time.
class CodePage {
public:
    /// Takes any name that `iconv --list` prints, such as "CP1251" or "UTF-16LE". Windows has fewer:
    /// see docs/platforms.md.
    static Result<CodePage> open(const std::string& name);

    /// What is not valid in the encoding becomes U+FFFD, and is counted. The text lasts until the next call, and no
    /// longer than `bytes`.
    std::string_view decode(std::string_view bytes);

    const std::string& name() const { return name_; }
    std::size_t invalid_count() const { return invalid_count_; }

    /// Whether it leaves ASCII text as it is, as every Windows code page does. A map's encoding must.
    bool extends_ascii() const { return extends_ascii_; }

private:
    struct Close {
        void operator()(void* opened) const;
    };

    CodePage() = default;

    std::string name_;
    std::unique_ptr<void, Close> converter_;
    std::string decoded_;
    std::size_t unit_size_ = 1;
    std::size_t invalid_count_ = 0;
    bool extends_ascii_ = false;
};

}  // namespace vantage
