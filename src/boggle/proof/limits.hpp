#pragma once

#include "lexigrid/proof.hpp"

namespace lexigrid::detail::proof {

/// Throws, naming the cause, for what no proof can cover.
void check_provable(const Dictionary& dictionary, const ProofOptions& options);

void check_board_count(std::size_t boards, std::int64_t min_score);

}  // namespace lexigrid::detail::proof
