// Any bytes are a grid or an Error, and a grid reads back the same from each way of printing it.
#include <fuzzer/FuzzedDataProvider.h>

#include "lexigrid/lexigrid.hpp"
#include "report/writer.hpp"
#include "require.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace lexigrid;
  FuzzedDataProvider input(data, size);
  GridOptions options{
      .boggle = input.ConsumeBool(), .q_is_qu = input.ConsumeBool(), .words_given = input.ConsumeBool()};
  GridOptions first_reading = options;
  if (input.ConsumeBool())
    first_reading.size = Size{input.ConsumeIntegralInRange(1, 4), input.ConsumeIntegralInRange(1, 4)};
  first_reading.encoding = input.PickValueInArray({"", "", "", "gb18030"});

  Grid grid;
  try {
    grid = Grid::parse(input.ConsumeRemainingBytesAsString(), first_reading);
  } catch (const Error&) {
    return 0;
  }
  std::string json;
  write_report([&](std::string_view piece) { json += piece; }, grid, LineResult{}, {.format = Format::json});
  detail::Writer csv;
  detail::write_csv_grid(csv, {}, grid);
  require(Grid::parse(grid.to_string(), options) == grid, "one line reads back");
  require(Grid::parse(json, options) == grid, "JSON reads back");
  require(Grid::parse(csv.view(), options) == grid, "CSV reads back");
  return 0;
}
