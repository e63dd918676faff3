// `make` and `search --audit` as processes. PDFs are read back with poppler-utils.
#include <nlohmann/json.hpp>

#include "support/helpers.hpp"
#include "support/shell.hpp"

namespace lexigrid::testing {
namespace {

using ::testing::ContainsRegex;

class MakeCommand : public ::testing::Test {
 protected:
  /// What the commands print, given that they end with this status.
  [[nodiscard]] std::string out(const std::string& commands, int status = 0) const {
    const Outcome outcome = shell(commands);
    EXPECT_EQ(outcome.status, status) << commands << '\n' << outcome.err;
    return outcome.out;
  }

  void expect_failure(const std::string& commands, int status, const std::string& cause) const {
    const Outcome outcome = shell(commands);
    EXPECT_EQ(outcome.status, status) << commands;
    EXPECT_EQ(outcome.out, "") << commands;
    EXPECT_THAT(outcome.err, HasSubstr(cause)) << commands;
  }

  [[nodiscard]] std::string page_text(const std::string& pdf, int page) const {
    return out("pdftotext -layout -f " + std::to_string(page) + " -l " + std::to_string(page) + " " + pdf + " -");
  }

  Shell shell;
};

TEST_F(MakeCommand, WritesTextJsonAndCsv) {
  const std::string make = "lexigrid make cat --size 1x3 --directions E --seed 5 --title '=A \"b\"' ";
  EXPECT_EQ(out(make), "=A \"b\"\n\nC A T\n\nWords:\ncat\n\nKey:\nC A T\n\ncat (1,1) -> (1,3) E, 3 letters\n");
  EXPECT_EQ(out(make + "--hide-words --no-key --lowercase"), "=A \"b\"\n\nc a t\n");
  EXPECT_EQ(out(make + "--format csv"), "C,A,T\n");
  EXPECT_EQ(nlohmann::json::parse(out(make + "--format json")), nlohmann::json::parse(R"({
    "format": 1, "grid": [["C", "A", "T"]], "complete": true, "missing": [], "seed": 5, "title": "=A \"b\"",
    "matches": [{"word": "cat", "start": [0, 0], "end": [0, 2], "direction": "E", "length": 3}]})"));
}

TEST_F(MakeCommand, SearchReadsItBackWithItsWords) {
  const std::string make = "lexigrid make cat 'ice cream' żółw --shape heart --seed 1 ";
  for (const char* const rest : {"-o p.json && lexigrid search p.json", "--no-key | lexigrid search -",
                                 "-o p.csv && lexigrid search p.csv --words 'cat,ice cream,żółw'"}) {
    EXPECT_THAT(out(make + rest + " --audit"), AllOf(HasSubstr("ice cream ("), EndsWith("Matches = 3\n"))) << rest;
  }
}

TEST_F(MakeCommand, WritesNothingUnlessEveryWordIsPlaced) {
  expect_failure("lexigrid make abc def ghi jkl --size 3x3 -o p.pdf", 1, "--size 4x4");
  EXPECT_EQ(out("ls -A"), "");
  EXPECT_EQ(
      nlohmann::json::parse(out("lexigrid make abc def ghi jkl --size 3x3 --partial --format json"))["missing"].size(),
      1U);
}

TEST_F(MakeCommand, RefusesBadUsage) {
  expect_failure("lexigrid make", 2, "no words");
  expect_failure("lexigrid make animals.txt", 2, "no such file");
  expect_failure("lexigrid make cat --block rude.txt", 2, "no such file");
  expect_failure("lexigrid make elephant --size 5x5", 2, "elephant");
  expect_failure("lexigrid make cat --filler ''", 2, "--filler");
  expect_failure("lexigrid make cat --no-key --key-only", 2, "keep one");
  expect_failure("lexigrid make cat --copies 2 --format csv", 2, "one grid");
  expect_failure("lexigrid make cat --font 'No Such Family' -o p.pdf", 2, "not installed");
  expect_failure("lexigrid search cat --no-default-block", 2, "--audit");
}

TEST_F(MakeCommand, ASeedGivesTheSameBytesOnAnyThreadCount) {
  for (const std::string format : {"json", "pdf"}) {
    const std::string make = "lexigrid make cat dog horse --copies 5 --seed 9 --format " + format;
    EXPECT_TRUE(out(make + " --threads 1") == out(make + " --threads 4")) << format;
  }
  EXPECT_THAT(out("lexigrid make cat --format pdf | pdfinfo -"), Not(HasSubstr("CreationDate")));
}

TEST_F(MakeCommand, TakesAShapeFromAFile) {
  shell.write("plus.txt", ".X.\nXXX\n.X.\n");
  EXPECT_EQ(out("lexigrid make cat --shape plus.txt --directions S --filler z --format csv"), ".,C,.\nZ,A,Z\n.,T,.\n");
}

TEST_F(MakeCommand, AFilesNameIsNeverTakenForAWord) {
  for (const char* const name : {"animals.txt", "trees.old", "birds"}) shell.write(name, "cat\ndog\n");
  EXPECT_THAT(out("lexigrid make trees.old --no-key"), EndsWith("Words:\ncat\ndog\n"));
  for (const std::string rest : {"--words animals", "elm --block animals", "elm --secret animals"})
    expect_failure("lexigrid make " + rest, 2, R"(give "animals.txt" for the file, or "animals," for the word)");
  expect_failure("lexigrid make birds", 2, "give \"./birds\" for the file");
  expect_failure("lexigrid make absent.xlsx", 2, "absent.xlsx");
  EXPECT_THAT(out("lexigrid make animals birds, --no-key"), EndsWith("Words:\nanimals\nbirds\n"));
}

TEST_F(MakeCommand, WhatIsSavedSaysHowItsLettersAreCompared) {
  for (const std::string file : {"p.json", "p.txt"}) {
    for (const std::string words :
         {"ılık ilik --lang tr", "éclair pâte --fold-accents", "año café --lang es --fold-accents"}) {
      const std::string found =
          out(fmt::format("lexigrid make {0} --seed 1 -o {1} && lexigrid search {1} --audit", words, file));
      EXPECT_THAT(found, AllOf(HasSubstr(words.substr(0, words.find(' ')) + " ("), EndsWith("Matches = 2\n"))) << file;
    }
  }
  EXPECT_EQ(out("lexigrid boggle qa/tx --plain-q -o b.json; lexigrid boggle b.json --words qat"), "qat\nScore = 1\n");
}

TEST_F(MakeCommand, AnyLineBreakInATitleIsASpace) {
  EXPECT_EQ(out("lexigrid make cat --title 'Farm\u2028Animals' --instructions 'Find\u2029it\vnow' -o p.pdf"), "");
  EXPECT_THAT(page_text("p.pdf", 1), AllOf(HasSubstr("Farm Animals"), HasSubstr("Find it now")));
}

TEST_F(MakeCommand, AnSvgsKeyGoesBesideIt) {
  EXPECT_EQ(out("lexigrid make cat -o p.svg && ls"), "p-key.svg\np.svg\n");
  EXPECT_THAT(shell.read("p.svg"), AllOf(StartsWith("<svg"), HasSubstr(">cat<"), Not(HasSubstr("Answer key"))));
  EXPECT_THAT(shell.read("p-key.svg"), HasSubstr("Answer key"));
}

TEST_F(MakeCommand, APdfHoldsThePuzzleAsRealText) {
  const std::string make = "lexigrid make goldfish 'Ice cream' 'R&D <lab>' --title 'Pets (1)' --seed 3 ";
  EXPECT_THAT(out(make + "-o p.pdf && pdfinfo p.pdf"), AllOf(ContainsRegex("Pages: +2\n"), HasSubstr("(A4)")));
  EXPECT_THAT(page_text("p.pdf", 1), AllOf(HasSubstr("Name"), HasSubstr("Pets (1)"), HasSubstr("goldfish"),
                                           HasSubstr("Ice cream"), HasSubstr("R&D <lab>")));
  EXPECT_THAT(out("pdftotext -layout -l 1 p.pdf - | tr -d ' \\n'"),
              HasSubstr(out(make + "--format csv | tr -d ',\\n'")));
  EXPECT_THAT(page_text("p.pdf", 2), HasSubstr("Answer key"));
  EXPECT_THAT(out(make + "--hide-words --format pdf | pdftotext - -"), Not(HasSubstr("goldfish")));
  EXPECT_THAT(out(make + "--paper letter --format pdf | pdfinfo -"), HasSubstr("(letter)"));
  EXPECT_THAT(out(make + "--font 'DejaVu Serif' --format pdf | pdffonts -"), HasSubstr("DejaVuSerif"));
}

TEST_F(MakeCommand, APdfEmbedsFontsForAnyScript) {
  for (const std::string word : {"źrebię", "собака", "שלום", "一石二鸟"}) {
    EXPECT_THAT(out("lexigrid make " + word + " -o p.pdf && pdftotext -l 1 p.pdf -"), HasSubstr(word));
    EXPECT_THAT(out("pdffonts p.pdf"), AllOf(HasSubstr("yes yes yes"), Not(HasSubstr(" no "))));
  }
}

TEST_F(MakeCommand, AMissingGlyphSaysWhatToInstall) {
  shell.write(
      "fonts.conf",
      "<fontconfig><dir>/usr/share/fonts/truetype/dejavu</dir><cachedir prefix='cwd'>cache</cachedir></fontconfig>");
  expect_failure("FONTCONFIG_FILE=$PWD/fonts.conf lexigrid make 熊猫 -o p.pdf", 2, "fonts-noto-cjk");
  EXPECT_FALSE(std::filesystem::exists(shell.folder() / "p.pdf"));
}

TEST_F(MakeCommand, ABookHasPageNumbersAndItsKeysAtTheBack) {
  shell.write("farm_animals.txt", "cow\nsheep\n");
  shell.write("fruit.txt", "apple\npear\n");
  EXPECT_THAT(out("lexigrid make --words farm_animals.txt --words fruit.txt --copies 2 -o b.pdf && pdfinfo b.pdf"),
              ContainsRegex("Pages: +8\n"));
  for (int page = 1; page <= 8; ++page) {
    const std::string text = page_text("b.pdf", page);
    EXPECT_THAT(text, HasSubstr((page - 1) % 4 < 2 ? "Farm animals" : "Fruit"));
    EXPECT_EQ(text.find("Answer key") != std::string::npos, page > 4);
    EXPECT_THAT(text, ContainsRegex(" " + std::to_string(page) + "\n*\f$"));
  }
}

TEST_F(MakeCommand, MakesABookFromASpreadsheet) {
  shell.write("b.csv", "Theme,Word\nPets,cat\nPets,horse\nFruit,fig\nFruit,banana\nTrees,elm\nTrees,oak\n");
  EXPECT_THAT(out("lexigrid make --book b.csv --paper 6x9 --book-title Trio --author Us -o b.pdf && pdfinfo b.pdf"),
              AllOf(ContainsRegex("Pages: +8\n"), HasSubstr("432 x 648"), ContainsRegex("Title: +Trio")));
  EXPECT_THAT(page_text("b.pdf", 3), ContainsRegex("Fruit +6"));
  EXPECT_THAT(page_text("b.pdf", 6), AllOf(HasSubstr("Fruit"), HasSubstr("banana"), Not(HasSubstr("Name"))));
  EXPECT_THAT(page_text("b.pdf", 8), AllOf(HasSubstr("Pets"), HasSubstr("Trees")));
  EXPECT_THAT(out("lexigrid make --words b.csv 2>&1"), HasSubstr("give it to --book"));
  expect_failure("lexigrid make --book b.csv --keys-per-page 3", 2, "1, 2, 4 or 6");
  for (const char* const cause :
       {"2 of 3 themes failed", "the theme \"Pets\": \"horse\"", "the theme \"Fruit\": \"banana\""})
    expect_failure("lexigrid make --book b.csv --size 4x4", 2, cause);
}

TEST_F(MakeCommand, TextWithCluesAndSecretsReadsBack) {
  const std::string make = "lexigrid make 'oak: It has acorns' --secret ash --size 2x3 --directions E --seed 1 ";
  EXPECT_THAT(out(make + "--no-key"), EndsWith("Clues:\n1. It has acorns  _ _ _\n"));
  EXPECT_THAT(out("lexigrid make 'cat: It purrs, softly' 'dog: barks' hen --no-key 2>&1"),
              AllOf(EndsWith("1. It purrs, softly  _ _ _\n2. barks  _ _ _\n3. hen\n"), Not(HasSubstr("line"))));
  EXPECT_THAT(out("lexigrid make 'Re:Zero' 'Star Wars: Andor' 'Tron: Legacy' 2>&1"),
              HasSubstr("read each line as a word and its clue"));
  EXPECT_THAT(out(make + "| lexigrid search -"),
              AllOf(HasSubstr("oak ("), HasSubstr("ash ("), EndsWith("Matches = 2\n")));
  EXPECT_THAT(out(make + "--format json"),
              AllOf(HasSubstr(R"("clue": "It has acorns")"), HasSubstr(R"("secret": true)")));
}

TEST_F(MakeCommand, RollPrintsSheetsWithAKeyOfEverydayWords) {
  EXPECT_THAT(out("lexigrid roll --boards 2 --require seat,shit --seed 1 -o r.pdf && pdfinfo r.pdf"),
              ContainsRegex("Pages: +4\n"));
  EXPECT_THAT(page_text("r.pdf", 1), AllOf(HasSubstr("Name"), HasSubstr("3 or more letters"), Not(HasSubstr("seat"))));
  EXPECT_THAT(out("pdftotext -f 3 r.pdf -"),
              AllOf(HasSubstr("4 letters"), HasSubstr("\nseat\n"), Not(HasSubstr("\nshit\n"))));
  EXPECT_EQ(out("lexigrid roll --size 2x2 --require seat -o s.svg && grep -c -e '>seat<' -e '>etas<' s-key.svg"),
            "1\n");
}

TEST_F(MakeCommand, WithoutItsModuleOnlyPdfIsRefused) {
  expect_failure("cp $(command -v lexigrid) alone && ./alone make cat -o p.svg && ./alone make cat -o p.pdf", 2,
                 "lexigrid-pdf");
}

TEST_F(MakeCommand, AnAuditReportsInEachFormat) {
  const std::string search = "lexigrid search cat.tac.wok/ --words cat,dog --block wok --audit ";
  EXPECT_THAT(out(search, 1), EndsWith("Repeated: cat (1,7) -> (1,5) W, 3 letters\nBlocked: wok (1,9) -> (1,11) E, 3 "
                                       "letters\nMissing: dog\nMatches = 2\n"));
  EXPECT_THAT(out(search + "--format csv", 1), EndsWith("problem\ndog,,,,,,,missing\ncat,1,1,1,3,E,3,repeated\ncat,1,7,"
                                                        "1,5,W,3,repeated\nwok,1,9,1,11,E,3,blocked\n"));
  const auto json = nlohmann::json::parse(out(search + "--format json", 1));
  EXPECT_EQ(json["repeated"].size(), 2U);
  EXPECT_EQ(json["blocked"][0]["word"], "wok");
  EXPECT_EQ(out("lexigrid search damn/ --audit --no-default-block --count"), "Matches = 0\n");
}

}  // namespace
}  // namespace lexigrid::testing
