from app.web.rendering.fast_jinja import QuickEnvironment
from app.web.rendering.language import NAMES, language
from app.web.rendering.render import environment, warm_up


def test_after_warming_up_no_language_compiles_a_template(monkeypatch):
    warm_up()
    monkeypatch.setattr(QuickEnvironment, "compile", None)
    for code in NAMES:
        fresh = environment.__wrapped__(language(code))
        assert all(fresh.get_template(name).name == name for name in fresh.list_templates())
