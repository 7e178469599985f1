#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "view/change_log.hpp"

namespace vantage::wire {

/// What a view's log tells about how it differs from the last view that was sent. A list is absent if anything may
/// differ.
struct Hints {
    const CellRegion* extent = nullptr;  ///< Null unless the view is a World's own.
    std::optional<std::span<const CellRect>> fog;
    std::optional<std::span<const std::uint32_t>> fixtures;
    bool has_same_ground_facts = false;

    /// A World's own view keeps the rules of view.hpp, and the host cannot edit it.
    bool is_sound() const { return extent != nullptr; }
};

/// An encoder's place in the log of the last view that it sent.
class LogReader {
public:
    Hints hints_for(const View& view) const {
        const detail::ChangeLog* log = view.changes.log.get();
        if (log == nullptr) return {};
        if (log != log_.get()) return {&log->extent};
        return {&log->extent, log->fog.since(fog_mark_), log->fixtures.since(fixture_mark_),
                log->ground_revision == ground_revision_};
    }

    /// Call it when a view has been sent, and not when it was refused or ignored.
    void move_to(const View& view) {
        if (log_ != view.changes.log) log_ = view.changes.log;
        if (log_ == nullptr) return;
        fog_mark_ = log_->fog.end();
        fixture_mark_ = log_->fixtures.end();
        ground_revision_ = log_->ground_revision;
    }

private:
    std::shared_ptr<const detail::ChangeLog> log_;  ///< Held so that no other log can take its address.
    std::uint64_t fog_mark_ = 0;
    std::uint64_t fixture_mark_ = 0;
    std::uint64_t ground_revision_ = 0;
};

}  // namespace vantage::wire
