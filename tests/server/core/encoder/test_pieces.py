from viral_or_nah.core.encoder.pieces import WordPieces

KNOWN = ["[CLS]", "[SEP]", "[UNK]", "cafe", "un", "unread", "##able", "##s", "'", "s", "!"]


def cut(text, most=20):
    return [KNOWN[place] for place in WordPieces(KNOWN).of_text(text, most)]


def test_the_longest_piece_comes_first():
    assert cut("Unreadables") == ["unread", "##able", "##s"]


def test_marks_are_pieces_and_accents_are_dropped():
    assert cut("Café’s!") == ["cafe", "'", "s", "!"]


def test_a_word_that_cannot_be_cut_is_unknown_as_a_whole():
    assert cut("unreadx cafe") == ["[UNK]", "cafe"]


def test_the_rest_is_not_read():
    assert cut("unreadables cafe", most=2) == ["unread", "##able"]
