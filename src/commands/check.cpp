#include "commands/q_hints.hpp"
#include "commands/settings/game.hpp"
#include "commands/settings/output.hpp"
#include "text/strings.hpp"

namespace lexigrid::commands {

using namespace detail;

namespace {

/// The last line of what `boggle` prints.
void drop_total(Input& answers, Host& host) {
  std::string& text = answers.bytes();
  const std::size_t start = text.rfind("\nScore =");
  if (start == std::string::npos) return;
  const std::size_t size = text.find_first_of("\r\n", start + 1) - start;
  host.tell(answers.blame(
      compose({"line-skipped", Kind::skipped}, "skipped the line {}", quote(text.substr(start + 1, size - 1)))));
  text.erase(start, size);
}

class CheckJob final : public Job {
 public:
  void declare(Options& options) override {
    grid_.declare(options, "BOARD", GridSettings::Arguments::one);
    Option& claims = options.inputs(Option::Type::list, "claims", "WORD",
                                    "The words to judge, or a file of them, or - for standard input", claims_);
    claims.positional = claims.required = true;
    claims.names = Option::Names::itself;
    words_.declare(options);
    game_.declare(options);
    grid_.declare_size_and_page(options, "Rows and columns, for a run of letters");
    output_.declare_count(options);
    output_.declare(options);
  }

  Status run(Session& session, Host& host) override {
    const Grid board = game_.load_board(grid_, words_, host);
    KeptWords& known = words_.load(session, host);
    const std::vector<std::string> claims = load_claims(known.dictionary(), host);
    const BoggleOptions options = game_.with(words_);
    ReportOptions report = output_.begin(host);
    game_.describe_in(report, words_);

    const CheckResult result = known.solver(options).check(board, claims, output_.runner(host).get());
    write_report(host.sink(), board, result, report);
    bool all_count = true;
    std::vector<std::string> absent;
    for (const Verdict& verdict : result.verdicts) {
      if (!verdict.rejection) continue;
      all_count = false;
      if (verdict.rejection == Rejection::not_on_board) absent.push_back(verdict.word);
      if (lists_only_finds(report))
        host.tell(compose({"word-rejected", Kind::remark}, "{}: {}", verdict.word, to_string(*verdict.rejection)));
    }
    if (result.verdicts.size() < claims.size())
      host.tell(compose({"word-claimed-twice", Kind::skipped}, "a word that is given more than once counts once"));
    hint_at_plain_q(absent, board, grid_, known.dictionary(), options, *output_.runner(host), host);
    return finish(result.stop, all_count, host);
  }

 private:
  /// A word that is given alone is judged as it stands. A sheet of answers may have several to a line, and a total.
  std::vector<std::string> load_claims(const Dictionary& dictionary, Host& host) {
    std::vector<std::string> claims;
    for (Input& input : claims_) {
      if (!input.is_file() && input.bytes().find_first_of(",;\t\n") == std::string::npos) {
        claims.push_back(input.bytes());
        continue;
      }
      if (!input.is_lines()) drop_total(input.unpack(words_.text, Input::Rank::beside, host), host);
      // A claim that looks misread is judged like any other, so only a doubt about the columns is raised.
      const ListReading reading = input.examine_list(words_.text, Input::Rank::beside, host);
      if (reading.question && !reading.is_from_entries) throw Error(input.blame(*reading.question));
      for (const std::string& entry : reading.list.words) {
        if (input.is_lines() || dictionary.contains(entry)) {
          claims.push_back(entry);
        } else {
          for (const std::string_view word : split(entry, " ")) claims.emplace_back(word);
        }
      }
    }
    return claims;
  }

  GridSettings grid_;
  std::vector<Input> claims_;
  WordSettings words_;
  GameSettings game_;
  OutputSettings output_;
};

}  // namespace

Command check_command() {
  return {"check",
          "Give each word's points and path, or why it does not count",
          {"check pers/latg/sine/ters strange plates zebra", "check board.txt answers.txt"},
          new_job<CheckJob>};
}

}  // namespace lexigrid::commands
