#include "table/names.hpp"

#include <array>

#include "language/language.hpp"
#include "table/phrases.hpp"
#include "text/casing.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {
namespace {

// The names in languages other than English are model-written. Where a name has several words, the earlier kind wins.
constexpr std::array<std::pair<Holds, std::string_view>, 7> kColumnNames{{
    {Holds::examples,
     " sentence example usage context beispiel ejemplo exemple esempio exemplo пример 例句 例文 예문 "},
    {Holds::other,
     " # no nr num number id index rank count frequency freq occurrences score points length letters pos speech type"
     " class level band grade unit week lesson chapter page tag note comment pronunciation phonetic phonetics ipa"
     " transcription reading pinyin romaji audio sound image picture url link date difficulty gender origin source"
     " cefr guid deck anzahl häufigkeit 序号 音标 词性 拼音 番号 品詞 発音 読み 번호 품사 발음 "},
    {Holds::clues,
     " clue hint definition def meaning back question translation description explanation gloss synonym antonym hinweis"
     " bedeutung übersetzung erklärung indice définition traduction pista definición significado traducción indizio"
     " definizione significato traduzione betekenis vertaling dica definição tradução znaczenie definicja betydelse"
     " значение перевод подсказка ορισμόσ σημασία ipucu tanım anlam omschrijving aanwijzing frage pregunta domanda"
     " vraag pergunta ledtråd podpowiedź הגדרה רמז 意味 释义 意思 翻译 뜻 의미 "},
    {Holds::themes,
     " theme topic category title puzzle subject thema titel thème titre tema título categoría titolo temat тема "
     "נושא "},
    {Holds::a_language,
     " english spanish french german italian dutch portuguese polish swedish russian latin chinese japanese korean "
     "greek"
     " czech slovak finnish danish norwegian hungarian romanian ukrainian hindi thai vietnamese indonesian persian "
     "welsh"
     " irish catalan croatian serbian bulgarian estonian latvian lithuanian tagalog swahili esperanto mandarin tamil"
     " turkish hebrew arabic deutsch englisch español inglés français anglais italiano nederlands engels português"
     " inglês inglese svenska engelska polski angielski русский английский en eng es fr de pt nl pl sv ru ja zh ko"
     " 英文 中文 英語 日本語 영어 한국어 "},
    {Holds::words,
     " word wordlist term front answer solution vocabulary vocab spelling keyword headword entry lemma wort wörter"
     " begriff mot terme palabra término parola parole woord woorden palavra słowo ord слово слова λέξη λέξεισ kelime"
     " antwort respuesta réponse risposta antwoord resposta מילה 単語 单词 單字 词语 단어 "},
    {Holds::some_text,
     " name nom nombre nome item text value phrase expression idiom verb noun adjective infinitive singular plural "
     "kanji"
     " kana hanzi simplified traditional character "},
}};

/// "english word" for "English_Word 2" and "englishWord".
std::string spelled_out(std::string_view name) {
  std::string spaced;
  for (const char c : name == "#" ? name : trim(name, " *_.:#0123456789")) {
    if (is_upper(c) && !spaced.empty() && is_lower(spaced.back())) spaced += ' ';
    spaced += is_one_of(c, "_-.()/") ? ' ' : c;
  }
  return small_letters(spaced);
}

}  // namespace

Holds column_holds(std::string_view name) {
  constexpr std::size_t kLongest = 40;
  constexpr std::size_t kMostWords = 3;
  if (name.size() > kLongest) return Holds::unknown;
  const std::string plain = spelled_out(name);
  const std::vector<std::string_view> words = split(plain, " ");
  if (words.empty() || words.size() > kMostWords) return Holds::unknown;
  const auto holds_of = [](std::string_view word) {
    const std::string_view singular = word.size() > 3 && word.ends_with('s') ? word.substr(0, word.size() - 1) : word;
    return std::find_if(kColumnNames.begin(), kColumnNames.end(), [&](const auto& kind) {
      return is_among(word, kind.second) || is_among(singular, kind.second);
    });
  };
  // The last word says what the column is, and one before it may narrow that: "Definition (English)", "Word type".
  const auto* kind = holds_of(words.back());
  if (kind == kColumnNames.end()) return plain == "word list" ? Holds::words : Holds::unknown;
  if (words.size() > 1 && kind->first >= Holds::a_language && kind->first <= Holds::some_text)
    kind = std::min(kind, holds_of(words[0]));
  return kind->first;
}

bool names_language(std::string_view name, const Language& language) {
  const std::string plain = spelled_out(name.substr(0, 100));
  const std::string names = small_letters(join({"", std::string(language.code), std::string(language.long_codes),
                                                std::string(language.name), std::string(language.own_name), ""},
                                               " "));
  const std::vector<std::string_view> words = split(plain, " ");
  return std::any_of(words.begin(), words.end(), [&](std::string_view word) { return is_among(word, names); });
}

}  // namespace lexigrid::detail
