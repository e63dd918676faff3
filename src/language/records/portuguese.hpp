// The labels and the lists of words are model-written. The blocked words are offensive by design.
#pragma once

#include "language/language.hpp"

namespace lexigrid::detail::records {

constexpr Language kPortuguese{
    .code = "pt",
    .long_codes = "por",
    .name = "Portuguese",
    .own_name = "Português",
    .alphabet = R"(
      a157 b13 c41 d38 e114 f12 g13 h8 i89 j3 l29 m46 n46 o69 p21 q3 r94 s105 t43 u26 v17 x3 z9)",
    .accented = "áàâãçéêíóôõú",
    .list = {.packages = "wportuguese",
             .file = "/usr/share/dict/portuguese",
             .vowels = "aeiouy",
             .short_words = R"(
      a à e é o ó ah ai aí ao ar as às ás bê cá cê cu da dá de dê do dó eh em és eu ex fá fã fé há ia ih ir já la lá
      lã lê li lo ló ma má me mi mo mó na no nó nu oh oi os ou pá pé pê pi pó rã ré ri sã se sé sê si só ta te tê ti
      to tu ui um vá vã vê vi xá xô)",
             .not_words = "dra eng etc exs iii sra vii viii xii xiii xiv xvi xvii xviii xix xxi"},
    .blocked = R"(
      N=o/a/os/as AR=N/ar/am/amos/ando/ado/ada/ados/adas/ava/avas/avam/ou/aste/aram/ará/aria/asse
      ER=N/er/e/es/em/am/emos/endo/ido/ida/idos/idas/ia/ias/iam/i/eu/este/eram/erá/eria/esse
      anal ânus arrombad-/N babaca/s bastard-/N boceta/s boquete/s bordel bordéis bosta/s broche/s buceta/s bunda/s
      cabr-/ão/ões/ona cacete/s cag-/AR/ue/uei/ão/ões/alhão caralh-/o/os/ada cona/s corno/s cu/s/zão/zinho enrab-/AR
      escrot-/N esporr-/AR fdp fod-/ER/ão/inha masturb-/AR/ação merd-/a/as/oso/osa/inha mij-/AR/ão orgasmo/s orgia/s
      peid-/AR pênis pentelh-/N pic-/a/as piça/s pila/s piroca/s porno/s pornô porra/s pqp punhet-/a/as/eiro/eiros
      put-/N/aria/inha/eiro/edo sexo/s tesão vadia/s vagina/s xana/s xereca/s xota/s xoxota/s estupr-/AR/ador
      baitola/s bicha/s boiola/s crioul-/N fufa/s hitler nazi/s/sta/stas paneleir-/N sapat-/ão/ona/onas traveco/s
      viad-/o/os/inho)",
    .innocent = "asses negro rape rapes sambo",
    .labels =
        {.title = "Caça-palavras",
         .name = "Nome",
         .date = "Data",
         .puzzle = "Passatempo {}",
         .answer_key = "Solução",
         .contents = "Índice",
         .continued = "continuação",
         .hidden_message = "Mensagem oculta:",
         .message_hint = "As letras que sobram começam com uma mensagem oculta.",
         .secret_words = "Palavras secretas:",
         .find_words = "Encontre as palavras.",
         .solve_clues = "Resolva as pistas e encontre as palavras.",
         .ways = "Estão escritas {}.",
         .across = "na horizontal",
         .down = "para baixo",
         .up = "para cima",
         .diagonally = "na diagonal",
         .backwards = "ao contrário",
         .last_comma = " e ",
         .board_title = "Forme palavras",
         .board_rule =
             "Ligue casas vizinhas para formar palavras de {} letras ou mais. Use cada casa só uma vez por palavra.",
         .letters = "{} letras",
         .score = "Pontos",
         .snake_rule = "Cada palavra faz curvas, na horizontal ou na vertical.",
         .strands_rule = "Ligue letras vizinhas. Cada uma é usada uma vez, sem cruzamentos.",
         .spangram = "palavra-ponte",
         .spangram_rule = "A palavra-ponte liga dois lados opostos.",
         .number_title = "Caça-números",
         .find_numbers = "Encontre os números.",
         .solve_for_numbers = "Resolva as pistas e depois encontre os números.",
         .number_ways = "Estão escritos {}.",
         .secret_numbers = "Números secretos:",
         .unscramble = "Ordene as letras e depois encontre as palavras.",
         .add_vowels = "Complete as vogais e depois encontre as palavras.",
         .introduction = "Introdução",
         .rights = "Todos os direitos reservados.",
         .puzzle_count = "{} jogos",
         .large_print = "Letras grandes"},
    .articles = "o a os as um uma",
};

}  // namespace lexigrid::detail::records
