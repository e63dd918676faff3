// Who does a proof's tasks: this process's threads, or the other ranks of a cluster.
//
//   rank 0 sends       and each other rank answers
//   the heading        its own heading, which must be the same
//   a task's number    the task's record
//   an empty text      nothing; it is dismissed
#pragma once

#include <functional>

#include "commands/proof/ledger.hpp"
#include "lexigrid/proof.hpp"

namespace lexigrid::commands {

/// Returns when the ledger is finished, or else with the reason why it stopped.
Stop work_on_threads(const Prover& prover, Ledger& ledger, Runner& runner, const Host& host);

/// The same, on rank 0. The caller dismisses the others.
Stop lead(Cluster& cluster, Ledger& ledger, Runner& runner);

/// On any other rank, until it is dismissed. `set_up` gives its own prover and heading for the threshold of rank 0's.
void follow(Cluster& cluster, const std::function<std::pair<Prover, ProofHeading>(const ProofHeading&)>& set_up,
            const Host& host);

}  // namespace lexigrid::commands
