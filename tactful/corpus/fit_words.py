"""Rebuild rarer_words.txt: `python -m tactful.corpus.fit_words`.

Chat corpora lack words such as "warehouse", which masking would then hide as possible names. The
encoder's vocabulary has them, mixed with names, and a classifier on its vectors tells them apart.
"""

from sklearn.svm import SVC
from tokenizers import Tokenizer

from tactful.corpus.words import RARER_WORDS, listed
from tactful.language.encoder import model_files, shared_encoder
from tactful.language.extraction import english, gazetteer

# Well clear of the boundary, since a name on this list would be shown.
_LEAST_SCORE = 0.65
_LEAST_LETTERS = 5


def main() -> None:
    tokens = Tokenizer.from_file(str(model_files()[0])).get_vocab()
    words = sorted(word for word in tokens if word.isascii() and word.isalpha() and len(word) > 2)
    vectors = dict(zip(words, shared_encoder().encode(words), strict=True))
    common = english.ordinary_words()
    names = listed("names") | (gazetteer.cities().keys() - common)
    examples = [word for word in words if word in names or word in common]
    classifier = SVC(class_weight="balanced").fit(
        [vectors[word] for word in examples], [word not in names for word in examples]
    )
    unseen = [word for word in sorted({*words} - {*examples}) if len(word) >= _LEAST_LETTERS]
    scores = classifier.decision_function([vectors[word] for word in unseen])
    kept = [word for word, score in zip(unseen, scores, strict=True) if score >= _LEAST_SCORE]
    RARER_WORDS.write_text("\n".join(kept) + "\n", "utf-8")


if __name__ == "__main__":
    main()
