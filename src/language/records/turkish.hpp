// The labels are model-written.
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
               .score = "Puan"},
};

}  // namespace lexigrid::detail::records
