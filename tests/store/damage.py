"""Ways in which a file gets damaged, as hypothesis strategies."""

from hypothesis import strategies as st

_SCRAPS = [*b'[ ] { } " , : = . # - \\ 0 1 9 null true 1e999 \n \0 \xff \xe2\x80\x9c'.split(b" ")]
_ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(-1, 9) | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)


@st.composite
def damaged(draw, contents):
    """The bytes, cut short or with a few stretches replaced."""
    dice = draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(1, 3))):
        start = dice.randrange(len(contents) + 1)
        end = start + draw(st.sampled_from([0, 1, 1, 2, 20, len(contents)]))
        scrap = draw(st.sampled_from(_SCRAPS) | st.binary(max_size=4))
        contents = contents[:start] + scrap + contents[end:]
    return contents


@st.composite
def altered(draw, data):
    """JSON data with one value, at any depth, replaced or removed."""
    if not isinstance(data, dict | list) or not data or draw(st.integers(0, 9)) == 5:
        return draw(_ANYTHING)
    copy = data.copy()
    place = draw(st.sampled_from(list(data) if isinstance(data, dict) else range(len(data))))
    if draw(st.integers(0, 9)) == 5:
        del copy[place]
    else:
        copy[place] = draw(altered(data[place]))
    return copy
