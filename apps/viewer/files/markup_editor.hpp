#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <vantage/formats/markup.hpp>

#include "match/playground.hpp"

namespace vantage::viewer {

/// The markup file that the user draws in. Each edit is also made in the world, so that its effect shows at once.
class MarkupEditor {
public:
    /// A file that is not there yet has no volumes.
    static Result<MarkupEditor> open(std::string path);

    const markup_file::Document& document() const { return document_; }
    bool has_unsaved_work() const { return has_unsaved_work_; }

    /// The file that was last read or saved.
    const std::string& path() const { return path_; }

    /// Finds the document's volumes in a world that was started with them. It must last until the next call.
    void attach(Playground& playground);

    // An edit that the world refuses, as it may one that is half typed, is still made in the document.
    Result<> insert(std::size_t index, Volume volume);
    Result<> set(std::size_t index, Volume volume);
    Result<> remove(std::size_t index);

    /// Whether the file is no longer what was last read or saved.
    bool has_changed_on_disk() const;

    /// What saving there would destroy, in words for the user, if anything.
    std::optional<std::string> loss_by_saving(const std::string& target) const;

    /// It refuses to replace what is no markup file, and to write what fails `check_opens`. Only if it succeeds does
    /// `target` become path().
    Result<> save(const std::string& target, const std::function<Result<>()>& check_opens);

private:
    Volume amended(Volume volume) const;

    std::string path_;
    markup_file::Document document_;
    markup_file::Document saved_;
    std::optional<std::string> saved_text_;
    bool has_unsaved_work_ = false;

    Playground* playground_ = nullptr;
    std::vector<VolumeId> ids_;  ///< By volume. One that the world refused names nothing.
};

}  // namespace vantage::viewer
