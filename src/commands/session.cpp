#include "commands/session.hpp"

#include <algorithm>

namespace lexigrid::commands {
namespace {

Dictionary dictionary_from(const WordSource& source, NoteSink notes) {
  using enum WordSource::Origin;
  const Folding& folding = source.options.folding;
  if (source.origin == file) return Dictionary::parse(source.bytes, source.options, notes);
  if (source.origin == list) return Dictionary::from_words(source.words, folding);
  return source.origin == common_english ? Dictionary::common_english(folding) : Dictionary::english(folding);
}

template <class Settings, class Solver>
Solver& solver_for(const Settings& options, const Dictionary& dictionary,
                   std::optional<std::pair<Settings, Solver>>& last) {
  if (!last || last->first != options) last.emplace(options, Solver(dictionary, options));
  return last->second;
}

}  // namespace

KeptWords::KeptWords(WordSource source) : source_(std::move(source)), dictionary_(dictionary_from(source_, notes_)) {}

BoggleSolver& KeptWords::solver(const BoggleOptions& options) { return solver_for(options, dictionary_, boggle_); }
LineSolver& KeptWords::solver(const LineOptions& options) { return solver_for(options, dictionary_, lines_); }

KeptWords& Session::load(WordSource source, NoteSink notes) {
  const auto same =
      std::find_if(kept_.begin(), kept_.end(), [&](const KeptWords& one) { return one.source_ == source; });
  if (same != kept_.end()) {
    kept_.splice(kept_.begin(), kept_, same);
  } else {
    // One of each origin is kept, as a file's can take hundreds of megabytes.
    kept_.remove_if([&](const KeptWords& one) { return one.source_.origin == source.origin; });
    kept_.emplace_front(std::move(source));
  }
  for (const Message& note : kept_.front().notes_) notes.add(note);
  return kept_.front();
}

}  // namespace lexigrid::commands
