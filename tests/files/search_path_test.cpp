#include <vantage/search_path.hpp>

#include "support/results.hpp"
#include "support/scratch.hpp"

namespace vantage {
namespace {

std::string found_in(const SearchPath& search, std::string_view name) {
    const auto file = must(search.find(name));
    return file ? text_of(must(file->read(100))) : "nothing";
}

TEST(SearchPath, IgnoresCaseAndTheKindOfSlash) {
    const ScratchFolder folder;
    folder.put("Maps/Alps/MAP.ini", "alps");
    SearchPath search;
    search.add_folder(folder.path());
    EXPECT_EQ(found_in(search, R"(\maps\ALPS//map.INI)"), "alps");
    EXPECT_EQ(found_in(search, "maps/alps"), "nothing");
    EXPECT_EQ(found_in(search, "maps/alps/map.ini/more"), "nothing");
}

TEST(SearchPath, NeverLeavesItsFolders) {
    const ScratchFolder folder;
    folder.put("outside", "outside");
    SearchPath search;
    search.add_folder(folder.put("inner/file", "").parent_path());
    EXPECT_EQ(found_in(search, "../outside"), "nothing");
}

TEST(SearchPath, LooseFilesHideMembersAndTheFirstFolderWins) {
    const ScratchFolder folder;
    const auto archive = folder.put("archive", "..packed..");
    SearchPath search;
    search.add_file("Data\\a.ini", {archive, {{"a", 2, 6}}});
    search.add_file("Data\\b.ini", {archive, {{"b", 2, 6}}});
    search.add_folder(folder.put("first/A.ini", "first").parent_path(), "data");
    search.add_folder(folder.put("second/a.ini", "second").parent_path(), "data");
    folder.put("second/deep/c.ini", "deep");
    folder.put("second/notes.txt", "notes");

    EXPECT_EQ(found_in(search, "data/a.ini"), "first");
    EXPECT_EQ(found_in(search, "data/b.ini"), "packed");
    EXPECT_EQ(found_in(search, "dataa.ini"), "nothing");

    std::vector<std::string> listed;
    for (const StoredFile& file : must(search.list("Data", ".INI"))) listed.push_back(text_of(must(file.read(100))));
    EXPECT_THAT(listed, testing::ElementsAre("first", "packed", "deep"));
}

TEST(StoredFile, RefusesAMemberThatIsCutOffOrTooLarge) {
    const ScratchFolder folder;
    const StoredFile file{folder.put("archive", "12345"), {{"member", 3, 4}}};
    EXPECT_THAT(refusal(file.read(100)), testing::HasSubstr("archive: member: the archive ends after 2 of its 4"));
    EXPECT_THAT(refusal(file.read(3)), testing::HasSubstr("limit"));
}

}  // namespace
}  // namespace vantage
