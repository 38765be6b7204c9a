"""The sentences that most rows are made of."""

from engine.core.state.abilities.effect import Effect, Plus, Procedure, on


def of_skills(skills: str) -> str:
    return " ".join(f"skill:{each}" for each in skills.split())


def bonus(amount: int, skills: str, when: str = "") -> Effect:
    return on("roll", Plus(amount=amount), f"{of_skills(skills)} {when}")


def judged_bonus(amount: int, skills: str, unless: str = "") -> Effect:
    return on("roll", Plus(amount=amount), of_skills(skills), unless=unless, is_judged=True)


def rolled_with(attribute: str, when: str) -> Effect:
    return on("roll", Procedure(name=f"with_{attribute}"), when)


def knack(name: str, word: str | None = None) -> Effect:
    return on("always", Procedure(name=name, word=word))
