// The labels are model-written.
#pragma once

#include "language/language.hpp"

namespace lexigrid::detail::records {

constexpr Language kGreek{
    .code = "el",
    .long_codes = "ell gre",
    .name = "Greek",
    .own_name = "Ελληνικά",
    .code_page = "Windows-1253",
    .alphabet = R"(
      α120 β9 γ17 δ16 ε82 ζ12 η27 θ10 ι87 κ43 λ32 μ38 ν66 ξ7 ο100 π34 ρ49 σ80 τ70 υ48 φ12 χ11 ψ2 ω26)",
    .accented = "άέήίόύώϊϋΐΰ",
    .labels = {.title = "Κρυπτόλεξο",
               .name = "Όνομα",
               .date = "Ημερομηνία",
               .puzzle = "Γρίφος {}",
               .answer_key = "Λύση",
               .contents = "Περιεχόμενα",
               .continued = "συνέχεια",
               .hidden_message = "Κρυφό μήνυμα:",
               .message_hint = "Τα γράμματα που περισσεύουν αρχίζουν με ένα κρυφό μήνυμα.",
               .secret_words = "Μυστικές λέξεις:",
               .find_words = "Βρες τις λέξεις.",
               .solve_clues = "Λύσε τους ορισμούς και βρες τις λέξεις.",
               .ways = "Διαβάζονται {}.",
               .across = "οριζόντια",
               .down = "προς τα κάτω",
               .up = "προς τα πάνω",
               .diagonally = "διαγώνια",
               .backwards = "ανάποδα",
               .last_comma = " και ",
               .board_title = "Κυνήγι λέξεων",
               .board_rule = "Ένωσε γειτονικά τετράγωνα σε λέξεις με {} ή περισσότερα γράμματα. Κάθε τετράγωνο μπαίνει "
                             "μία φορά σε κάθε λέξη.",
               .letters = "{} γράμματα",
               .score = "Βαθμοί"},
};

}  // namespace lexigrid::detail::records
