// The labels and the blocked words are model-written. Those words are offensive by design.
#pragma once

#include "language/language.hpp"

namespace lexigrid::detail::records {

constexpr Language kTurkish{
    .code = "tr",
    .long_codes = "tur",
    .name = "Turkish",
    .own_name = "Türkçe",
    .code_page = "Windows-1254",
    .alphabet = R"(
      a119 b28 c10 ç12 d47 e89 f5 g13 ğ11 h12 ı51 i86 k47 l59 m38 n75 o25 ö8 p9 r67 s30 ş18 t33 u32 ü19 v10 y33 z15)",
    .accented = "âîû",
    .dotted_i = true,
    .blocked = R"(
      N=lar/ı/a/ın/da/dan/ları I=ler/i/e/in/de/den/leri U=lar/u/a/un/ta/tan/ları
      am/ı/ın/ına/ını/cık/cığı/cıklar amk anal anüs bok/U/lu dalyarak fahişe/ler/lik/yi gavat genelev
      göt/ü/e/ün/ler/lek/veren/oş hassiktir kahpe/ler/lik/yi kaltak/lar kaltağ-/ı/a kancık kerhane orgazm
      orospu/lar/luk/yu/ya/nun osur/mak/du/uk/an oç penis/I pezevenk/ler pezeveng-/i/e piç/i/e/in/ler/lik porno puşt/U
      seks/i sidik sik/i/e/im/in/ik/ler/mek/me/ti/tim/tir/er/erim/eyim/en/iyor/miş/iş/işmek/ici/ilmiş
      sıç/mak/tı/tım/ar/arım/ayım/an/ıyor/mış sperm sürtük/ler taşak/lar/lı taşağ-/ı/a taşşak tecavüz vajina
      yarak yarağ-/ı/a yarrak/lar yarrağ-/ı/a/ım yavşak/lar
      gavur/N gerizekalı ibne/ler/lik/yi ipne kıro nonoş zenci/ler)",
    .labels = {.title = "Kelime Avı",
               .name = "Adı",
               .date = "Tarih",
               .puzzle = "Bulmaca {}",
               .answer_key = "Cevap anahtarı",
               .contents = "İçindekiler",
               .continued = "devamı",
               .hidden_message = "Gizli mesaj:",
               .message_hint = "Kalan harfler gizli bir mesajla başlar.",
               .secret_words = "Gizli kelimeler:",
               .find_words = "Kelimeleri bulun.",
               .solve_clues = "İpuçlarını çözün ve kelimeleri bulun.",
               .ways = "Kelimeler {} yazılmıştır.",
               .across = "yatay",
               .down = "aşağı doğru",
               .up = "yukarı doğru",
               .diagonally = "çapraz",
               .backwards = "tersten",
               .last_comma = " ve ",
               .board_title = "Kelime Türetme",
               .board_rule = "Komşu kareleri birleştirerek en az {} harfli kelimeler kurun. Her kareyi bir kelimede "
                             "yalnızca bir kez kullanın.",
               .letters = "{} harf",
               .score = "Puan",
               .snake_rule = "Her kelime yatay ya da dikey adımlarla kıvrılır.",
               .strands_rule = "Komşu harfleri birleştirin. Her harf bir kez kullanılır, yollar kesişmez.",
               .spangram = "köprü kelime",
               .spangram_rule = "Köprü kelime iki karşı kenarı birleştirir.",
               .number_title = "Sayı Avı",
               .find_numbers = "Sayıları bulun.",
               .solve_for_numbers = "İpuçlarını çözün, sonra sayıları bulun.",
               .number_ways = "Sayılar {} yazılmıştır.",
               .secret_numbers = "Gizli sayılar:",
               .unscramble = "Harfleri sıraya koyun, sonra kelimeleri bulun.",
               .add_vowels = "Ünlüleri tamamlayın, sonra kelimeleri bulun.",
               .introduction = "Giriş",
               .rights = "Tüm hakları saklıdır.",
               .puzzle_count = "{} bulmaca",
               .large_print = "Büyük punto"},
    .articles = "bir",
};

}  // namespace lexigrid::detail::records
