#include "markup_editor.hpp"

#include <algorithm>
#include <utility>

#include "text_file.hpp"

namespace vantage::viewer {
namespace {

/// Outside quotes, JSON has no other use for a slash.
bool has_comments(std::string_view json) {
    bool is_quoted = false;
    for (std::size_t i = 0; i < json.size(); i += json[i] == '\\' ? 2 : 1) {
        if (json[i] == '"') is_quoted = !is_quoted;
        if (json[i] == '/' && !is_quoted) return true;
    }
    return false;
}

}  // namespace

Result<MarkupEditor> MarkupEditor::open(std::string path) {
    auto text = text_if_any(path, markup_file::max_file_size);
    VANTAGE_TRY(text);
    const auto document = *text ? markup_file::read(**text) : markup_file::Document{};
    if (!document) return fail(document.error().within(path));

    MarkupEditor editor;
    editor.path_ = std::move(path);
    editor.document_ = editor.saved_ = *document;
    editor.saved_text_ = std::move(*text);
    return editor;
}

Volume MarkupEditor::amended(Volume volume) const {
    if (const auto found = document_.amendments.find(volume.name); found != document_.amendments.end()) {
        for (const auto& [key, value] : found->second) volume.attributes[key] = value;
    }
    return volume;
}

void MarkupEditor::attach(Playground& playground) {
    playground_ = &playground;

    // A game's rules may put volumes of their own before or after the map's.
    const Markup& markup = playground.world().markup();
    const std::vector<VolumeId> all = markup.volume_ids();
    auto next = all.rbegin();
    ids_.assign(document_.volumes.size(), {});
    for (std::size_t i = ids_.size(); i-- > 0;) {
        const Volume wanted = amended(document_.volumes[i]);
        const auto found = std::find_if(next, all.rend(), [&](VolumeId id) { return **markup.volume(id) == wanted; });
        if (found == all.rend()) continue;
        ids_[i] = *found;
        next = found + 1;
    }
}

Result<> MarkupEditor::insert(std::size_t index, Volume volume) {
    ids_.emplace(ids_.begin() + static_cast<std::ptrdiff_t>(index));
    document_.volumes.emplace(document_.volumes.begin() + static_cast<std::ptrdiff_t>(index));
    return set(index, std::move(volume));
}

Result<> MarkupEditor::set(std::size_t index, Volume volume) {
    document_.volumes[index] = volume;
    has_unsaved_work_ = document_ != saved_;
    World& world = playground_->change_world();
    if (ids_[index] != VolumeId{}) return world.set_volume(ids_[index], amended(std::move(volume)));
    return world.add_volume(amended(std::move(volume))).map([&](VolumeId id) { ids_[index] = id; });
}

Result<> MarkupEditor::remove(std::size_t index) {
    if (ids_[index] != VolumeId{}) VANTAGE_TRY(playground_->change_world().remove_volume(ids_[index]));
    ids_.erase(ids_.begin() + static_cast<std::ptrdiff_t>(index));
    document_.volumes.erase(document_.volumes.begin() + static_cast<std::ptrdiff_t>(index));
    has_unsaved_work_ = document_ != saved_;
    return {};
}

bool MarkupEditor::has_changed_on_disk() const {
    const auto text = text_if_any(path_, markup_file::max_file_size);
    return !text || *text != saved_text_;
}

std::optional<std::string> MarkupEditor::loss_by_saving(const std::string& target) const {
    const auto text = text_if_any(target, markup_file::max_file_size).value_or(std::nullopt);
    if (!text || !markup_file::is_markup(*text)) return std::nullopt;  // save() refuses what is no markup.
    if (text != saved_text_) return "it holds markup that the viewer has not read, which would be lost";
    if (has_comments(*text)) return "it has comments, which would be lost";
    return std::nullopt;
}

Result<> MarkupEditor::save(const std::string& target, const std::function<Result<>()>& check_opens) {
    if (target.empty()) return fail("name a file for the markup");
    const auto old = text_if_any(target, markup_file::max_file_size);
    VANTAGE_TRY(old);
    if (!old->value_or("").empty() && !markup_file::is_markup(**old)) {
        return fail(Problem{"this is not a markup file, so it will not be replaced", target});
    }
    const auto text = check_opens().and_then([&] { return markup_file::write(document_); });
    if (!text) return fail(text.error().within(target + " is not saved"));
    VANTAGE_TRY(write_file(target, std::as_bytes(std::span{*text})));
    path_ = target;
    saved_ = document_;
    saved_text_ = *text;
    has_unsaved_work_ = false;
    return {};
}

}  // namespace vantage::viewer
