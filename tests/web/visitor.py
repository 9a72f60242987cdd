"""A browser without scripts: it follows the page's links and sends its forms, over real HTTP."""

import httpx
from selectolax.lexbor import LexborHTMLParser


class Shown:
    """A page as it was served."""

    def __init__(self, html):
        self.html, self._tree = html, LexborHTMLParser(html)

    def all(self, selector):
        return self._tree.css(selector)

    def texts(self, selector):
        return [" ".join(node.text().split()) for node in self.all(selector)]

    def text(self, selector):
        [text] = self.texts(selector)
        return text

    def value(self, selector, attribute):
        return self.all(selector)[0].attributes[attribute]

    def row(self, nick):
        """By its class, the text of each cell in a player's row."""
        [row] = [row for row in self.all(".seats tbody tr") if row.css_first("th a").text() == nick]
        return {cell.attributes["class"].split()[0]: " ".join(cell.text().split()) for cell in row.css("td")}

    @property
    def needs(self):
        return [node.attributes["data-need"] for node in self.all("[data-need]")]

    @property
    def result(self):
        return self.value(".answer", "data-result")


class Visitor(httpx.Client):
    def __init__(self, server):
        address = f"http://127.0.0.1:{server.port}"
        super().__init__(base_url=address, follow_redirects=True, trust_env=False, verify=False, timeout=60)
        self.server, self.origin = server, address

    def log_in(self):
        assert self.get(self.server.link, follow_redirects=False).status_code == 303
        return self

    def open(self, address="/"):
        response = self.get(address)
        assert response.status_code == 200, response.text
        return Shown(response.text)

    def press(self, page, where, command):
        """Open a form by its button in that part of the page."""
        return self.open(page.value(f"{where} a[href^='/command/{command}']", "href"))

    def send_form(self, page, form="dialog form", files=None, **typed):
        """Only what the form has can be filled in, and only what a list offers can be chosen."""
        values = {}
        for field in page.all(f"{form} [name]"):
            name, kind = field.attributes["name"], field.attributes.get("type")
            own = values.setdefault(name, [])
            if field.tag == "select":
                assert typed.get(name, "") in [
                    option.attributes["value"] or "" for option in field.css("option")
                ]
                own += [option.attributes["value"] for option in field.css("[selected]")]
            elif field.tag == "textarea":
                own.append(field.text())
            elif kind != "file" and (kind != "checkbox" or "checked" in field.attributes):
                own.append(field.attributes.get("value") or "")
        assert typed.keys() <= values.keys()
        action = page.value(form, "action")
        return Shown(
            self.post(action, data=values | typed, files=files, headers={"Origin": self.origin}).text
        )

    def give(self, command, **typed):
        return self.send_form(self.open(f"/command/{command}?roles=1"), **typed)
