// What needs no drawn letters. tests/pictures/ has the rest.
#include "picture/evidence.hpp"
#include "picture/margins.hpp"
#include "picture/outline.hpp"
#include "support/helpers.hpp"

namespace lexigrid::testing {
namespace {

using detail::Transcript;

/// A small letter is a doubtful cell.
Transcript transcript_of(const std::string& text) {
  const std::vector<std::string> rows = pieces(text, '/');
  const detail::Box box{{}, {static_cast<int>(rows.size()) - 1, static_cast<int>(rows[0].size()) - 1}};
  Transcript transcript{{}, detail::CellMap<Transcript::Entry>(box)};
  for (char letter = 'A'; letter <= 'Z'; ++letter) transcript.tiles.emplace_back(1, letter);
  for (const Cell cell : box.cells()) {
    const char letter = rows[static_cast<std::size_t>(cell.row)][static_cast<std::size_t>(cell.col)];
    if (letter != '.') transcript.entries[cell] = {static_cast<std::size_t>(letter % 32 - 1), letter >= 'a'};
  }
  return transcript;
}

std::string letters_in(const Transcript& transcript) {
  std::string text;
  for (const Cell cell : transcript.entries.box().cells()) {
    const std::optional<std::size_t> tile = transcript.entries[cell].tile;
    text += (cell.col == 0 && cell.row > 0 ? "/" : "") + (tile ? transcript.tiles[*tile] : ".");
  }
  return text;
}

std::string mended(const std::string& rows, const std::string& words) {
  Transcript transcript = transcript_of(rows);
  Messages notes;
  detail::mend_by_words(transcript, {.words = pieces(words)}, &notes);
  EXPECT_EQ(notes.empty(), letters_in(transcript) == letters_in(transcript_of(rows)));
  return letters_in(transcript);
}

/// # is a letter, and ? what may be one. In the outline, ! is a letter in doubt.
std::string outline_of(const std::string& text) {
  const std::vector<std::string> rows = pieces(text, '/');
  const detail::Box box{{}, {static_cast<int>(rows.size()) - 1, static_cast<int>(rows[0].size()) - 1}};
  const auto outline = detail::find_outline(box, {{box.last.row / 2, box.last.col / 2}}, true, [&](Cell cell) {
    const char mark = rows[static_cast<std::size_t>(cell.row)][static_cast<std::size_t>(cell.col)];
    return mark == '#' ? detail::Sight::letter : mark == '?' ? detail::Sight::dubious : detail::Sight::empty;
  });
  std::string found;
  for (const Cell cell : outline.value().box().cells()) {
    if (cell.col == outline->box().first.col && !found.empty()) found += '/';
    found += (*outline)[cell].is_hole ? '.' : (*outline)[cell].is_doubtful ? '!' : '#';
  }
  return found;
}

TEST(Outline, AShapesThinEndIsKeptOrItsLossIsMarked) {
  EXPECT_EQ(outline_of("..#../.###./#####/.###./..#../..#.."), "..#../.###./#####/.###./..#../..#..");
  EXPECT_EQ(outline_of("..#../.###./#####/.###./..#../..?.."), "..#../.###./#####/.###./..!..");
}

TEST(Reading, HearsItsRunner) {
  struct Stopping final : Runner {
    bool keep_going(double /*done*/) override { return false; }
  } runner;
  constexpr int kSide = 800;
  Picture dots{kSide, kSide};
  for (int at = 0; at < kSide * kSide; ++at) {
    const std::uint8_t tone = at % 20 < 10 && at / kSide % 20 < 10 ? 0 : 255;
    dots.pixels.insert(dots.pixels.end(), {tone, tone, tone, 255});
  }
  EXPECT_THROW(read_picture(dots, {}, &runner), Cancelled);
}

TEST(Evidence, ChangesOnlyDoubtfulCellsAndFewOfThem) {
  EXPECT_EQ(mended("DqG/XXX", "dog"), "DOG/XXX");
  EXPECT_EQ(mended("DQG/XXX", "dog"), "DQG/XXX");
  EXPECT_EQ(mended("Dq/XX", "do"), "DQ/XX");
  EXPECT_EQ(mended("PxRxOT", "parrot"), "PXRXOT");
  EXPECT_EQ(mended("PxRxOTS", "parrots"), "PARROTS");
}

TEST(Evidence, LeavesACellThatAnotherWordNeeds) {
  EXPECT_EQ(mended("XCX/DaG/XTX", "dog,cat"), "XCX/DAG/XTX");
  EXPECT_EQ(mended("DqG/DOG", "dog"), "DQG/DOG");
}

TEST(PictureLabels, AreAnEdgeThatRunsFromAPastE) {
  for (const auto& [rows, left] :
       {std::pair("ABCDEF/UVWXYZ", "UVWXYZ"), std::pair("UVWXYZ/ABCOEF", "UVWXYZ"),
        std::pair("ABCDE/FGHIJ", "ABCDE/FGHIJ"), std::pair("AX/BX/CX/DX/EX/FX", "X/X/X/X/X/X")}) {
    Transcript transcript = transcript_of(rows);
    detail::drop_labels(transcript, {});
    EXPECT_EQ(letters_in(transcript), left);
  }
}

TEST(Pictures, MustHaveAsManyPixelsAsTheySay) {
  EXPECT_THAT(error_from([] { read_picture({2, 2, {0, 0, 0}}); }), HasSubstr("takes 16 bytes"));
  EXPECT_THAT(error_from([] { read_picture({-1, 2}); }), HasSubstr("cannot be -1 by 2"));
  EXPECT_EQ(message_from([] { read_picture({1 << 30, 1 << 30}); }).kind, Message::Kind::past_limit);
  EXPECT_THAT(error_from([] { read_picture({1, 1, {0, 0, 0, 0}}); }), HasSubstr("no grid"));
}

TEST(Pictures, RingsMayRunOffTheEdgeButNotOffTheGrid) {
  const Picture blank{20, 10, std::vector<std::uint8_t>(800, 255)};
  const PictureGrid read{Grid::parse("ab/"), {}, {{0, 5}, {19, 5}}};
  Picture picture = blank;
  draw_rings(picture, read, {{.start = {0, 0}, .end = {0, 1}}});
  EXPECT_NE(picture.pixels, blank.pixels);
  EXPECT_THAT(error_from([&] { draw_rings(picture, read, {{.start = {0, 0}, .end = {0, 2}}}); }), HasSubstr("leaves"));
}

}  // namespace
}  // namespace lexigrid::testing
