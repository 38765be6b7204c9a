"""What Savage Worlds' things are called in English, German, Swedish and Hungarian."""

# Skills of the older edition, by the one that has taken their place.
OLDER_SKILLS = {
    "athletics": "Climbing, Swimming, Throwing, Klettern, Schwimmen, Werfen, Klättra, Simma, Kasta, "
    "Mászás, Úszás, Dobás",
    "thievery": "Lockpicking, Schlösser knacken",
}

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
SLING = {"sling": "Schleuder, Slunga, Parittya"}
TWO_HANDS = {"two_hands": "two handed, 2 hands, zweihändig, tvåhands, kétkezes"}
AREA = {"blast": "SBT, MBT, LBT, burst template, cone, grenade, Granat, Gránát"}
WEAPON_NUMBERS = {
    "ap": "PB, PT, Páncéltörés",
    "rof": "Rate of Fire, FR, Feuerrate, Eldhastighet, Tűzgyorsaság",
    "shots": "Schuss, Skott, Lövés",
    "reach": "Elérés",
    "reload": "Nachladen, Omladdning, Újratöltés",
}
PARRY = {"parry": SECTIONS["parry"]}
HEAVY_WEAPON = {"heavy_weapon": "Schwere Waffe, Tungt vapen, Nehézfegyver"}
SNAPFIRE = {"snapfire": "Schnellschuss"}
BURST = {"3rb": "three round burst"}
