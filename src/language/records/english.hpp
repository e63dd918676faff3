// The blocked words are offensive by design, and model-written.
#pragma once

#include "language/language.hpp"

namespace lexigrid::detail::records {

constexpr Language kEnglish{
    .code = "en",
    .long_codes = "eng",
    .name = "English",
    .own_name = "English",
    .alphabet = R"(
      a82 b15 c28 d43 e127 f22 g20 h61 i70 j2 k8 l40 m24 n67 o75 p19 q1 r60 s63 t91 u28 v10 w24 x2 y20 z1)",
    .blocked = R"(
      apeshit arse/s/d/hole/holes ass/es/hat/hats/hole/holes/wipe/wipes badass bastard/s
      bitch/es/ed/en/in/ing/y/ier/iest/ily/iness/ery bollock/s/ed/ing/ings/sed/ses/sing bollox/es/ed/ing
      bugger/s/ed/ing/y bullshit/s/ted/ting/ter/ters butt/s/hole/holes chickenshit/s crap/s/ped/ping/py/pier/per/pers
      dammit damn/s/ed/ing/it dipshit/s douche/s/bag/bags dumbass/es fart/s/ed/ing fck feck/ed/ing fistfuck/s/ed/ing
      frig/s/ged/ging fuck/s/ed/ing/ings/er/ers/off/offs/face/faces/head/heads/up/ups/wit/wits fuk gobshite/s
      goddam/n/ned/mit hell horseshit/s jackass/es merde/s mindfuck/s/ed/ing motherfucker/s motherfucking
      piss/es/ed/ing/er/ers/y/ant/ants/head/heads/pot/pots poop/s/ed/ing ratshit shat
      shit/s/e/es/ing/ted/ting/ty/tier/tiest/tiness/head/heads/hole/holes/faced/less/list/lists/load/loads/work/kicker/kickers
      sonofabitch sonsofbitches stfu tosser/s turd/s wank/s/ed/ing/er/ers wtf
      anal anus/es ballsack/s bdsm bellend/s blowjob/s boner/s boob/s/y/ies brothel/s clit/s/oris/oral
      cock/s/sucker/suckers condom/s cooch/es cum/s/med/ming/shot cunnilingus cunt/s dick/s/ed/ing/head/heads
      dildo/s/es ejaculate/s/d ejaculating ejaculation erotic/a fellate/s/d fellatio gangbang/s gism/s handjob/s
      hentai hooker/s horny incest jerkoff jism jisms jissom/s jizz/ed labia masturbate/s/d masturbating masturbation
      milf/s minge molest/s/ed/ing/er/ers nipple/s nookie/s nooky nude/s nympho/s orgasm/s/ic orgies orgy
      paedo/s/phile/philes pedo/s/phile/philes penis/es perv/s/ert/erts pimp/s poon/s/tang/tangs
      porn/s/y/o/os/ography/ographic/ographer/ographers prick/s pube/s pubic pussies pussy quim rape/s/d/r raping
      rapist/s rectum/s rimjob/s schlong/s schtup/s scrotum/s semen sex/es/ed/ing/y/ual shag/s/ged/ging
      shtup/s/ped/ping skank/s/y slut/s/ty/tier/tiest/tish smegma smut/ty sodomite/s sodomy sperm/s testicle/s
      tit/s/ty/tie/ties twat/s vagina/s/l vulva/s whore/s/d/dom/house/houses/son/sons/monger/mongers whoring
      abo/s beaner/s binghi/s blackamoor/s boche/s bohunk/s boong/s bosche/s bulldyke/s chink/s/y/ie/ies cholo/s
      coolie/s cooly coon/s/ass/asses crip/s dago/s/es darkey/s darkie/s darky diddicoy/s didicoy/s dyke/s/y
      fag/s/got/gots/goty/gotry/gy/gier/giest ginzo/s/es golliwog/s/gish gollywog/s gook/s goy/s/im/ish greaseball/s
      gubbah/s gyp/s/ped/ping/per/pers gyppo/s haole/s hebe/s hitler homo/s honkey/s honkie honkies honky hunkie/s
      injun/s jap/s jew-/ed/ing jigaboo/s kaffir/s kafir/s kanaka/s kike/s kkk kraut/s lesbo/s lez/z/zes/zy/zie/zies
      lubra/s mong/s/oloid/oloids mulatto/s/es munt/s/u/us nance/s nazi/s negress/es negro/es/id/ids nigga/s/z
      nigger/s/ed/ing/ish/ism/isms/y/dom/head/ling/lings octoroon/s ofay/s paki/s papist/s peckerwood/s
      picaninn-/y/ies piccaninn-/y/ies pickaninn-/y/ies pikey/s polack/s poof/s/ter/ters poofy poove/s quadroon/s
      raghead/s redskin/s retard/s/ed sambo/s schvartze/s sheen-/y/ies/ey/eys shegetz shemale/s shicksa/s shiksa/s
      shikse/s shvartze/s skimo/s spastic/s spaz/z/zes/zed/zing spic/s/k/ks spik/s squarehead/s squaw/s taig/s tard/s
      towelhead/s trannies tranny wetback/s whitey/s wog/s/gish wop/s yid/s zambo/s)",
    .labels = {.title = "Word Search",
               .name = "Name",
               .date = "Date",
               .puzzle = "Puzzle {}",
               .answer_key = "Answer key",
               .contents = "Contents",
               .continued = "continued",
               .hidden_message = "Hidden message:",
               .message_hint = "The leftover letters begin with a hidden message.",
               .secret_words = "Secret words:",
               .find_words = "Find the words.",
               .solve_clues = "Solve the clues, then find the words.",
               .ways = "They run {}.",
               .across = "across",
               .down = "down",
               .up = "up",
               .diagonally = "diagonally",
               .backwards = "backwards",
               .last_comma = " and ",
               .board_title = "Find the Words",
               .board_rule =
                   "Join touching tiles to spell words of {} or more letters. Use a tile only once in a word.",
               .letters = "{} letters",
               .score = "Score",
               .snake_rule = "Every word bends, by steps across and up or down.",
               .strands_rule = "Join touching letters. Each is used once, and no paths cross.",
               .spangram = "spangram",
               .spangram_rule = "The spangram joins two opposite sides.",
               .number_title = "Number Search",
               .find_numbers = "Find the numbers.",
               .solve_for_numbers = "Solve the clues, then find the numbers.",
               .number_ways = "They run {}.",
               .secret_numbers = "Secret numbers:",
               .unscramble = "Unscramble the words, then find them.",
               .add_vowels = "Fill in the vowels, then find the words.",
               .introduction = "Introduction",
               .rights = "All rights reserved.",
               .puzzle_count = "{} puzzles",
               .large_print = "Large print"},
    .articles = "the a an to",
};

}  // namespace lexigrid::detail::records
