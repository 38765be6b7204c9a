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
