// A paperback's cover. Its back and its front are set as pages, and laid on either side of the spine.
#include <array>

#include "report/page/captions.hpp"
#include "report/page/front_matter.hpp"
#include "report/page/sample.hpp"
#include "report/page/type.hpp"
#include "report/page/word_list.hpp"
#include "text/casing.hpp"
#include "text/letters.hpp"
#include "text/messages.hpp"
#include "text/strings.hpp"

namespace lexigrid {

using namespace detail;
using namespace detail::page;

namespace {

struct NamedColour {
  std::string_view name;
  std::uint32_t value;
};

constexpr std::array<NamedColour, 8> kCoverColours{{{"blue", 0x173F73},
                                                    {"teal", 0x0B5F63},
                                                    {"green", 0x24593A},
                                                    {"purple", 0x4D2C75},
                                                    {"red", 0x9E2330},
                                                    {"black", 0x1E2126},
                                                    {"yellow", 0xFFD25E},
                                                    {"pink", 0xF9C9D4}}};
constexpr PageSize kBarcode{2 * kInch, 1.2 * kInch};

struct Palette {
  explicit Palette(std::string_view colour) {
    const std::string name = ascii_lowercase(colour.empty() ? kCoverColours[0].name : trim(colour, " #"));
    const auto* const known = std::find_if(kCoverColours.begin(), kCoverColours.end(),
                                           [&](const NamedColour& one) { return one.name == name; });
    if (known != kCoverColours.end()) {
      ground = known->value;
    } else if (name.size() != 6 || std::from_chars(name.data(), name.data() + 6, ground, 16).ptr != name.data() + 6) {
      fail({"unknown-colour", Kind::bad_option}, "{} is not a colour; for {}, give {}, or one such as #1d3557",
           quote(colour), option("cover-colour"), join(cover_colours()));
    }
    const std::uint32_t lightness = 3 * (ground >> 16) + 6 * (ground >> 8 & 255) + (ground & 255);  // up to 2550
    const bool is_light = lightness > 1400;
    dark = lightness > 800 ? 0x1E2A44 : ground;
    type = is_light ? dark : 0xFFFFFF;
    accent = is_light ? dark : 0xFFD166;
    on_accent = is_light ? 0xFFFFFF : dark;
  }

  std::uint32_t ground = 0;
  std::uint32_t dark = 0;  // on white
  std::uint32_t type = 0;
  std::uint32_t accent = 0;
  std::uint32_t on_accent = 0;
};

class Cover {
 public:
  Cover(const std::vector<Puzzle>& puzzles, const PageOptions& options)
      : puzzles_(puzzles),
        options_(for_a_panel(options)),
        labels_(labels_of(puzzles.front())),
        title_(book_title_of(options, labels_)),
        author_(printable(options.author)),
        palette_(options.cover.colour) {}

  Page set(std::size_t page_count, Messages* notes) {
    const PageSize trim = sheets_.paper;
    const double spine = spine_width(page_count, options_.cover.cream);
    const bool leftward = is_bound_on_the_right(puzzles_.front());
    Page cover{2 * (trim.width + kBleed) + spine, trim.height + 2 * kBleed, title_, printable(options_.font)};
    const Page::Point middle{cover.width / 2, cover.height / 2};
    cover.boxes.push_back({middle, cover.width + 2, cover.height + 2, 0, 0, 0, 1, palette_.ground});
    set_front();
    set_back();
    for (bool is_right = !leftward; Page & panel : sheets_.finish(0, false)) {
      const Page::Point by{kBleed + (std::exchange(is_right, !is_right) ? trim.width + spine : 0), kBleed};
      for (Page::Box& box : panel.boxes)
        box.centre = {box.centre.x + by.x, box.centre.y + by.y}, cover.boxes.push_back(box);
      for (Page::Text& text : panel.texts) text.at = {text.at.x + by.x, text.at.y + by.y}, cover.texts.push_back(text);
    }
    const double from_middle = spine / 2 + kInch / 4 + kBarcode.width / 2;
    cover.boxes.push_back(
        {{middle.x + (leftward ? from_middle : -from_middle), kBleed + trim.height - kInch / 4 - kBarcode.height / 2},
         kBarcode.width,
         kBarcode.height,
         0,
         0,
         0,
         1,
         0xFFFFFF});
    if (page_count >= 80) add_spine_text(spine, cover, notes);
    return cover;
  }

 private:
  static PageOptions for_a_panel(PageOptions options) {
    options.margin = options.gutter = kInch / 2;
    return options;
  }

  /// Gives a colour to what `put` sets.
  void in_colour(std::uint32_t colour, const std::function<void()>& put) {
    const std::size_t boxes = sheets_.page().boxes.size();
    const std::size_t texts = sheets_.page().texts.size();
    put();
    for (Page::Text& text : std::span(sheets_.page().texts).subspan(texts)) text.colour = colour;
    for (Page::Box& box : std::span(sheets_.page().boxes).subspan(boxes))
      box.pen = 0, box.tint = 1, box.colour = palette_.accent;
  }

  /// "100 puzzles · Large print".
  [[nodiscard]] std::string selling_points() const {
    return side_by_side(puzzles_.size() > 1 ? filled_in(labels_.puzzle_count, std::to_string(puzzles_.size())) : "",
                        options_.large_print ? labels_.large_print : "");
  }

  void set_front() {
    const double height = sheets_.height;
    const double size = std::min(sheets_.width / 7, height / 10);
    sheets_.start_page(title_);
    if (title_ != labels_.title) {
      sheets_.height = 0.7 * height;  // for smaller tiles
      in_colour(palette_.on_accent, [&] { put_tiles(labels_.title, sheets_); });
      sheets_.height = height;
    }
    sheets_.y += height / 60;
    in_colour(palette_.type,
              [&] { sheets_.put_fitted(title_, size_of_book_title(title_, size, sheets_), 0.17 * height, true); });
    sheets_.y += height / 50;
    put_sample(puzzles_, 0.85 * height - sheets_.y, palette_.dark, sheets_);
    sheets_.y += height / 40;
    if (const std::string points = selling_points(); !points.empty())
      in_colour(palette_.accent, [&] { sheets_.put_fitted(points, 0.04 * height, 0.04 * height, true); });
    sheets_.y = 0.945 * height;
    if (!author_.empty())
      in_colour(palette_.type, [&] { sheets_.put_fitted(author_, 0.036 * height, 0.042 * height, false); });
  }

  void set_back() {
    const double height = sheets_.height;
    sheets_.start_page(title_);
    sheets_.y = height / 25;
    in_colour(palette_.accent,
              [&] { sheets_.put_fitted(title_, size_of_book_title(title_, height / 20, sheets_), height / 9, true); });
    if (const std::string points = selling_points(); !points.empty())
      in_colour(palette_.type, [&] { sheets_.put_fitted(points, height / 36, height / 36, true); });
    sheets_.y += height / 25;
    const double room = sheets_.room() - kBarcode.height;
    in_colour(palette_.type, [&] { options_.cover.blurb.empty() ? put_themes(room) : put_blurb(room); });
  }

  void put_blurb(double room) {
    const std::vector<Paragraph> blurb = paragraphs_of(options_.cover.blurb);
    for (int size = static_cast<int>(sheets_.width / 24); size >= 9; --size) {
      if (height_of_prose(blurb, size, sheets_).value_or(room + 1) <= room) return put_prose(blurb, size, sheets_);
    }
    fail({"blurb-too-long", Kind::bad_option}, "the {} does not fit on the back cover; shorten it", option("blurb"));
  }

  [[nodiscard]] std::vector<std::string> shared_instructions() const {
    std::vector<std::string> shared = instructions_for(puzzles_.front(), Entries(puzzles_.front()));
    for (const Puzzle& puzzle : puzzles_) {
      const std::vector<std::string> own = instructions_for(puzzle, Entries(puzzle));
      std::erase_if(shared,
                    [&](const std::string& sentence) { return std::count(own.begin(), own.end(), sentence) == 0; });
    }
    return shared;
  }

  /// As many as look well. Where they are few, how to play comes first.
  void put_themes(double room) {
    constexpr std::size_t kMost = 30;
    constexpr std::size_t kFew = 9;
    std::vector<std::string> names;
    for (const Puzzle& puzzle : puzzles_) {
      const std::string title = printable(puzzle.title);
      if (names.size() <= kMost && std::count(names.begin(), names.end(), title) == 0) names.push_back(title);
    }
    if (names.size() < kFew) {
      const std::string how = options_.instructions.value_or(join(shared_instructions(), " "));
      const double top = sheets_.y;
      sheets_.put_fitted(printable(how), std::max(9.0, sheets_.width / 24), room / 3, false);
      sheets_.y += room / 12;
      room -= sheets_.y - top;
    }
    if (names.size() == 1) return;
    const ListType type{std::max(9.0, sheets_.width / 28)};
    for (std::size_t count = std::min(names.size(), kMost); count > 0; --count) {
      std::vector<Block> blocks;
      for (const std::string& name : std::span(names).first(count)) add_word(blocks, name, true, type, sheets_);
      if (count < names.size()) add_word(blocks, "…", false, type, sheets_);
      Columns list(std::move(blocks), count >= kFew ? 2 : 1, sheets_.width, type.size, reads_leftward(names[0]));
      if (list.height() <= room) return list.draw(sheets_);
    }
  }

  /// In capitals, which take least room, a sixteenth of an inch from each fold.
  void add_spine_text(double spine, Page& cover, Messages* notes) const {
    const bool dotted_i = language_or_english(puzzles_.front().language).dotted_i;
    const auto in_capitals = [&](std::string_view text) {
      std::string capitals;
      while (!text.empty()) capitals += capitalized(take_cluster(text), dotted_i);
      return capitals;
    };
    const double length = sheets_.paper.height - 1.5 * kInch;
    for (const std::string& text : {in_capitals(author_.empty() ? title_ : title_ + "   ·   " + author_),
                                    in_capitals(title_), in_capitals(title_.substr(0, title_.find(':')))}) {
      const double size = std::min({(spine - kInch / 8) / (is_ascii(title_ + author_) ? 0.76 : 1.1),
                                    length / Typeface(options_, true).width(text), 22.0});
      if (size < kLeastType) continue;
      return cover.texts.push_back({text,
                                    {(cover.width - kCapHeight * size) / 2, cover.height / 2},
                                    size,
                                    Page::Align::centre,
                                    true,
                                    1,
                                    palette_.type,
                                    90});
    }
    note(notes, {"spine-blank", Kind::remark},
         "the spine is left blank, as the title does not fit on it in 7-point type");
  }

  const std::vector<Puzzle>& puzzles_;
  PageOptions options_;
  Labels labels_;
  std::string title_;
  std::string author_;
  Palette palette_;
  Sheets sheets_{options_, 1, false};
};

}  // namespace

std::vector<std::string> cover_colours() { return names_in(kCoverColours); }

Page lay_out_cover(const std::vector<Puzzle>& puzzles, std::size_t page_count, const PageOptions& options,
                   Messages* notes) {
  check_options(options);
  if (puzzles.empty()) fail({"list-empty"}, "a cover needs at least one puzzle");
  std::vector<Page> cover{Cover(puzzles, options).set(page_count, notes)};
  note_refused_text(cover, notes);
  return std::move(cover[0]);
}

}  // namespace lexigrid
