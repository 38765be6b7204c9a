"""Finds what an old browser would not understand in a page's styles and scripts."""

import re

from bs4 import BeautifulSoup

COMMENTS = re.compile(r"/\*.*?\*/|(?:^|\s)//[^\n]*", re.DOTALL)


def loaded_by(client, path):
    """The source of each style sheet and script of a page, by its address."""
    page = BeautifulSoup(client.get(path).raise_for_status().text, "html.parser")
    urls = [tag.get("href") or tag["src"] for tag in page.select("link[rel=stylesheet], script")]
    return {url: client.get(url).raise_for_status().text for url in urls}


def too_new(patterns, name, source):
    """`patterns` has a list for "css" and one for "js", and `name` ends in one of those."""
    code = COMMENTS.sub("", source)
    return [found[0] for pattern in patterns[name.rpartition(".")[2]] for found in re.finditer(pattern, code)]
