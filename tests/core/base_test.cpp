#include <fnmatch.h>
#include <gmock/gmock.h>

#include <numeric>
#include <random>

#include "core/base/error.hpp"
#include "core/base/glob.hpp"
#include "core/base/text.hpp"
#include "host/native/system/files.hpp"
#include "host/native/system/parallel.hpp"
#include "support/support.hpp"

namespace glproof::test {
namespace {

TEST(Text, ControlCharactersCannotReachATerminal) {
  EXPECT_EQ(printable("a\x1b[2J\r\n\xc2\x9b é"), "a\\x1b[2J\\x0d\\x0a\\x9b é");
}

TEST(Text, BytesThatAreNotUtf8AreShownAndNeverMade) {
  EXPECT_EQ(printable("caf\xe9 \xe5\x9b"), "caf\\xe9 \\xe5\\x9b");
  EXPECT_EQ(start_of("a图形", 6), "a图");
}

TEST(Text, OnlyAByteOrderMarkChangesTheEncoding) {
  using namespace std::string_literals;
  EXPECT_EQ(decode_text("\xef\xbb\xbf"
                        "é"),
            "é");
  EXPECT_EQ(decode_text("\xff\xfe\xe9\0\x3d\xd8\0\xde"s), "é😀");
  EXPECT_EQ(decode_text("\xfe\xff\0\xe9"s), "é");
  EXPECT_EQ(decode_text("a\0b\0"s), "a\0b\0"s);
}

TEST(Parallel, ResultsAndTheFirstErrorComeInOrder) {
  std::vector<int> numbers(5000), taken;
  std::iota(numbers.begin(), numbers.end(), 0);
  const auto make = [](int number) { return number < 4000 ? number : throw InputError(std::to_string(number)); };
  EXPECT_THAT([&] { map_in_parallel(numbers, make, [&](int number) { taken.push_back(number); }); },
              testing::ThrowsMessage<InputError>("4000"));
  numbers.resize(4000);
  EXPECT_EQ(taken, numbers);
}

TEST(Text, AShellReadsAQuotedWordBackUnchanged) {
  constexpr std::string_view awkward = "a '\"\\$`*;&|<>(){}!#~\n";
  std::mt19937 random(1);
  std::string command = "printf '%s/'", expected;
  for (int trial = 0; trial < 200; ++trial) {
    std::string word(random() % 6, ' ');
    for (char& letter : word) letter = awkward[random() % awkward.size()];
    command += ' ' + shell_word(word);
    expected += word + '/';
  }
  EXPECT_EQ(run({"sh"}, {}, command).out, expected);
}

TEST(Text, AStarCrossesSlashes) {
  EXPECT_TRUE(matches_glob("format/*", "format/rgba8/store"));
  EXPECT_TRUE(matches_glob("*/RGBA8/*", "format/rgba8/store"));
  EXPECT_FALSE(matches_glob("format/rgba8", "format/rgba8/store"));
}

TEST(Text, GlobsAgreeWithTheCLibrary) {
  const std::vector<std::string> pieces{"a",    "B",     "/",    "*",   "*",   "?", "[ab]",
                                        "[!a]", "[a-c]", "[]a]", "\\*", "\\[", "]"};
  std::mt19937 random(1);
  int matches = 0;
  for (int trial = 0; trial < 20000; ++trial) {
    std::string pattern, name;
    for (auto left = random() % 5; left > 0; --left) pattern += pieces[random() % pieces.size()];
    for (auto left = random() % 6; left > 0; --left) name += "aAbc/*[]"[random() % 8];
    const bool expected = ::fnmatch(pattern.c_str(), name.c_str(), FNM_CASEFOLD) == 0;
    ASSERT_EQ(matches_glob(pattern, name), expected) << pattern << " on " << name;
    matches += expected ? 1 : 0;
  }
  EXPECT_GT(matches, 1000);
}

TEST(Text, SiPrefixesKeepThreeDigits) {
  EXPECT_EQ(with_si_prefix(21.44e9), "21.4 G");
  EXPECT_EQ(with_si_prefix(999.7), "1 k");
}

TEST(Files, AWriteReplacesTheWholeFileAndLeavesNothingBeside) {
  const Folder folder;
  write_file(folder / "new/file", "first, and longer");
  std::filesystem::create_symlink(folder / "new/file", folder / "link");
  write_file(folder / "link", "second", Durability::on_disk);
  EXPECT_EQ(read_file(folder / "new/file"), "second");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder / "new"), {}), 1);
}

TEST(Files, FailuresNameTheFileAndTheCause) {
  const auto fails_with = [](const char* text) { return testing::ThrowsMessage<InputError>(testing::HasSubstr(text)); };
  EXPECT_THAT([] { write_file("/dev/full", "text"); }, fails_with("/dev/full: cannot write: no space"));
  EXPECT_THAT([] { read_file("/dev/zero"); }, fails_with("/dev/zero: larger than the limit"));
}

}  // namespace
}  // namespace glproof::test
