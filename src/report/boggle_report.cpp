// What `boggle` and `check` print.
#include <array>
#include <map>
#include <numeric>

#include "grid/access.hpp"
#include "report/terminal.hpp"
#include "report/totals.hpp"
#include "text/strings.hpp"

namespace lexigrid {

using namespace detail;

namespace {

struct Reason {
  std::string_view name;
  std::string_view phrase;
};

const Reason& reason_for(Rejection rejection) {
  static constexpr std::array kReasons{Reason{"too-short", "too short"},
                                       Reason{"not-in-dictionary", "not in the dictionary"},
                                       Reason{"not-on-board", "not on the board"}, Reason{"undecided", "undecided"}};
  return kReasons.at(static_cast<std::size_t>(rejection));
}

void write_json_word(Writer& out, const FoundWord& word, CommonField& common) {
  out << R"({"word": )" << JsonString{word.word} << R"(, "points": )" << word.points << R"(, "length": )" << word.length
      << R"(, "path": [)";
  out.join(word.path, ", ", [&](Cell cell) { out << JsonCell{cell}; }) << ']';
  write_json_wildcards(out, word.wildcards);
  common.write(out, word.word);
  out << '}';
}

using Shown = std::vector<const FoundWord*>;

Shown words_to_show(const BoggleResult& result, const ReportOptions& options) {
  Shown words(result.words.size());
  std::iota(words.begin(), words.end(), result.words.data());
  if (const WordOrder order = options.sort.value_or(options.top ? WordOrder::score : WordOrder::word);
      order != WordOrder::word) {
    std::stable_sort(words.begin(), words.end(), [order](const FoundWord* left, const FoundWord* right) {
      return order == WordOrder::length ? left->length > right->length : left->points > right->points;
    });
  }
  words.resize(std::min(words.size(), options.top.value_or(words.size())));
  return words;
}

/// All but the closing brace.
void write_json(Writer& out, const Sink& sink, const Grid& board, const BoggleResult& result, const Shown& words,
                const ReportOptions& options) {
  const Totals totals = totals_of(result);
  CommonField common(options);
  open_json_report(out, sink, board, options.folding);
  write_json_completeness(out, totals);
  out << R"(, "score": )" << result.score << R"(, "words": [)";
  out.join(words, ", ", [&](const FoundWord* word) {
    write_json_word(out, *word, common);
    out.flush_if_large(sink);
  });
  write_json_remainder(out << ']', totals);
}

void write_csv(Writer& out, const Sink& sink, const Shown& words) {
  out << "word,points,path\n";
  for (const FoundWord* word : words) {
    out << CsvField{word->word} << ',' << word->points << ',';
    out.join(word->path, " ", [&](Cell cell) { out << 'r' << cell.row + 1 << 'c' << cell.col + 1; }) << '\n';
    out.flush_if_large(sink);
  }
}

void write_in_columns(Writer& out, const Shown& words, bool with_points, const ReportOptions& options) {
  std::vector<std::string> items;
  for (const FoundWord* word : words) {
    std::string& item = items.emplace_back(word->word);
    if (with_points) item += ' ' + std::to_string(word->points);
    for (const std::string& letter : word->wildcards) item += " ?" + letter;
  }
  write_columns(out, items, options);
}

/// Longest last, where the eye is when the output ends.
void write_by_length(Writer& out, const Shown& all_words, const ReportOptions& options) {
  std::map<int, Shown> by_length;
  for (const FoundWord* word : all_words) by_length[word->length].push_back(word);
  for (const auto& [length, words] : by_length) {
    const std::int64_t points = words.front()->points;
    const bool same_points =
        std::all_of(words.begin(), words.end(), [&](const FoundWord* word) { return word->points == points; });
    out << in_bold(counted(static_cast<std::uint64_t>(length), "letter"), options) << ": "
        << counted(words.size(), "word");
    if (same_points) out << " of " << counted(static_cast<std::uint64_t>(points), "point");
    write_in_columns(out << '\n', words, !same_points, options);
  }
}

void write_for_terminal(Writer& out, const Grid& board, const Shown& words, const ReportOptions& options) {
  Writer drawing;
  draw_grid(drawing, board, {}, options);
  Writer list;
  if (options.sort || options.top) {
    write_in_columns(list, words, true, options);
  } else {
    write_by_length(list, words, options);
  }
  if (fits_screen({drawing.view(), list.view()}, options)) {
    out << drawing.view() << list.view();
  } else {
    out << list.view() << drawing.view();
  }
}

void write_verdict(Writer& out, const Grid& board, const Verdict& verdict, const ReportOptions& options) {
  out << in_bold(verdict.word, options) << ": ";
  if (verdict.rejection) {
    out << reason_for(*verdict.rejection).phrase << '\n';
    return;
  }
  out << counted(static_cast<std::uint64_t>(verdict.points), "point") << ", ";
  out.join(verdict.path, " ", [&](Cell cell) { out << TextCell{cell}; });
  write_text_wildcards(out, verdict.wildcards);
  out << '\n';

  if (!fits_terminal(board, options)) return;
  std::vector<Mark> marks(cell_count(board.size()));
  int step = 0;
  for (const Cell cell : verdict.path) marks.at(index_of(cell, board.size())) = {0, ++step};
  draw_grid(out, board, marks, options);
}

}  // namespace

std::string_view to_string(Rejection rejection) { return reason_for(rejection).phrase; }

void write_report(const Sink& sink, const Grid& board, const BoggleResult& result, const ReportOptions& options) {
  if (options.totals_only) return write_totals_only(sink, totals_of(result), options.format);
  const Shown words = words_to_show(result, options);
  Writer out;
  if (options.format == Format::json) {
    write_json(out, sink, board, result, words, options);
    out << "}\n";
  } else if (options.format == Format::csv) {
    write_csv(out, sink, words);
  } else {
    if (options.terminal_columns > 0) {
      write_for_terminal(out, board, words, options);
    } else {
      for (const FoundWord* word : words) (out << word->word << '\n').flush_if_large(sink);
    }
    write_text_ending(out, totals_of(result));
  }
  out.flush(sink);
}

void write_report(const Sink& sink, const Grid& board, const CheckResult& result, const ReportOptions& options) {
  Writer out;
  BoggleResult accepted{.score = result.score, .complete = result.complete, .stop = result.stop};
  std::vector<std::pair<std::string_view, Rejection>> rejected;
  for (const Verdict& verdict : result.verdicts) {
    if (verdict.rejection) {
      rejected.emplace_back(verdict.word, *verdict.rejection);
    } else {
      accepted.words.push_back(static_cast<const FoundWord&>(verdict));
    }
  }

  if (options.totals_only) return write_totals_only(sink, totals_of(accepted), options.format);
  if (options.format == Format::json) {
    write_json(out, sink, board, accepted, words_to_show(accepted, {}), options);
    (out << R"(, "rejected": [)").join(rejected, ", ", [&](const auto& word) {
      out << R"({"word": )" << JsonString{word.first} << R"(, "reason": ")" << reason_for(word.second).name << "\"}";
    });
    out << "]}\n";
  } else if (options.format == Format::csv) {
    write_csv(out, sink, words_to_show(accepted, {}));
  } else {
    for (const Verdict& verdict : result.verdicts) write_verdict(out, board, verdict, options);
    write_text_ending(out, totals_of(accepted));
  }
  out.flush(sink);
}

}  // namespace lexigrid
