"""What the traits are called. The list is model-made."""

from engine.core.base.spelling import by_any_name

ATTRIBUTE_NAMES = {
    "agility": "Geschicklichkeit, Smidighet, Ügyesség",
    "smarts": "Verstand, Intelligens, List, Förstånd, Értelem, Ész, Elme, Intelligencia",
    "spirit": "Willenskraft, Själ, Vilja, Viljestyrka, Lélek",
    "strength": "Stärke, Styrka, Erő",
    "vigor": "Vigour, Konstitution, Fysik, Uthållighet, Livskraft, Állóképesség",
}
SKILL_NAMES = {
    "athletics": "Athletik, Atletik, Idrott, Atlétika",
    "common_knowledge": "Allgemeinwissen, Allmänbildning, Általános ismeret, "
    "Általános ismeretek, Általános műveltség",
    "driving": "Fahren, Köra, Vezetés",
    "faith": "Glaube, Tro, Hit",
    "fighting": "Kämpfen, Slåss, Närstrid, Strid, Közelharc",
    "healing": "Heilen, Läka, Läkekonst, Gyógyítás",
    "intimidation": "Einschüchtern, Skrämma, Hota, Megfélemlítés",
    "notice": "Wahrnehmung, Upptäcka, Uppmärksamhet, Észlelés",
    "performance": "Darbietung, Uppträda, Előadás",
    "persuasion": "Überreden, Övertala, Meggyőzés",
    "repair": "Reparieren, Reparera, Javítás",
    "riding": "Reiten, Rida, Lovaglás",
    "shooting": "Schießen, Skjuta, Skytte, Lövészet",
    "spellcasting": "Zaubern, Trolldom, Magi, Varázslás",
    "stealth": "Heimlichkeit, Smyga, Lopakodás",
    "survival": "Überleben, Överlevnad, Túlélés",
    "taunt": "Provozieren, Håna, Gúnyolódás, Gúny",
    "thievery": "Diebeskunst, Tjuveri, Tjuvknep, Tolvajlás",
    "academics": "Geisteswissenschaften, Humaniora, Bölcsészet",
    "battle": "Kriegskunst, Krigskonst, Hadviselés",
    "boating": "Seefahrt, Sjömanskap, Hajózás",
    "electronics": "Elektronik, Elektronika",
    "focus": "Fokus, Fókusz, Összpontosítás",
    "gambling": "Glücksspiel, Hasardspel, Szerencsejáték",
    "hacking": "Hacken, Hacka, Hackning, Hackelés",
    "occult": "Okkultismus, Ockultism, Okkultizmus",
    "piloting": "Pilot, Flyga, Flygning, Repülés",
    "psionics": "Psionik, Pszionika",
    "research": "Recherche, Efterforskning, Kutatás",
    "science": "Naturwissenschaften, Vetenskap, Naturvetenskap, Tudomány",
    "weird_science": "Verrückte Wissenschaft, Galen vetenskap, Furcsa tudomány",
}
TRAIT_NAMES = by_any_name(ATTRIBUTE_NAMES | SKILL_NAMES)
