"""Seats that play through the JSON API, so that a test reads like the table."""


class ApiSeat:
    def __init__(self, client, code, token):
        self.client = client
        self.code = code
        self.token = token
        self.path = f"/api/rooms/{code}"
        self.headers = {"Authorization": f"Bearer {token}"}

    @classmethod
    def new_room(cls, client, game="savage", sample=False, **options):
        """Create a room, and be its GM."""
        made = accepted(client.post("/api/rooms", json={"game": game, "options": options, "sample": sample}))
        return cls(client, made["code"], made["token"])

    def player(self, name="Ada", claims=()):
        seat = self._join(role="player", name=name)
        for who in claims:
            seat.do("claim", who=who)
        return seat

    def display(self):
        return self._join(role="display")

    def _join(self, **body):
        return ApiSeat(
            self.client, self.code, accepted(self.client.post(f"{self.path}/seats", json=body))["token"]
        )

    def request(self, method, path="", **arguments):
        return self.client.request(method, self.path + path, headers=self.headers, **arguments)

    def view(self):
        return accepted(self.request("GET"))

    def send(self, do, key=None, **fields):
        """Give a command, and return the response whatever it is."""
        headers = self.headers | ({"Idempotency-Key": key} if key else {})
        return self.client.post(f"{self.path}/commands", json={"do": do, **fields}, headers=headers)

    def do(self, do, **fields):
        """Give a command that must be accepted, and return the new view."""
        return accepted(self.send(do, **fields))

    def answer(self, value):
        return self.do("answer", prompt=self.view()["prompts"][0]["id"], value=value)


def accepted(response):
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json()


def turned_down(response):
    """The status and code of an error, which must have the documented shape."""
    assert response.json().keys() == {"error"}, response.text
    error = response.json()["error"]
    assert error.keys() == {"code", "message"}
    assert error["message"]
    return response.status_code, error["code"]


def skirmish(gm):
    """Ranger, Knight and an Orc act in that order, in the first of three zones. Dice are typed."""
    gm.do("set_options", set={"dice": "typed", "cards": "typed"})
    zones = [{"id": zone, "name": zone.title()} for zone in ("yard", "gate", "hall")]
    links = [{"between": pair, "kind": "normal"} for pair in (["yard", "gate"], ["gate", "hall"])]
    gm.do("set_map", zones=zones, links=links)
    hero = {"side": "heroes", "wild_card": True, "toughness": 6, "parry": 5, "traits": {"vigor": "d8"}}
    gm.do("add", combatant=hero | {"id": "ranger", "name": "Ranger"})
    gm.do("add", combatant=hero | {"id": "knight", "name": "Knight"})
    gm.do("add", combatant={"id": "orc", "name": "Orc", "toughness": 7, "parry": 5})
    gm.do("start")
    for card in ("AS", "KS", "QS"):
        gm.answer(card)
    return gm
