// The labels and the lists of words are model-written. The blocked words are offensive by design.
#pragma once

#include "language/language.hpp"

namespace lexigrid::detail::records {

constexpr Language kSpanish{
    .code = "es",
    .long_codes = "spa",
    .name = "Spanish",
    .own_name = "Español",
    .alphabet = R"(
      a156 b18 c39 d39 e126 f9 g13 h6 i69 j5 l58 m35 n61 ñ2 o72 p20 q4 r86 s98 t40 u24 v7 x2 y1 z9)",
    .accented = "áéíóúü",
    .list = {.packages = "aspell aspell-es hunspell-es",
             .stems = "/usr/share/hunspell/es_ES",
             .vowels = "aeiouy",
             .short_words = R"(
      a e o u y ah al as ay be ca ce da de dé di do ea eh el él en es fa fe fu ge ha he id ir ja je ji jo ka la le lo
      me mi mí na ni no ñu oc oh oí os pe pi se sé si sí so su ta te té ti tu tú uf un va ve vi ya yo)",
             .not_words = R"(
      abc admón adv apdo art atte avd avda cap cgo cit cta cte cód dcha der dir dpto dto etc fca fig fra gob gral gta
      hab hna hno ilmo imp ing izq izqda lda ldo lic loc máx mín nro núm pdte pol prof pta pza pág págs rdo reg rel
      rep rev rte sig soc sra sres srta sta sto tel tfno tpo tít vol vta vto xto)"},
    .blocked = R"(
      N=o/a/os/as
      AR=N/ar/an/e/es/en/amos/emos/áis/ando/ado/ada/ados/adas/aba/abas/aban/aste/aron/ará/arás/aré/arán/aría/arían/aran/aras/arse/arte/arme/arlo/arla/ate/ó/é
      ER=N/er/e/es/en/an/emos/amos/iendo/ido/ida/idos/idas/ía/ías/ían/í/ió/iste/ieron/erá/eré/ería/erse/erte/erme/ete
      carajo/s cojud-/N conchatumadre culia-/o/os/do/dos marico/s pinga/s puñet-/a/as/ero/era
      anal/es ano/s bastard-/N bolud-/N burdel/es cabrón cabron-/a/as/es/azo/ada caca/s cag-/AR/ón/ona/ones/alera
      chich-/i/is ching-/AR/ón/ona/adera chocho/s chot-/a/as clítoris cojón cojon-/es/udo/uda conchud-/N coño/s
      coñazo/s culer-/N culo/s/te foll-/AR/ador/adora furcia/s gilipoll-/as/ez/eces hdp hijoputa/s huev-/ón/ona/ones
      jod-/ER malparid-/N mam-/ada/adas/ón/ona/ones masturb-/AR/ación me-/ar/a/as/an/o/ado/ados/ada/adas/ando
      mierd-/a/as/oso/osa ojete/s orgasmo/s orgía/s pajer-/N pedo/s pelotud-/N pendej-/N/ada/adas pene/s pij-/a/as
      pinche/s poll-/a/as/ón porno/s put-/N/ita/itas/ón/ones/ero/eros/ada/adas/ear ramera/s semen sexo/s teta/s
      tetona/s vagina/s verga/s viol-/ar/ada/adas/ador/adores/ación zorra/s
      bollera/s hitler joto/s maric-/a/as/ón/ona/ones/onada nazi/s negrata/s panchito/s subnormal/es sudaca/s
      tortillera/s)",
    .innocent = "abo labia nance nances negro rape rapes zambo zambos",
    .labels =
        {.title = "Sopa de letras",
         .name = "Nombre",
         .date = "Fecha",
         .puzzle = "Sopa {}",
         .answer_key = "Solución",
         .contents = "Índice",
         .continued = "continuación",
         .hidden_message = "Mensaje oculto:",
         .message_hint = "Las letras que sobran empiezan con un mensaje oculto.",
         .secret_words = "Palabras secretas:",
         .find_words = "Busca las palabras.",
         .solve_clues = "Resuelve las pistas y busca las palabras.",
         .ways = "Se leen {}.",
         .across = "en horizontal",
         .down = "hacia abajo",
         .up = "hacia arriba",
         .diagonally = "en diagonal",
         .backwards = "al revés",
         .last_comma = " y ",
         .board_title = "Caza de palabras",
         .board_rule =
             "Une casillas vecinas para formar palabras de {} letras o más. Usa cada casilla una sola vez por palabra.",
         .letters = "{} letras",
         .score = "Puntos",
         .snake_rule = "Cada palabra gira, en horizontal o en vertical.",
         .strands_rule = "Une letras vecinas. Cada una se usa una vez, sin cruces.",
         .spangram = "palabra puente",
         .spangram_rule = "La palabra puente une dos lados opuestos.",
         .number_title = "Sopa de números",
         .find_numbers = "Busca los números.",
         .solve_for_numbers = "Resuelve las pistas y luego busca los números.",
         .number_ways = "Se leen {}.",
         .secret_numbers = "Números secretos:",
         .unscramble = "Ordena las letras y luego busca las palabras.",
         .add_vowels = "Completa las vocales y luego busca las palabras.",
         .introduction = "Introducción",
         .rights = "Todos los derechos reservados.",
         .puzzle_count = "{} pasatiempos",
         .large_print = "Letra grande"},
    .articles = "el la los las un una unos unas",
};

}  // namespace lexigrid::detail::records
