"""What Savage Worlds' things are called in English, German, Swedish and Hungarian."""

ATTRIBUTES = {
    "agility": "Geschicklichkeit, Smidighet, Ügyesség",
    "smarts": "Verstand, Intelligens, List, Förstånd, Értelem, Ész, Elme, Intelligencia",
    "spirit": "Willenskraft, Själ, Vilja, Viljestyrka, Lélek",
    "strength": "Stärke, Styrka, Erő",
    "vigor": "Vigour, Konstitution, Fysik, Uthållighet, Livskraft, Állóképesség",
}
SKILLS = {
    "athletics": "Athletik, Atletik, Idrott, Atlétika",
    "common_knowledge": "Allgemeinwissen, Allmänbildning, Általános ismeretek, Általános műveltség",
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
    "thievery": "Diebeskunst, Tjuveri, Tolvajlás",
}
# Skills of the older edition, by the one that has taken their place.
OLDER_SKILLS = {
    "athletics": "Climbing, Swimming, Throwing, Klettern, Schwimmen, Werfen, Klättra, Simma, Kasta, "
    "Mászás, Úszás, Dobás",
    "thievery": "Lockpicking, Schlösser knacken",
}
ARCANE_SKILLS = ("spellcasting", "faith", "psionics", "focus", "weird_science")

SECTIONS = {
    "attributes": "Attribute, Egenskaper, Grundegenskaper, Attribut, Tulajdonságok, Alaptulajdonságok",
    "skills": "Fertigkeiten, Färdigheter, Képzettségek",
    "pace": "Bewegungsweite, Bewegung, Förflyttning, Fart, Tempo, Mozgás",
    "parry": "Parade, Parera, Parering, Hárítás",
    "toughness": "Robustheit, Tålighet, Seghet, Szívósság",
    "size": "Größe, Storlek, Méret",
    "edges": "Talente, Fördelar, Talanger, Előnyök",
    "hindrances": "Handicaps, Nackdelar, Hinder, Hátrányok",
    "powers": "Mächte, Krafter, Hatalmak, Műveletek",
    "power_points": "Machtpunkte, Kraftpoäng, Hatalompont, Hatalompontok, Erőpont",
    "gear": "Weapons, Equipment, Ausrüstung, Waffen, Utrustning, Vapen, Felszerelés, Fegyverek",
    "special_abilities": "Spezialfähigkeiten, Besondere Fähigkeiten, Specialförmågor, "
    "Särskilda förmågor, Különleges képességek",
    # These end the section before them, and are not used.
    "other": "Charisma, Karisma, Karizma, Strain, Sanity, Super Powers, Cyberware, Languages, Treasure, "
    "Race, Ancestry, Rank, Bennies, Wealth, Advances",
}
ARMOR = {"armor": "Armour, Panzerung, Rustning, Pansar, Páncél"}
SIZE = {"size": SECTIONS["size"]}
STRENGTH = {"strength": "Str, Stärke, Stä, Styrka, Sty, Erő"}
DAMAGE = {"damage": "Dmg, Schaden, Skada, Sebzés"}
SHIELD = {"shield": "Buckler, Schild, Sköld, Pajzs"}
SHOTGUN = {"shotgun": "Schrotflinte, Hagelgevär, Sörétes"}
TWO_HANDS = {"two_hands": "two handed, 2 hands, zweihändig, tvåhands, kétkezes"}
AREA = {"blast": "SBT, MBT, LBT, burst template, cone, grenade, Granat, Gránát"}
WEAPON_NUMBERS = {
    "ap": "PB, PT, Páncéltörés",
    "rof": "Rate of Fire, FR, Feuerrate, Eldhastighet, Tűzgyorsaság",
    "shots": "Schuss, Skott, Lövés",
}
