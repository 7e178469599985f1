#include <algorithm>

#include <vantage/formats/markup.hpp>

#include "core/errors.hpp"
#include "core/typing.hpp"

namespace vantage::markup_file {
namespace {

Result<> check_names(const Document& document, const std::vector<Volume>& volumes) {
    std::vector<std::string_view> names;
    for (const auto* list : {&volumes, &document.volumes}) {
        for (const Volume& volume : *list) {
            if (!volume.name.empty()) names.push_back(volume.name);
        }
    }
    std::ranges::sort(names);
    for (const auto& [name, attributes] : document.amendments) {
        if (std::ranges::binary_search(names, std::string_view{name})) continue;
        const auto nearest = nearest_to(name, names);
        const std::string advice = nearest         ? fmt::format("did you mean \"{}\"?", excerpt(*nearest))
                                   : names.empty() ? "none has a name"
                                                   : "no name is like it";
        return fail(Problem{fmt::format("no volume is named \"{}\"; {}", excerpt(name), advice), "amend"});
    }
    return {};
}

}  // namespace

Result<> add_to(std::vector<Volume>& volumes, const Document& document) {
    if (!document.amendments.empty()) VANTAGE_TRY(check_names(document, volumes));
    volumes.insert(volumes.end(), document.volumes.begin(), document.volumes.end());
    for (Volume& volume : volumes) {
        const auto amendment = document.amendments.find(volume.name);
        if (amendment == document.amendments.end()) continue;
        for (const auto& [key, value] : amendment->second) volume.attributes[key] = value;
    }
    return {};
}

}  // namespace vantage::markup_file
