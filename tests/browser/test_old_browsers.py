"""Chromium with one thing or another taken away, as older browsers lack it."""

import pytest

from tests.browser.harness import UPRIGHT

NO_VECTORS = """
WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct(Module, [bytes]) {
    if (bytes.includes(123)) throw new RangeError("refused");
    return new Module(bytes);
  },
});
"""
OLD = {
    "Firefox 112": "delete window.DecompressionStream",
    "iOS 15.3": "delete Object.hasOwn; delete window.HTMLDialogElement",
    "no vectors": NO_VECTORS,
    "Lockdown Mode": "delete window.WebAssembly",
}


@pytest.mark.parametrize("name", OLD)
def test_an_old_browser_is_told_what_it_needs_and_downloads_nothing(new_tab, address, name):
    tab = new_tab(UPRIGHT, script=OLD[name])
    tab.page.goto(address)
    assert tab.state() == "failed"
    assert "too old" in tab.page.inner_text("#note")
    assert "Safari 16.4" in tab.page.inner_text("#note")
    assert tab.requests == [address]
    assert [error.partition(":")[0] for error in tab.errors] == ["This browser lacks"]


def test_the_cdn_page_says_so_too_in_the_visitors_language(new_tab, cdn_address):
    tab = new_tab(script=OLD["iOS 15.3"], locale="ja-JP")
    tab.page.goto(cdn_address)
    assert not tab.page.inner_text("#note").isascii()
    assert tab.page.evaluate("document.scripts.length") == 1
