"""A browser tab without the browser: it draws a seat's real page, and presses what that offers."""

import json

from bs4 import BeautifulSoup

from app.web.gm import screen as gm_screen
from app.web.player import screen as player_screen
from app.web.push.focus import Focus, Submission
from app.web.rendering.language import language
from app.web.tv import screen as tv_screen

SCREENS = {"gm": gm_screen.screen, "player": player_screen.screen, "display": tv_screen.screen}
PATHS = {"gm": "/gm/{}", "player": "/play/{}", "display": "/tv/{}/table"}


class Tab:
    def __init__(self, seat):
        """`seat` is an ApiSeat, whose token becomes this tab's cookie."""
        self.client, self.focus = seat.client, Focus()
        self.room = self.client.portal.call(self.client.app.state.host.lobby.open, seat.code)
        self.seat = self.client.portal.call(self.room.seat_for, seat.token)
        self.path = PATHS[self.seat.role].format(seat.code)
        self.headers = {"Cookie": f"zonedeck-{self.room.home.code}-{self.seat.role}={seat.token}"}

    def parts(self):
        return SCREENS[self.seat.role](self.room, self.seat, self.focus)

    def draw(self):
        return {name: part.render(language("en")) for name, part in self.parts().items()}

    def look(self, part):
        return BeautifulSoup(self.parts()[part].render(language("en")), "html.parser")

    def choose(self, **choices):
        chosen = self.focus.choices | choices
        self.focus.choices = {name: value for name, value in chosen.items() if value is not None}

    def press(self, button):
        """What commands.js and dialogs.js do with a click. A command must be accepted."""
        form = button.find_parent("form")
        self.choose(**json.loads(button.get("data-focus", "{}")))
        if button.has_attr("data-command"):
            self._send(button, button, [])
        elif button.get("type") == "button" and button.get("name"):
            self.keep_draft(form, button)
        elif submits(button):
            self._send(form, button, fields_of(form, button))
            self.focus.drafts.pop(form.get("data-draft"), None)

    def load(self, button):
        response = self.client.get(button["data-loads"], headers=self.headers)
        assert response.is_success, response.text
        return BeautifulSoup(response.text, "html.parser")

    def keep_draft(self, form, button=None):
        draft = Submission(command=json.loads(form["data-command"]), fields=fields_of(form, button))
        self.focus.drafts[form["data-draft"]] = draft

    def _send(self, sender, button, fields):
        command = json.loads(sender["data-command"]) | {"revision": self.room.revision}
        command |= {"force": True} if button.has_attr("data-force") else {}
        url = sender.get("data-post", f"{self.path}/command")
        response = self.client.post(url, json={"command": command, "fields": fields}, headers=self.headers)
        assert response.status_code == 204, (button.get_text(" ", strip=True), command, fields, response.text)
        self.choose(**json.loads(sender.get("data-then", "{}")))


def is_enabled(control):
    is_hidden = control.find_parent(hidden=True)
    return not (control.has_attr("disabled") or control.get("aria-disabled") == "true" or is_hidden)


def submits(button):
    form = button.find_parent("form")
    return button.get("type") != "button" and form is not None and form.has_attr("data-command")


def fields_of(form, button=None):
    """As FormData has them."""
    fields = []
    for control in form.select("input[name], select[name], textarea[name]"):
        is_unticked = control.get("type") in ("radio", "checkbox") and not control.has_attr("checked")
        if not (is_unticked or control.has_attr("disabled")):
            fields.append((control["name"], _value(control)))
    return fields + ([(button["name"], button["value"])] if button and button.get("name") else [])


def _value(control):
    if control.name == "select":
        option = control.find("option", selected=True) or control.find("option")
        return option["value"] if option else ""
    return control.get_text().removeprefix("\n") if control.name == "textarea" else control.get("value", "")


def pick(control, option=None):
    """Tick a box, pick a radio button or choose a select's option."""
    form = control.find_parent("form")
    if option:
        for each in control.find_all("option"):
            del each["selected"]
        option["selected"] = ""
    elif control["type"] == "checkbox" and control.has_attr("checked"):
        del control["checked"]
    else:
        for each in form.find_all(type="radio", attrs={"name": control["name"]}):
            del each["checked"]
        control["checked"] = ""
