// Lines along a grid's edge that are no part of it.
#pragma once

#include "picture/transcript.hpp"

namespace lexigrid::detail {

/// A, B, C and on, which name the rows or the columns.
void drop_labels(Transcript& transcript, Messages* notes);

/// A frame or a phone's side, which reads as I over and over.
void drop_frames(Transcript& transcript);

/// A line of text close above or below the grid, which was read as a row of doubtful cells.
void drop_small_print(Transcript& transcript);

/// If the grid has a line or two more than `size`, those that are least like letters go. It needs them to be plainly
/// so.
void trim_to(Size size, Transcript& transcript, Messages* notes);

}  // namespace lexigrid::detail
