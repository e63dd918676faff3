// The labels and the lists of words are model-written. The blocked words are offensive by design.
#pragma once

#include "language/language.hpp"

namespace lexigrid::detail::records {

constexpr Language kSwedish{
    .code = "sv",
    .long_codes = "swe",
    .name = "Swedish",
    .own_name = "Svenska",
    .alphabet = R"(
      a103 b16 c6 d38 e95 f20 g37 h10 i56 j6 k38 l50 m25 n97 o34 p20 r96 s93 t75 u19 v19 x1 y7 å8 ä18 ö15)",
    .accented = "é",
    .list = {.packages = "wswedish hunspell-sv",
             .file = "/usr/share/dict/swedish",
             .stems = "/usr/share/hunspell/sv_SE",
             .vowels = "aeiouy",
             .short_words = R"(
      i å ö ag aj al an ar as av ax be bi bo bu by bä de di du dy då dö ed ej ek el en er fe fy få fä ge gå ha ho hu
      hy hö id il in is ja jo ju ko kö la le lo lä mo må mö ni nu ny nå oj ok om os pi på ro rå sa se so sy så ta te
      tu ty tå tö ur ut uv ve vi vy yr åk ål ån år ås åt äg än är ät öl öm ön ös)",
             .not_words = "adb cpu dna ibn lte sfi tbe usb"},
    .blocked = R"(
      A=a/an/or/orna/as/ans/ors/ornas EN=en/ar/arna/s/ens/ars/arnas V=a/ar/ade/at/as/ades/ats/ad/ande
      anal/t/a/sex anus arsel arsle/t/n bajs/V/et/en bordell/en/er dildo/n fan fitt-/A/ig helvete/t/s
      hor-/A/unge/ungar/hus jävel/n jävl-/a/ar/arna/ig/igt/iga knull/V/et/are kuk/EN kåt/a luder ludret orgasm/en/er
      orgie/n/r patt-/e/ar/arna penis/EN piss/V/et porr/en/ig pung/EN runk/V/are röv/EN/hål/hålet
      skit/V/en/er/it/stövel sket slamp-/A slyn-/A snopp/EN sperma tutt-/e/ar/arna vagina
      våldt-/a/ar/og/agen/äkt/äkten/äkter
      blatt-/e/en/ar/arna bög/EN cp fjoll-/A hitler mongo/n nazi/st/ster/sten neger/n negr-/er/erna/ess
      svartskall-/e/en/ar/arna zigenare/n)",
    .innocent = "fart hell polack prick pricks sambo sambos sex slut sluts spik",
    .labels = {.title = "Ordjakt",
               .name = "Namn",
               .date = "Datum",
               .puzzle = "Pussel {}",
               .answer_key = "Facit",
               .contents = "Innehåll",
               .continued = "fortsättning",
               .hidden_message = "Dolt meddelande:",
               .message_hint = "Bokstäverna som blir över börjar med ett dolt meddelande.",
               .secret_words = "Hemliga ord:",
               .find_words = "Hitta orden.",
               .solve_clues = "Lös ledtrådarna och hitta orden.",
               .ways = "De står {}.",
               .across = "vågrätt",
               .down = "nedåt",
               .up = "uppåt",
               .diagonally = "diagonalt",
               .backwards = "baklänges",
               .last_comma = " och ",
               .board_title = "Bilda ord",
               .board_rule = "Bind ihop rutor som rör vid varandra till ord med minst {} bokstäver. Använd varje ruta "
                             "bara en gång per ord.",
               .letters = "{} bokstäver",
               .score = "Poäng",
               .snake_rule = "Varje ord svänger, vågrätt eller lodrätt.",
               .strands_rule =
                   "Bind ihop bokstäver som ligger intill varandra. Varje bokstav används en gång, utan korsningar.",
               .spangram = "broord",
               .spangram_rule = "Broordet förbinder två motsatta sidor.",
               .number_title = "Sifferjakt",
               .find_numbers = "Hitta talen.",
               .solve_for_numbers = "Lös ledtrådarna och hitta sedan talen.",
               .number_ways = "De står {}.",
               .secret_numbers = "Hemliga tal:",
               .unscramble = "Sätt bokstäverna i rätt ordning och hitta sedan orden.",
               .add_vowels = "Fyll i vokalerna och hitta sedan orden.",
               .introduction = "Inledning",
               .rights = "Alla rättigheter förbehållna.",
               .puzzle_count = "{} pussel",
               .large_print = "Stor stil"},
    .articles = "en ett att",
};

}  // namespace lexigrid::detail::records
