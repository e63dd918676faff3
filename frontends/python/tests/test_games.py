"""Other boards, tiles and games."""

import lexigrid


def test_a_result_keeps_its_topology_when_it_is_given_back():
    first = lexigrid.boggle("cax/xxt", neighbours="four", wrap=True, words="cat,axt,act")
    assert (first.neighbours, first.wrap) == ("four", True)
    hexagons = lexigrid.boggle("ca/xt", neighbours="hex")
    assert lexigrid.boggle(hexagons) == hexagons != lexigrid.boggle("ca/xt")
    assert lexigrid.score([hexagons])[0].score == hexagons.score


def test_a_game_may_be_a_dict():
    assert lexigrid.check("ca/xt", "cat", game={"base": "ruzzle", "values": {"c": 9}}).score == 11


def test_hints_count_what_is_left():
    hints = lexigrid.boggle("ca/xt", words="cat,act,tax", found=["act"], hints=True)
    assert (hints.count, hints.starting, hints.passing) == (2, [[1, 0], [0, 1]], [[1, 2], [1, 2]])


def test_a_strands_board_is_made_and_solved():
    made = lexigrid.make(["apple", "pear"], kind="strands", spangram="orchard", seed=1)
    assert [(word.word, word.spangram) for word in made.words][:2] == [("orchard", True), ("apple", False)]
    solved = lexigrid.strands(made.grid, answers=3, require="pear")
    assert {word.word for word in solved.solutions[0].words} == {"orchard", "apple", "pear"}
    assert solved._repr_svg_().count("<polyline") == 3
    assert set(lexigrid.strands(made.grid, hints=True, require="pear").hint) == set(made.words[1].path)
