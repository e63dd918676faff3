// The labels and the lists of words are model-written. The blocked words are offensive by design.
#pragma once

#include "language/language.hpp"

namespace lexigrid::detail::records {

constexpr Language kPolish{
    .code = "pl",
    .long_codes = "pol",
    .name = "Polish",
    .own_name = "Polski",
    .code_page = "Windows-1250",
    .alphabet = R"(
      a89 ą12 b18 c41 ć1 d21 e81 ę6 f5 g13 h12 i93 j19 k31 l24 ł18 m37 n72 ń3 o82 ó3 p29 r44 s32 ś10 t28 u26 w47 y49
      z47 ź1 ż5)",
    .list = {.packages = "wpolish",
             .file = "/usr/share/dict/polish",
             .vowels = "aeiouy",
             .short_words = R"(
      a i o u w z aa ag aj al am ar as at au aż ba be bi bo bu by ce ci co da de do dy ee ef eh ej el eł em en eń er
      es eś et ew ez fa fe fi fu gę go ha he hę hi ho hu id ii il ił im in iw iż ja ją je ka ki ko ku la li lu ma mą
      me mi mu my na ni no nu ny od oj ok om on oń oo op or os oś ot oz oż ód ós ów pa pe pi po re ro są se si su ta
      tą te tę to tu ty ud uf ul ut uu we wu wy xi za ze że)",
             .not_words = R"(
      aaa abc abp acc adm adv afg afk afr agf agr akr ald alf all amb amf ang arb arc arf arm asb asp atm azj bpa bpi
      bpy cpi cri dca dce dco dcy doc dpi dyr ecu edt edu eeg egz ekg eks ekw emg eng eog erh erl esc esp est etc etn
      etr euf eur exc exe exp ext franc gen godz hab hiszp ibn ign iii ikt inb ind inf inr int inv inż ird irl isl itd
      itp itr lek lpi mies min niem nru nry obj obr obł ocb odc odm odp odr oft ogr okr omg opl opr org ork osk osm
      osp por pow ppi proc prof przyp red ryc rys sci sek str tel tys tzn tzw ued ukr ulw umm und urb urd urz usg wca
      wce wcu wcy woj wyd zca zda zob łac)"},
    .blocked = R"(
      P=do/na/o/od/po/pod/prze/przy/roz/u/w/wy/z/za/s
      F=a/y/ie/ę/ą/o/om/ami/ach M=a/u/owi/em/ie/y/ów/om/ami/ach K=ka/ki/ce/kę/ką/ko/ek/kom/kami/kach
      PAST=ł/ła/ło/li/ły/łem/łam/łeś/łaś/liśmy/liście ADJ=y/a/e/ą/i/ego/ej/emu/ym/ych/ymi
      P+jeb/ać/ie/ię/ią/iesz/iemy/iecie/cie/nij/nąć/nął/nęła/nie/ca/anie P+jeba-/PAST P+jeban-/ADJ
      P+pierdol/ić/i/ę/ą/isz/imy/icie/cie/enie/nąć/nij/nięty P+pierdoli-/PAST P+pierdolon-/ADJ
      P+pierdal-/ać/a/am/asz/aj/ają/ał/ała/ali P+kurwi-/ć/ł/ła/a/ać/am/asz/ony/ona
      P+sra/ć/m/sz/my/j/ją/ny/na/ne/nie/ł/ła/li P+rucha-/ć/m/sz/j/ją/ł/ła/li/nie
      burdel/u/e/i/em chuj/a/e/u/em/ów/owi/om/ami/ach/owy/owa/owe/owo/ek huj/a/e/u/em/ów cip/F/K
      cyc/e/a/em/ów/ek/ka/ki/ków dup/F/ek/ka/ki/ku/ków/cia/sko dziw-/K fiut/M
      gówn-/o/a/u/em/ie/om/ami/ach/iany/iana/iane/iarz gówien gwałt/u/y/em kurew/ski/ska/skie/sko kurw/F kutas/M
      orgazm/M orgi-/a/e/i/ę penis/M pierd-/zieć/zi/zę/zisz/ział/y/oła/oły pizd/F/zie pojeb/M porno/l/le/s qrwa
      seks/u/em/ie skurwiel/a/e/u/i skurwysyn/M sperm-/F sracz/a/e/ka/ki suk-/a/i/ę/ą/o/ami suce sukinsyn/M
      szcz-/ać/am/ał/yny wagin-/F zajebi-/sty/sta/ste/ście zjeb/M
      ciot-/a/y/ę/ą/o cwel/a/e/u/i czarnuch/M debil/a/e/u/i hitler/a lesb-/F nazi/sta/ści pedał/a/y/em/ów pedzio żydek
      żydki)",
    .innocent = "fag fart jap paki smut",
    .labels = {.title = "Wykreślanka",
               .name = "Imię",
               .date = "Data",
               .puzzle = "Zadanie {}",
               .answer_key = "Rozwiązanie",
               .contents = "Spis treści",
               .continued = "ciąg dalszy",
               .hidden_message = "Ukryte hasło:",
               .message_hint = "Pozostałe litery zaczynają się od ukrytego hasła.",
               .secret_words = "Tajne słowa:",
               .find_words = "Znajdź słowa.",
               .solve_clues = "Odgadnij słowa i znajdź je w diagramie.",
               .ways = "Są zapisane {}.",
               .across = "poziomo",
               .down = "w dół",
               .up = "w górę",
               .diagonally = "ukośnie",
               .backwards = "wspak",
               .last_comma = " i ",
               .board_title = "Łowcy słów",
               .board_rule =
                   "Łącz sąsiednie pola w słowa (najmniejsza liczba liter: {}). Każdego pola użyj w słowie tylko raz.",
               .letters = "Liter: {}",
               .score = "Punkty",
               .snake_rule = "Każde słowo skręca, w poziomie lub w pionie.",
               .strands_rule = "Łącz sąsiednie litery. Każdej używa się raz, a ścieżki się nie krzyżują.",
               .spangram = "słowo-most",
               .spangram_rule = "Słowo-most łączy dwa przeciwległe boki.",
               .number_title = "Wykreślanka liczbowa",
               .find_numbers = "Znajdź liczby.",
               .solve_for_numbers = "Rozwiąż zadania, a potem znajdź liczby.",
               .number_ways = "Są zapisane {}.",
               .secret_numbers = "Ukryte liczby:",
               .unscramble = "Ułóż litery w słowa, a potem je znajdź.",
               .add_vowels = "Uzupełnij samogłoski, a potem znajdź słowa.",
               .introduction = "Wstęp",
               .rights = "Wszelkie prawa zastrzeżone.",
               .puzzle_count = "Łamigłówki: {}",
               .large_print = "Duży druk"},
};

}  // namespace lexigrid::detail::records
