"""The examples in the docstrings and the manual, and what `help` shows."""

import doctest
import inspect

import pytest

import nissy
from support import ROOT

PUBLIC = {name: getattr(nissy, name) for name in nissy.__all__} | {"nissy": nissy}


@pytest.mark.parametrize("name", PUBLIC)
def test_everything_is_documented_with_examples_that_run(name):
    item = PUBLIC[name]
    members = [it for key, it in vars(item).items() if key[0] != "_" and inspect.isroutine(it)]
    for documented in [item, *members]:
        assert documented.__doc__, documented
        parsed = doctest.DocTestParser().get_doctest(
            documented.__doc__, vars(nissy) | vars(item), name, None, None
        )
        assert doctest.DocTestRunner().run(parsed).failed == 0


@pytest.mark.parametrize("page", ["docs/python.md", "bindings/python/README.md"])
def test_the_manuals_examples_run(page):
    text = (ROOT / page).read_text(encoding="utf-8").replace("```", "")
    parsed = doctest.DocTestParser().get_doctest(text, {}, page, None, None)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(parsed)
    assert attempted > failed == 0
