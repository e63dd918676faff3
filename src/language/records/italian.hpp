// The labels and the lists of words are model-written. The blocked words are offensive by design.
#pragma once

#include "language/language.hpp"

namespace lexigrid::detail::records {

constexpr Language kItalian{
    .code = "it",
    .long_codes = "ita",
    .name = "Italian",
    .own_name = "Italiano",
    .alphabet = R"(
      a119 b19 c43 d24 e113 f13 g23 h6 i108 l33 m36 n59 o86 p26 q1 r90 s72 t73 u20 v24 z12)",
    .accented = "àèéìíòóùú",
    .list = {.packages = "witalian hunspell-it",
             .file = "/usr/share/dict/italian",
             .stems = "/usr/share/hunspell/it_IT",
             .has_numerals = true,
             .vowels = "aeiouy",
             .short_words = R"(
      a e è i o ad ah ai al ce ci da dà di dì do ed eh ei fa fu ha ho il in io la là le li lì lo ma me mi ne né no od
      oh pi re sa se sé si sì so su te tè ti tu un va ve vi)",
             .not_words = "ecc etc ing rag"},
    .blocked = R"(
      diocane dioporco leccaculo porcodio porcamadonna rottinculo stocazzo
      N=o/a/i/e ARE=N/are/ano/ino/iamo/ate/ato/ata/ati/ando/ava/avo/avi/avano/erà/erò/erei/erebbe/ò/arsi
      anal-/e/i ano bagasci-/a/e baldracc-/a/he bastard-/N bocchin-/o/i/ara bordell-/o/i cacc-/a/he
      cac-/are/a/o/ato/ata/ate cag-/are/a/o/hi/ano/ato/ata/ate/ando/ava cazz-/o/i/ata/ate/one/oni/uto
      chiav-/are/ata/ate/ato coglion-/e/i/a/ata/ate cul-/o/i/one fanculo fica fig-/a/he
      fott-/ere/o/i/e/ono/iti/uto/uta/uti/ute/endo/eva incazz-/ARE incul-/ARE masturb-/ARE
      merd-/a/e/oso/osa/osi/ose/accia mignott-/a/e minchi-/a/e/one/oni/ata/ate orgasm-/o/i orgi-/a/e pene pirla
      pisci-/are/a/o/ano/ato/ata/ate/ando pompin-/o/i porno puttan-/a/e/ata/ate/iere sborr-/ARE scopat-/a/e sess-/o/i
      sperma stronz-/N/ata/ate stupr-/ARE/atore tett-/a/e/ona/one troi-/a/e tromb-/are/ata/ate vaffanculo vagin-/a/e
      zoccol-/a/e
      checc-/a/he crucc-/o/hi culatton-/e/i froc-/io/i/ia hitler mongoloid-/e/i nazi/sta/sti/ste negr-/N ricchion-/e/i
      terron-/e/i/a zingar-/N)",
    .innocent = "arse nude rape",
    .labels = {.title = "Parole intrecciate",
               .name = "Nome",
               .date = "Data",
               .puzzle = "Schema {}",
               .answer_key = "Soluzione",
               .contents = "Indice",
               .continued = "continua",
               .hidden_message = "Messaggio nascosto:",
               .message_hint = "Le lettere rimaste iniziano con un messaggio nascosto.",
               .secret_words = "Parole segrete:",
               .find_words = "Trova le parole.",
               .solve_clues = "Risolvi le definizioni e trova le parole.",
               .ways = "Si leggono {}.",
               .across = "in orizzontale",
               .down = "verso il basso",
               .up = "verso l’alto",
               .diagonally = "in diagonale",
               .backwards = "al contrario",
               .last_comma = " e ",
               .board_title = "Caccia alle parole",
               .board_rule = "Unisci caselle vicine per formare parole di almeno {} lettere. Usa ogni casella una sola "
                             "volta per parola.",
               .letters = "{} lettere",
               .score = "Punti",
               .snake_rule = "Ogni parola svolta, in orizzontale o in verticale.",
               .strands_rule = "Unisci lettere vicine. Ognuna si usa una volta, senza incroci.",
               .spangram = "parola ponte",
               .spangram_rule = "La parola ponte unisce due lati opposti.",
               .number_title = "Numeri intrecciati",
               .find_numbers = "Trova i numeri.",
               .solve_for_numbers = "Risolvi gli indizi, poi trova i numeri.",
               .number_ways = "Si leggono {}.",
               .secret_numbers = "Numeri segreti:",
               .unscramble = "Riordina le lettere, poi trova le parole.",
               .add_vowels = "Aggiungi le vocali, poi trova le parole.",
               .introduction = "Introduzione",
               .rights = "Tutti i diritti riservati.",
               .puzzle_count = "{} giochi",
               .large_print = "Caratteri grandi"},
    .articles = "il lo la i gli le un uno una l' un'",
};

}  // namespace lexigrid::detail::records
