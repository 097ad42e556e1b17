# Generated from specs/text/Tokenizer.yaml. Do not edit.
from ..library.reference.tokens import token_table


def Tokenizer(X, mark, mincharnum, pad_value, separators, tokenexp, **_):
    let_by_character = lambda: separators == ("",) if separators else tokenexp == "."
    return token_table(
        X, ("(?s).",) if let_by_character() else separators or (tokenexp,),
        bool(separators) and (not let_by_character()), mincharnum, mark, pad_value,
    )
