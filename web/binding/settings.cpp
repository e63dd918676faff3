#include "settings.hpp"

#include <tuple>
#include <utility>

namespace lexigrid::web {

Settings::Settings(Request& request, Notes& notes) : request_(&request), notes_(&notes) {
  folding = {request.flag("foldAccents"), request.text("lang").value_or("")};
  encoding = request.text("encoding").value_or("");
  if (const auto text = request.text("size")) size = Size::parse(*text);
  plain_q_ = request.flag("plainQ");
}

void Settings::read_dictionary_options() {
  dictionary_ = request_->source("dict");
  common_ = request_->flag("common");
  skip_capitalized_ = request_->flag("skipCapitalized");
  words = read_list("words");
  min_length = request_->number<int>("minLength", 1, Dictionary::kMaxWordLetters);
  max_work = request_->number<std::uint64_t>("maxWork", 1);
  if (common_ && dictionary_)
    throw Error("common picks from the built-in dictionary, so it cannot go with dict; keep one");
}

BoggleOptions Settings::read_boggle_options() {
  Rules rules = Rules::named(request_->text("game").value_or("classic"));
  if (plain_q_) rules.q_is_qu = false;
  if (const auto points = request_->text("points")) rules.set_points(*points);
  return {.rules = rules, .min_length = min_length, .max_work = max_work};
}

std::vector<Direction> Settings::read_directions() {
  const std::optional<Words> points = read_list("directions");
  if (!points) return {};
  std::string text;
  for (const std::string& point : *points) text += (text.empty() ? "" : ",") + point;
  return parse_directions(text);
}

std::uint64_t Settings::read_seed() {
  if (const auto seed = request_->number<std::uint64_t>("seed", 0)) return *seed;
  notes_->push_back("seed " + std::to_string(request_->fresh_seed) + "; give it as the seed option to repeat this");
  return request_->fresh_seed;
}

Grid Settings::read_grid(GridOptions options) {
  const Source source = request_->source("grid").value_or(Source{});
  options.words_given = words.has_value();
  options.size = size;
  options.language = folding.language;
  options.encoding = source.encoding(encoding);
  GridFile file = GridFile::parse(source.bytes, options);
  notes_->insert(notes_->end(), file.notes.begin(), file.notes.end());
  if (!file.words.empty()) {
    if (words) notes_->emplace_back("the grid's word list is skipped, as other words are given");
    if (!words) words = std::move(file.words);
  }
  return std::move(file.grid);
}

Dictionary Settings::load_dictionary() const {
  if (words) {
    if (dictionary_ || common_)
      notes_->emplace_back("looking for the listed words only, so the dictionary is not used");
    return Dictionary::from_words(*words, folding);
  }
  if (dictionary_) return parse_dictionary(*dictionary_);
  return common_ ? Dictionary::common_english(folding) : Dictionary::english(folding);
}

/// Callers hold no handles, so they send their dictionary with every call. The last one is kept, to be parsed once.
Dictionary Settings::parse_dictionary(const Source& source) const {
  static struct {
    std::tuple<std::string, std::string, std::string, bool, bool> key;
    std::optional<Dictionary> dictionary;
    Notes notes;
  } last;

  const DictionaryOptions options{folding, skip_capitalized_, source.encoding(encoding)};
  const auto key = std::tie(source.bytes, options.encoding, folding.language, folding.fold_accents, skip_capitalized_);
  if (!last.dictionary || last.key != key) {
    last = {};
    last.dictionary = Dictionary::parse(source.bytes, options, &last.notes);
    last.key = key;
  }
  notes_->insert(notes_->end(), last.notes.begin(), last.notes.end());
  return *last.dictionary;
}

}  // namespace lexigrid::web
