// How large a grid the words need, and how long to search it.
#pragma once

#include <cstdint>
#include <optional>

#include "grid/shape.hpp"
#include "wordsearch/maker/recipe.hpp"

namespace lexigrid::detail::maker {

/// Throws if the size is past the limit, or plainly too small for one of the words or for the message. If
/// `partial`, it need have a line for only one word.
void check_room(const Recipe& recipe, const Shape& shape, Size size, bool partial = false);

/// Those that no line can hold.
std::size_t words_too_long(const Recipe& recipe, const Mask& mask);

/// The smallest square, or size in a silhouette's proportions, in which the words have the room that suits their level.
Size comfortable_size(const Recipe& recipe, const Shape& shape);

/// Smallest first, some sizes that the words and the message might just fill, with fewer cells than `roomy`.
std::vector<Size> snug_sizes(const Recipe& recipe, const Shape& shape, Size roomy);

/// The next size worth trying, if `size` is not the largest.
std::optional<Size> larger_size(const Recipe& recipe, const Shape& shape, Size size);

/// The steps for a full search. A small puzzle has few arrangements, and gets few.
std::uint64_t search_steps(const Recipe& recipe, const Mask& mask);

}  // namespace lexigrid::detail::maker
