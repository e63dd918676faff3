// lexigrid-mpi: the program, as one rank of an MPI job. Any error from MPI itself ends the whole job.
#include <mpi.h>

#include <chrono>
#include <thread>

#include "program.hpp"

namespace lexigrid::cli {
namespace {

class MpiCluster final : public commands::Cluster {
 public:
  MpiCluster() {
    MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
    MPI_Comm_size(MPI_COMM_WORLD, &size_);
  }

  [[nodiscard]] int rank() const override { return rank_; }
  [[nodiscard]] int size() const override { return size_; }

  void send(int to, const std::string& text) override {
    MPI_Send(text.data(), static_cast<int>(text.size()), MPI_CHAR, to, 0, MPI_COMM_WORLD);
  }

  std::optional<Letter> receive() override {
    std::optional<Letter> letter = peek();
    if (letter) {
      MPI_Recv(letter->text.data(), static_cast<int>(letter->text.size()), MPI_CHAR, letter->from, 0, MPI_COMM_WORLD,
               MPI_STATUS_IGNORE);
    }
    return letter;
  }

  /// The next letter's sender and length. MPI's own waiting would keep a core busy, so this sleeps.
  static std::optional<Letter> peek() {
    int has_come = 0;
    MPI_Status status;
    MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &has_come, &status);
    if (has_come == 0) {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
      return {};
    }
    int length = 0;
    MPI_Get_count(&status, MPI_CHAR, &length);
    return Letter{status.MPI_SOURCE, std::string(static_cast<std::size_t>(length), '\0')};
  }

 private:
  int rank_ = 0;
  int size_ = 1;
};

int run_as_leader(Arguments arguments, MpiCluster& cluster) {
  const int status = run_program(std::move(arguments), &cluster);
  for (int rank = 1; rank < cluster.size() && status == 0; ++rank) cluster.send(rank, "");
  return status;
}

/// It starts only once rank 0 has work for it, so that help and a mistake in the command are printed once.
int run_as_follower(Arguments arguments, MpiCluster& cluster) {
  std::optional<MpiCluster::Letter> first;
  while (!first) first = MpiCluster::peek();
  if (!first->text.empty()) return run_program(std::move(arguments), &cluster);
  cluster.receive();
  return 0;
}

}  // namespace
}  // namespace lexigrid::cli

int main(int argc, char** argv) {
  using namespace lexigrid::cli;
  int threading = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &threading);
  MpiCluster cluster;
  const int status = (cluster.rank() == 0 ? run_as_leader : run_as_follower)({argv + 1, argv + argc}, cluster);
  if (status != 0) MPI_Abort(MPI_COMM_WORLD, status);
  MPI_Finalize();
}
