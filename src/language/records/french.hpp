// The labels and the lists of words are model-written. The blocked words are offensive by design.
#pragma once

#include "language/language.hpp"

namespace lexigrid::detail::records {

constexpr Language kFrench{
    .code = "fr",
    .long_codes = "fra fre",
    .name = "French",
    .own_name = "Français",
    .alphabet = R"(
      a98 b14 c34 d24 e149 f13 g16 h11 i95 j2 l40 m25 n74 o59 p23 q5 r87 s100 t68 u36 v10 x2 y3 z11)",
    .accented = "àâæçéèêëîïôœùûüÿ",
    .list = {.packages = "wfrench hunspell-fr-classical",
             .file = "/usr/share/dict/french",
             .stems = "/usr/share/hunspell/fr_FR",
             .has_numerals = true,
             .vowels = "aeiouy",
             .short_words = R"(
      a à y ah ai aï an as au ay bu ça çà ce ci de dé do du dû eh en es ès et eu ex fa fi go ha hé hi ho if il in je
      ka la là le lé li lu ma me mi mu mû na ne né ni no nô nu oc oh on or os ou où pi pu ra ré ri ru sa se si su ta
      te té tu un us ut va vu wu xi)",
             .not_words = R"(
      abc and avr cos div dpi enc env etc fco gri ibn inc int janv nov oct rel réf sin suppl)"},
    .blocked = R"(
      V=e/es/ent/er/ez/ons/ais/ait/aient/iez/ions/ant/é/ée/és/ées/a/ai/as/era/eras/erai/erais/erait/eront/erez/erons/èrent
      anal/e/es anus bais-/e/es/ent/ez/ons/ait/é/ée/és/ées/eur/eurs/euse/euses bâtard/e/s/es bite/s bitte/s bordel/s
      branl-/V/eur/eurs/ette/ettes burne/s caca/s chi-/V/asse/asses/ante/antes/ants/otte/ottes/eur/eurs/euse
      clito/s/ris con/s/ne/nes/nard/nards/narde/nasse/nasses/nerie/neries couille/s couillon/s/ne/nes cul/s déconn-/V
      emmerd-/V/eur/eurs/euse/euses encul-/V enfoiré/e/s/es fdp fellation/s fion/s foutre foutu/e/s/es garce/s
      gode/s/miché masturb-/V/ation merd-/V/eux/euse/euses/ier/iers/ique/iques nichon/s niqu-/V ntm orgasme/s orgie/s
      partouze/s pénis pétasse/s pine/s piss-/V porno/s pouffiasse/s putain/s pute/s salaud/s
      salop/s/e/es/ard/ards/erie/eries sexe/s sodom-/ie/ies/iser/ite sperme/s teub/s vagin/s
      viol/s/eur/eurs/er/é/ée/és/ées zizi/s zob/s
      bamboula/s bicot/s boche/s bougnoul/s/e/es chinetoque/s fiotte/s gouine/s hitler nazi/e/s/es nègre/s négresse/s
      négro/s niakoué/s pédé/s rital/e/s/es tafiole/s tarlouze/s youpin/e/s/es)",
    .innocent = "douche douches fart farts lez molester rape rapes raper retard retards tard",
    .labels = {.title = "Mots mêlés",
               .name = "Nom",
               .date = "Date",
               .puzzle = "Grille {}",
               .answer_key = "Solution",
               .contents = "Sommaire",
               .continued = "suite",
               .hidden_message = "Message caché :",
               .message_hint = "Les lettres restantes commencent par un message caché.",
               .secret_words = "Mots secrets :",
               .find_words = "Trouvez les mots.",
               .solve_clues = "Devinez les mots, puis trouvez-les dans la grille.",
               .ways = "Ils se lisent {}.",
               .across = "de gauche à droite",
               .down = "vers le bas",
               .up = "vers le haut",
               .diagonally = "en diagonale",
               .backwards = "à l’envers",
               .last_comma = " et ",
               .board_title = "Chasse aux mots",
               .board_rule = "Reliez des cases voisines pour former des mots d’au moins {} lettres. Chaque case sert "
                             "une seule fois par mot.",
               .letters = "{} lettres",
               .score = "Score",
               .snake_rule = "Chaque mot tourne, à l’horizontale ou à la verticale.",
               .strands_rule = "Reliez des lettres voisines. Chacune sert une fois, sans croisement.",
               .spangram = "mot traversant",
               .spangram_rule = "Le mot traversant relie deux bords opposés.",
               .number_title = "Nombres mêlés",
               .find_numbers = "Trouvez les nombres.",
               .solve_for_numbers = "Résolvez les indices, puis trouvez les nombres.",
               .number_ways = "Ils se lisent {}.",
               .secret_numbers = "Nombres secrets\u00A0:",
               .unscramble = "Remettez les lettres en ordre, puis trouvez les mots.",
               .add_vowels = "Ajoutez les voyelles, puis trouvez les mots.",
               .introduction = "Introduction",
               .rights = "Tous droits réservés.",
               .puzzle_count = "{} grilles",
               .large_print = "Gros caractères"},
    .articles = "le la les un une des du l'",
};

}  // namespace lexigrid::detail::records
