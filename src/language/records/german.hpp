// The labels and the lists of words are model-written. The blocked words are offensive by design.
#pragma once

#include "language/language.hpp"
#include "language/records/german_names.hpp"

namespace lexigrid::detail::records {

constexpr Language kGerman{
    .code = "de",
    .long_codes = "deu ger",
    .name = "German",
    .own_name = "Deutsch",
    .alphabet = R"(
      a51 b24 c29 d30 e176 f20 g36 h42 i62 j1 k18 l41 m27 n87 o22 p14 q1 r83 s78 t74 u36 v9 w10 x1 z13 ä8 ö3 ü7)",
    .one_cell = "ß",
    .sorts_bare = true,
    .list = {.packages = "wngerman",
             .file = "/usr/share/dict/ngerman",
             .capital_nouns = true,
             .vowels = "aeiouy",
             .short_words = R"(
      ab am an Ar au aß Bö da du eh Ei er es et ex he im in ja je na ob oh Pi Po so tu um wo zu Öl öd)",
             .not_words = R"(
      Abb Abk Abs Abt Anm Anz Aufl Aug Bde Bestellnr Bestnr Cmos Dez Dipl Esc Feb Fibu Ing Inst Jul Mio Mips Mux Nov
      Okt Pers Sept Xoff Xon Zustandsnr betr bez div dpi dto engl etc evtl galv incl inkl max med min msec nsec phil
      resp sek urspr usw vorl)",
             .names = kGermanNames},
    .blocked = R"(
      V=e/en/st/t/te/ten/test/tet/end/ende ADJ=e/em/en/er/es
      drecksau drecksack missgeburt/en spacko/s
      anal/ADJ arsch/es/loch/lochs/löcher/löchern/kriecher/fick ärsche/n bastard/e/en/s bordell/e/en/s bums/V dildo/s
      fick/V/s/er/ers/erei fotze/n furz/V/es fürze/n gebumst gefickt/ADJ gekackt geil/ADJ gepisst geschissen gewichst
      hoden/s hure/n/nsohn/nsöhne kack/V/er kotz/V luder/s/n möse/n muschi/s nutte/n orgasmus orgie/n penis/se/sen
      pimmel/s/n piss/V/er popp-/en/t/te porno/s puff/s scheiß/V/er/kerl/dreck beschissen/ADJ schiss/e/en schlampe/n
      schwanz sperma/s titte/n vagina verarsch/V verfickt/ADJ vergewaltig-/V/er/ung/ungen verpiss/V
      wichs/V/er/ers/ern/erei wixer
      hitler/s itaker kanake/n krüppel/s/n mongo/s nazi/s neger/s/n/in/innen nsdap polacke/n schwuchtel/n
      spast/i/is/en tunte/n zigeuner/s/n/in/innen)",
    .innocent = "abo abos ass asses bellend dick hebe hell kraut spick wank wog",
    .labels = {.title = "Suchsel",
               .name = "Name",
               .date = "Datum",
               .puzzle = "Rätsel {}",
               .answer_key = "Lösung",
               .contents = "Inhalt",
               .continued = "Fortsetzung",
               .hidden_message = "Geheime Botschaft:",
               .message_hint = "Die übrigen Buchstaben beginnen mit einer geheimen Botschaft.",
               .secret_words = "Geheime Wörter:",
               .find_words = "Finde die Wörter.",
               .solve_clues = "Errate die Wörter und finde sie im Gitter.",
               .ways = "Sie verlaufen {}.",
               .across = "waagerecht",
               .down = "nach unten",
               .up = "nach oben",
               .diagonally = "diagonal",
               .backwards = "rückwärts",
               .last_comma = " und ",
               .board_title = "Wörterjagd",
               .board_rule = "Verbinde benachbarte Felder zu Wörtern mit mindestens {} Buchstaben. Jedes Feld zählt "
                             "pro Wort nur einmal.",
               .letters = "{} Buchstaben",
               .score = "Punkte",
               .snake_rule = "Jedes Wort biegt ab, waagerecht oder senkrecht.",
               .strands_rule =
                   "Verbinde benachbarte Buchstaben. Jeder wird einmal benutzt, kein Weg kreuzt einen anderen.",
               .spangram = "Brückenwort",
               .spangram_rule = "Das Brückenwort verbindet zwei gegenüberliegende Seiten.",
               .number_title = "Zahlensuchsel",
               .find_numbers = "Finde die Zahlen.",
               .solve_for_numbers = "Löse die Aufgaben und finde dann die Zahlen.",
               .number_ways = "Sie verlaufen {}.",
               .secret_numbers = "Geheime Zahlen:",
               .unscramble = "Ordne die Buchstaben und finde dann die Wörter.",
               .add_vowels = "Ergänze die Vokale und finde dann die Wörter.",
               .introduction = "Einleitung",
               .rights = "Alle Rechte vorbehalten.",
               .puzzle_count = "{} Rätsel",
               .large_print = "Großdruck"},
    .articles = "der die das ein eine",
};

}  // namespace lexigrid::detail::records
