from tactful.language.extraction.fit_words import ordinary


def test_a_word_is_ordinary_when_mostly_in_lower_case_mid_sentence():
    texts = ["we saw Zelda and boston", "we saw Zelda, zelda and boston", "we saw nothing"]
    assert ordinary(texts) == ["saw", "and"]
