// The labels and the lists of words are model-written. The blocked words are offensive by design.
#pragma once

#include "language/language.hpp"

namespace lexigrid::detail::records {

constexpr Language kDutch{
    .code = "nl",
    .long_codes = "nld dut",
    .name = "Dutch",
    .own_name = "Nederlands",
    .alphabet = R"(
      a68 b20 c21 d42 e166 f12 g37 h20 i60 j3 ij10 k29 l46 m24 n80 o58 p25 r77 s61 t66 u25 v18 w11 z8)",
    .accented = "éèëïöü",
    .one_cell = "ij",
    .list = {.packages = "wdutch hunspell-nl",
             .file = "/usr/share/dict/dutch",
             .stems = "/usr/share/hunspell/nl",
             .vowels = "aeiouy",
             .short_words = R"(
      u af ah ai al ar as at au de do eb eg eh ei el en er es ex fa ga ge go ha hé hè hi ho hu ia ie ik in is ja je ju
      ka la ma me mi mu na nu of oh om op os pa pi ra re si te ti ui uk up uw va we ze zo)",
             .not_words = R"(
      abc adv afa aio aki aks alv anw apa apk apr arg atb atv aug ava azc bao bau cao ceo cli cvo dec dpi ebo ebt ecg
      eeg egt emt enz esp etc feb fte ghi gsa hbo hso isp ivf jan kca kmo kno lbo lno lso lto mbo ngo nov obs oio okt
      ozb pda sep sept uhd ulo vbo vso vve vwo)"},
    .blocked = R"(
      beften gekakt gepist gescheten hoerig/e hufter/s klerelijer/s klotezooi
      kutwijven opgerot oprotten pijp-/t/te/ten pleuris/lijer rotzak/ken smeerlap/pen snol/len tyfuslijers
      anaal anale anus/sen bef/fen/t/te bordeel bordelen dildo flikker/s geil/e/er gelul geneukt/e gepijpt gezeik
      godver/domme hoer/en/tje/tjes/enzoon kak/ken/t/te kanker/s/hoer/lijer kloot/zak/zakken klote/n kont/en/je/jes
      kut/ten/je/jes/wijf lul/len/t/de/letje neuk/en/t/te/ten/er/ers orgasme/s orgie penis/sen piemel/s pijpen pik/ken
      pis/sen/t/te poep/en/t/te porno reet reten rukker/s schijt/en scheet seks/en slet/ten/je sperma stront
      tering/lijer tiet/en/je/jes trut/ten tyfus/lijer vagina verkracht/en/te/er/ers/ing zeik/en/t/erd
      hitler kaffer/s mof/fen mongool mongolen nazi neger/s/in/innen/tje nikker/s spleetoog spleetogen zandneger/s)",
    .innocent = "bellend douche douches hebe homo munt poon shag",
    .labels = {.title = "Woordzoeker",
               .name = "Naam",
               .date = "Datum",
               .puzzle = "Puzzel {}",
               .answer_key = "Oplossing",
               .contents = "Inhoud",
               .continued = "vervolg",
               .hidden_message = "Verborgen boodschap:",
               .message_hint = "De overgebleven letters beginnen met een verborgen boodschap.",
               .secret_words = "Geheime woorden:",
               .find_words = "Zoek de woorden.",
               .solve_clues = "Raad de woorden en zoek ze op.",
               .ways = "Ze lopen {}.",
               .across = "horizontaal",
               .down = "omlaag",
               .up = "omhoog",
               .diagonally = "diagonaal",
               .backwards = "achterstevoren",
               .last_comma = " en ",
               .board_title = "Woordenjacht",
               .board_rule = "Verbind aangrenzende vakjes tot woorden van minstens {} letters. Gebruik elk vakje maar "
                             "één keer per woord.",
               .letters = "{} letters",
               .score = "Punten",
               .snake_rule = "Elk woord maakt bochten, horizontaal of verticaal.",
               .strands_rule = "Verbind aangrenzende letters. Elke letter telt één keer, zonder kruisingen.",
               .spangram = "brugwoord",
               .spangram_rule = "Het brugwoord verbindt twee tegenoverliggende zijden.",
               .number_title = "Cijferzoeker",
               .find_numbers = "Zoek de getallen.",
               .solve_for_numbers = "Los de omschrijvingen op en zoek dan de getallen.",
               .number_ways = "Ze lopen {}.",
               .secret_numbers = "Geheime getallen:",
               .unscramble = "Zet de letters in de goede volgorde en zoek dan de woorden.",
               .add_vowels = "Vul de klinkers in en zoek dan de woorden.",
               .introduction = "Inleiding",
               .rights = "Alle rechten voorbehouden.",
               .puzzle_count = "{} puzzels",
               .large_print = "Grote letters"},
    .articles = "de het een 't",
};

}  // namespace lexigrid::detail::records
