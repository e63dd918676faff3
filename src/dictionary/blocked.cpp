// The built-in list of blocked words. It is offensive by design, and model-written.
#include "lexigrid/blocked.hpp"

#include "text/folding.hpp"
#include "text/strings.hpp"

namespace lexigrid {

using namespace detail;

namespace {

// Each entry is a word, then the endings that make its other forms: "damn/s/ed" is damn, damns and damned.
constexpr std::string_view kSwearing = R"(
  arse/s/d/hole/holes ass/es/hat/hats/hole/holes/wipe/wipes badass bastard/s bitch/es/ed/ing/y/ier/iest
  bollock/s/ed/ing bugger/s/ed/ing/y bullshit/s/ted/ting/ter/ters butt/s/hole/holes crap/s/ped/ping/py/pier/per/pers
  dammit damn/s/ed/ing/it dipshit/s douche/s/bag/bags dumbass/es fart/s/ed/ing fck feck/ed/ing
  fuck/s/ed/ing/er/ers/face/head/heads/up/ups/wit/wits fuk goddam/n/ned/mit hell horseshit jackass/es
  motherfucker/s motherfucking piss/es/ed/ing/er/ers/y poop/s/ed/ing shat shit/s/e/ted/ting/ty/tier/head/heads/hole
  stfu tosser/s turd/s wank/s/ed/ing/er/ers wtf
)";

constexpr std::string_view kSexual = R"(
  anal anus/es ballsack/s bdsm bellend/s blowjob/s boner/s boob/s/y/ies brothel/s clit/s/oris/oral cock/s/sucker/suckers
  condom/s cum/s/med/ming/shot cunnilingus cunt/s dick/s/head/heads dildo/s/es ejaculate/s/d ejaculating ejaculation
  erotic/a fellatio gangbang/s handjob/s hentai hooker/s horny incest jerkoff jism jizz/ed labia masturbate/s/d
  masturbating masturbation milf/s minge molest/s/ed/ing/er/ers nipple/s nude/s nympho/s orgasm/s/ic orgies orgy
  paedo/s/phile/philes pedo/s/phile/philes penis/es perv/s/ert/erts pimp/s porn/o/os/ography prick/s pube/s pubic
  pussies pussy quim rape/s/d/r raping rapist/s rectum/s rimjob/s schlong/s scrotum/s semen sex/es/ed/ing/y/ual
  shag/s/ged/ging skank/s/y slut/s/ty smegma smut/ty sodomy sperm/s testicle/s tit/s/ty/ties twat/s vagina/s/l
  vulva/s whore/s/d/house whoring
)";

constexpr std::string_view kSlurs = R"(
  beaner/s chink/s coon/s dago/s/es darkie/s darky dyke/s fag/s/got/gots/gy golliwog/s gook/s gyppo/s hitler homo/s
  honkies honky injun/s jap/s jigaboo/s kaffir/s kike/s kkk kraut/s lesbo/s nazi/s negro/es nigga/s/z nigger/s paki/s
  poof/s/ter/ters raghead/s redskin/s retard/s/ed shemale/s spastic/s spaz/z spic/s/k/ks squaw/s towelhead/s trannies
  tranny wetback/s wog/s wop/s yid/s
)";

std::vector<std::string> built_in_words() {
  std::vector<std::string> words;
  for (const std::string_view group : {kSwearing, kSexual, kSlurs}) {
    for (std::string_view entry : split(group, " \n")) {
      const std::string word(take_piece(entry, "/"));
      words.push_back(word);
      for (const std::string_view ending : split(entry, "/")) words.push_back(word + std::string(ending));
    }
  }
  return words;
}

}  // namespace

Dictionary blocked_words(const std::vector<std::string>& more, const Folding& folding) {
  std::vector<std::string> words = built_in_words();
  if (LetterFolder(folding).dotted_i()) {
    // In a Turkish grid it is the capital of ı that looks like the English I.
    for (std::string word : built_in_words()) {
      std::replace(word.begin(), word.end(), 'i', 'I');
      words.push_back(std::move(word));
    }
  }
  words.insert(words.end(), more.begin(), more.end());
  return Dictionary::from_words(words, folding);
}

}  // namespace lexigrid
