# Worked cases of Mutant: Year Zero. README.md gives the format.
# Dice of one kind are listed in the order asked: the first throw, then the push; a parry, then cover, then armour.
game: mutant

# swamp ~ yard - gate - road - ridge, and a closed door from the yard to the bunker
map:
  zones: [{id: yard, name: Yard}, {id: gate, name: Gate}, {id: road, name: Road}, {id: ridge, name: Ridge},
          {id: swamp, name: Swamp}, {id: bunker, name: Bunker}]
  links:
    - {between: [yard, gate], kind: normal}
    - {between: [gate, road], kind: normal}
    - {between: [road, ridge], kind: normal}
    - {between: [yard, swamp], kind: difficult}
    - {between: [yard, bunker], kind: closed}

sheets:
  enforcer:
    {side: heroes, zone: yard, attributes: {strength: 4, agility: 2, wits: 2, empathy: 2}, skills: {fight: 2, intimidate: 1}, mp: 0,
     weapons: [{id: bat, kind: melee, bonus: 2, damage: 2, range: arms_length}]}
  stalker:
    {side: heroes, zone: yard, attributes: {strength: 3, agility: 3, wits: 3, empathy: 2}, skills: {shoot: 2, move: 1, scout: 1},
     mp: 0, bullets: 3,
     weapons: [{id: bow, kind: ranged, bonus: 1, damage: 1, range: long},
               {id: pistol, kind: ranged, bonus: 1, damage: 2, range: short, gun: true, single_shot: true},
               {id: rifle, kind: ranged, bonus: 2, damage: 2, range: distant, gun: true, single_shot: false}]}
  fixer:
    {side: heroes, zone: yard, attributes: {strength: 2, agility: 2, wits: 2, empathy: 3}, skills: {manipulate: 2, heal: 1, scout: 1},
     mp: 0}
  chronicler:
    {side: heroes, zone: yard, attributes: {strength: 4, agility: 2, wits: 3, empathy: 3}, skills: {heal: 1}, mp: 5,
     mutations: [{id: flame, range: near, trauma: damage, per_mp: 1, ignores_armor: false},
                 {id: blight, range: short, trauma: damage, per_mp: 2, ignores_armor: true},
                 {id: wings, range: near}]}
  raider:
    {side: foes, zone: yard, attributes: {strength: 5, agility: 3, wits: 2, empathy: 3}, skills: {fight: 1}, mp: 0,
     weapons: [{id: knife, kind: melee, bonus: 1, damage: 1, range: arms_length}]}
  ghoul:
    {side: foes, zone: yard, attributes: {strength: 3, agility: 2, wits: 2, empathy: 2}, skills: {fight: 1}, mutant: false, mp: 0}

cases:
  # Characters

  - name: M1 each kind of trauma lowers its own attribute, and pools use what is left
    cast: {stalker: {armor: 3}}
    steps:
      - {do: trauma, target: stalker, kind: damage, amount: 1, expect: {stalker: {current: {strength: 2, agility: 3, wits: 3, empathy: 2}}}}
      - {do: trauma, target: stalker, kind: stress, amount: 2, expect: {stalker: {current: {agility: 1, wits: 3, empathy: 2}}}}
      - {do: trauma, target: stalker, kind: confusion, amount: 1, expect: {stalker: {current: {wits: 2, empathy: 2}}}}
      - {do: trauma, target: stalker, kind: doubt, amount: 1,
         expect: {stalker: {current: {empathy: 1}, trauma: {damage: 1, stress: 2, confusion: 1, doubt: 1}, lacks: broken}}}
      - {do: roll, by: stalker, skill: move, dice: {stalker: base=3 skill=4},
         expect: {stalker: {attributes: {strength: 3, agility: 3, wits: 3, empathy: 2}}}}

  - name: M1 M22 any attribute at 0 Breaks, none goes lower, and the Broken do nothing
    cast: {enforcer: {}, stalker: {}, fixer: {}, chronicler: {}}
    steps:
      - {do: trauma, target: enforcer, kind: damage, amount: 6, expect: {enforcer: {current: {strength: 0}, has: broken}}}
      - {do: trauma, target: stalker, kind: stress, amount: 3, expect: {stalker: {current: {agility: 0}, has: broken}}}
      - {do: trauma, target: fixer, kind: confusion, amount: 2, expect: {fixer: {current: {wits: 0}, has: broken}}}
      - {do: trauma, target: chronicler, kind: doubt, amount: 4, expect: {chronicler: {current: {empathy: 0}, has: broken}}}
      - {do: roll, by: stalker, skill: scout, refused: true}
      - {do: mutation, by: chronicler, mutation: wings, mp: 1, refused: true}

  - name: M1 M2 the twelve common skills work at 0, each on its attribute
    cast: {fixer: {attributes: {strength: 1, agility: 2, wits: 3, empathy: 4}, skills: {}}}
    steps:
      - {do: roll, by: fixer, skill: endure, dice: {fixer: base=2}}
      - {do: roll, by: fixer, skill: force, dice: {fixer: base=2}}
      - {do: roll, by: fixer, skill: fight, dice: {fixer: base=2}}
      - {do: roll, by: fixer, skill: sneak, dice: {fixer: base=2/3}}
      - {do: roll, by: fixer, skill: move, dice: {fixer: base=2/3}}
      - {do: roll, by: fixer, skill: shoot, dice: {fixer: base=2/3}}
      - {do: roll, by: fixer, skill: scout, dice: {fixer: base=2/3/4}}
      - {do: roll, by: fixer, skill: comprehend, dice: {fixer: base=2/3/4}}
      - {do: roll, by: fixer, skill: know_the_zone, dice: {fixer: base=2/3/4}}
      - {do: roll, by: fixer, skill: sense_emotion, dice: {fixer: base=2/3/4/5}}
      - {do: roll, by: fixer, skill: manipulate, dice: {fixer: base=2/3/4/5}}
      - {do: roll, by: fixer, skill: heal, dice: {fixer: base=2/3/4/5}, expect: {round: 0}}

  - name: M2 a specialist skill needs 1, and has its attribute
    cast:
      enforcer: {}
      fixer: {attributes: {strength: 1, agility: 2, wits: 3, empathy: 4},
              skills: {intimidate: 1, shake_it_off: 1, find_the_path: 1, sic_a_dog: 1, jury_rig: 1, command: 1, make_a_deal: 1, inspire: 5}}
    steps:
      - {do: roll, by: enforcer, skill: jury_rig, refused: true}
      - {do: roll, by: enforcer, skill: jury_rig, modifier: 2, refused: true}   # a modifier is not training
      - {do: roll, by: enforcer, skill: jury_rig, force: true, dice: {enforcer: base=2/3}}
      - {do: roll, by: fixer, skill: intimidate, dice: {fixer: base=2 skill=3}}
      - {do: roll, by: fixer, skill: shake_it_off, dice: {fixer: base=2 skill=3}}
      - {do: roll, by: fixer, skill: find_the_path, dice: {fixer: base=2/3 skill=3}}
      - {do: roll, by: fixer, skill: sic_a_dog, dice: {fixer: base=2/3 skill=3}}
      - {do: roll, by: fixer, skill: jury_rig, dice: {fixer: base=2/3/4 skill=3}}
      - {do: roll, by: fixer, skill: command, dice: {fixer: base=2/3/4 skill=3}}
      - {do: roll, by: fixer, skill: make_a_deal, dice: {fixer: base=2/3/4/5 skill=3}}
      - {do: roll, by: fixer, skill: inspire, dice: {fixer: base=2/3/4/5 skill=3/3/3/3/3}}

  # Rolls

  - name: M3 base, skill and gear dice, and a modifier changes only the skill dice
    cast: {stalker: {}}
    steps:
      - {do: roll, by: stalker, skill: scout, gear: 2, dice: {stalker: base=2/3/4 skill=5 gear=2/3}}
      - {do: roll, by: stalker, skill: scout, gear: 2, modifier: 2, dice: {stalker: base=2/3/4 skill=5/4/3 gear=2/3}}
      - {do: roll, by: stalker, skill: scout, gear: 2, modifier: -1, dice: {stalker: base=2/3/4 gear=2/3}}
      - {do: roll, by: stalker, skill: scout, gear: 2, modifier: -2, dice: {stalker: base=2/3/4 gear=2/3 negative=4}}

  - name: M3 M17 one 6 on any kind of die hits, and a 5 does not
    cast: {stalker: {}, raider: {}}
    steps:
      - {do: start, first: stalker, dice: {raider: d6=3}}
      - {do: attack, by: stalker, weapon: bow, target: raider, dice: {stalker: base=5/5/5 skill=5/5 gear=5},
         expect: {raider: {current: {strength: 5}}}}
      - {do: end_turn, by: stalker}
      - {do: end_turn, by: raider}
      - {do: attack, by: stalker, weapon: bow, target: raider, dice: {stalker: base=2/3/4 skill=6/5 gear=2}, never_asked: stunt,
         expect: {raider: {current: {strength: 4}}}}
      - {do: end_turn, by: stalker}
      - {do: end_turn, by: raider}
      - {do: attack, by: stalker, weapon: bow, target: raider, dice: {stalker: base=2/3/4 skill=2/5 gear=6}, never_asked: stunt,
         expect: {raider: {current: {strength: 3}}}}

  - name: M3 each 6 on a negative die cancels one success
    cast: {stalker: {}, raider: {}}
    steps:
      - {do: start, first: stalker, dice: {raider: d6=3}}
      # Shoot 2 - 5 is three negative dice. Four 6s less two leave a hit and one stunt: 1 + 1.
      - {do: attack, by: stalker, weapon: bow, target: raider, modifier: -5, dice: {stalker: base=6/6/6 gear=6 negative=6/4/6},
         answers: {stalker: {stunt: damage}}, expect: {raider: {current: {strength: 3}}}}

  - name: M4 each helper is one skill die, even for someone without the skill
    cast: {enforcer: {}, stalker: {skills: {scout: 3}}, fixer: {}, lookout: {like: fixer}}
    steps:
      - {do: roll, by: enforcer, skill: scout, helpers: [stalker], dice: {enforcer: base=2/3 skill=4}}
      - {do: roll, by: enforcer, skill: scout, helpers: [stalker, fixer, lookout], dice: {enforcer: base=2/3 skill=4/5/2}}

  - name: M4 helping before one's turn uses this round's action
    cast: {stalker: {}, fixer: {}, raider: {}}
    steps:
      - {do: start, first: stalker, dice: {fixer: d6=6, raider: d6=1}}
      - {do: roll, by: stalker, skill: scout, helpers: [fixer], dice: {stalker: base=2/3/4 skill=2/3}}
      - {do: end_turn, by: stalker, expect: {turn: fixer}}
      - {do: roll, by: fixer, skill: scout, refused: true}
      - {do: manoeuvre, by: fixer, what: use an item}
      - {do: end_turn, by: fixer}
      - {do: end_turn, by: raider}
      - {do: end_turn, by: stalker}
      - {do: roll, by: fixer, skill: scout, dice: {fixer: base=2/3 skill=4}}

  - name: M4 helping after one has acted uses the next round's action
    cast: {stalker: {}, fixer: {}, raider: {}}
    steps:
      - {do: start, first: fixer, dice: {stalker: d6=6, raider: d6=1}}
      - {do: roll, by: fixer, skill: scout, dice: {fixer: base=2/3 skill=4}}
      - {do: end_turn, by: fixer}
      - {do: roll, by: stalker, skill: scout, helpers: [fixer], dice: {stalker: base=2/3/4 skill=2/3}}
      - {do: end_turn, by: stalker}
      - {do: end_turn, by: raider, expect: {round: 2, turn: fixer}}
      - {do: roll, by: fixer, skill: scout, refused: true}
      - {do: end_turn, by: fixer}
      - {do: end_turn, by: stalker}
      - {do: end_turn, by: raider}
      - {do: roll, by: fixer, skill: scout, dice: {fixer: base=2/3 skill=4}}

  - name: M5 M6 a push keeps base and gear 1s, and the 1s of both throws are paid for
    cast: {enforcer: {}, raider: {}}
    steps:
      - {do: start, first: enforcer, dice: {raider: d6=3}}
      - {do: engage, by: enforcer, target: raider}
      # First base 1/2/3/4, skill 1/5, gear 1/3. Then three base (1/6/2), both skill (2/3) and one gear (4).
      - {do: attack, by: enforcer, weapon: bat, target: raider, dice: {enforcer: base=1/2/3/4/1/6/2 skill=1/5/2/3 gear=1/3/4},
         answers: {enforcer: {push: yes}},
         expect: {enforcer: {trauma: {damage: 2}, mp: 2, weapons: {bat: {bonus: 1}}}, raider: {current: {strength: 3}}}}

  - name: M5 a success can be pushed, and its 6s stay
    cast: {stalker: {}, raider: {}}
    steps:
      - {do: start, first: stalker, dice: {raider: d6=3}}
      # First base 6/2/3, skill 6/4, gear 5. Then two base (6/2), one skill (3) and the gear (2): three 6s, 1 + 2 damage.
      - {do: attack, by: stalker, weapon: bow, target: raider, dice: {stalker: base=6/2/3/6/2 skill=6/4/3 gear=5/2},
         answers: {stalker: {push: yes}}, expect: {stalker: {mp: 0, current: {agility: 3}}, raider: {current: {strength: 2}}}}

  - name: M6 1s do nothing without a push
    cast: {stalker: {}, raider: {}}
    steps:
      - {do: start, first: stalker, dice: {raider: d6=3}}
      - {do: attack, by: stalker, weapon: bow, target: raider, dice: {stalker: base=1/1/4 skill=1/3 gear=1}, answers: {stalker: {push: no}},
         expect: {stalker: {mp: 0, current: {agility: 3}, weapons: {bow: {bonus: 1}}}}}

  - name: M5 M6 1s on skill and negative dice are thrown again and cost nothing
    cast: {stalker: {}}
    steps:
      - {do: roll, by: stalker, skill: scout, dice: {stalker: base=2/3/4/5/5/5 skill=1/1}, answers: {stalker: {push: yes}},
         expect: {stalker: {mp: 0, current: {wits: 3}}}}
      # Two negative dice, 1/3 and then 1/1. Only the two base 1s count.
      - {do: roll, by: stalker, skill: scout, modifier: -3, dice: {stalker: base=1/2/3/1/5 negative=1/3/1/1},
         answers: {stalker: {push: yes}}, expect: {stalker: {mp: 2, trauma: {confusion: 2}, current: {wits: 1}}}}

  - name: M6 a weapon worn to 0 is broken, and one that never had a bonus works
    cast:
      enforcer: {weapons: [{id: bottle, kind: melee, bonus: 1, damage: 1, range: arms_length},
                           {id: brick, kind: melee, bonus: 0, damage: 2, range: arms_length}]}
      raider: {}
    steps:
      - {do: start, first: enforcer, dice: {raider: d6=3}}
      - {do: engage, by: enforcer, target: raider}
      - {do: attack, by: enforcer, weapon: bottle, target: raider, dice: {enforcer: base=2/3/4/5/2/3/4/5 skill=2/3/4/5 gear=3/1},
         answers: {enforcer: {push: yes}}, expect: {enforcer: {mp: 0, current: {strength: 4}, weapons: {bottle: {bonus: 0}}}}}
      - {do: end_turn, by: enforcer}
      - {do: end_turn, by: raider}
      - {do: attack, by: enforcer, weapon: bottle, target: raider, refused: true}
      - {do: attack, by: enforcer, weapon: brick, target: raider, dice: {enforcer: base=6/2/3/4 skill=2/3},
         expect: {raider: {current: {strength: 3}}}}

  - name: M6 only mutants gain points, and no more than 10
    cast: {fixer: {mp: 9}, human: {like: fixer, mutant: false}}
    steps:
      - {do: roll, by: human, skill: sense_emotion, dice: {human: base=1/3/4/1/5}, answers: {human: {push: yes}},
         expect: {human: {mp: 0, current: {empathy: 1}}}}
      - {do: roll, by: fixer, skill: sense_emotion, dice: {fixer: base=1/3/4/1/5}, answers: {fixer: {push: yes}},
         expect: {fixer: {mp: 10, trauma: {doubt: 2}}}}

  - name: M6 M22 a blow lands though its push Breaks the attacker, armour or not
    cast: {enforcer: {armor: 3, trauma: {damage: 2}}, stalker: {}, raider: {weapons: []}}
    steps:
      - {do: start, first: raider, dice: {enforcer: d6=6, stalker: d6=1}}
      - {do: engage, by: raider, target: enforcer}
      - {do: end_turn, by: raider}
      - {do: attack, by: enforcer, weapon: bat, target: raider, dice: {enforcer: base=1/3/1 skill=2/3/6/2 gear=2/3/4/5},
         answers: {enforcer: {push: yes}}, expect: {enforcer: {has: broken, mp: 2, armor: 3}, raider: {current: {strength: 3}}}}
      - {do: manoeuvre, by: enforcer, what: use an item, refused: true}

  # Mutations

  - name: M8 a mutation costs points and an action, and cannot fail
    cast: {chronicler: {}, raider: {}}
    steps:
      - {do: start, first: chronicler, dice: {raider: d6=3}}
      - {do: mutation, by: chronicler, mutation: flame, mp: 0, target: raider, refused: 422}
      - {do: mutation, by: chronicler, mutation: flame, mp: 6, target: raider, refused: true}
      - {do: mutation, by: chronicler, mutation: flame, mp: 3, target: raider, dice: {chronicler: base=2/3/5},
         expect: {chronicler: {mp: 2}, raider: {current: {strength: 2}}}}
      - {do: mutation, by: chronicler, mutation: wings, mp: 1, refused: true}
      - {do: roll, by: chronicler, skill: scout, refused: true}

  - name: M8 a mutation's range, strength and armour are its data
    cast: {chronicler: {}, raider: {armor: 2}, ghoul: {zone: gate, armor: 2}}
    steps:
      - {do: mutation, by: chronicler, mutation: flame, mp: 1, target: ghoul, refused: true}   # Near only
      - {do: mutation, by: chronicler, mutation: blight, mp: 1, target: ghoul, dice: {chronicler: base=6},
         expect: {round: 0, ghoul: {current: {strength: 1}}}}
      - {do: mutation, by: chronicler, mutation: flame, mp: 2, target: raider, dice: {chronicler: base=4/4, raider: gear=6/3},
         expect: {chronicler: {mp: 2}, raider: {current: {strength: 4}}}}

  - name: M9 M24 misfire 1 takes a point of an attribute for good
    cast: {chronicler: {}, fixer: {}, raider: {}}
    steps:
      - {do: mutation, by: chronicler, mutation: flame, mp: 2, target: raider, dice: {chronicler: base=1/4/1},
         answers: {chronicler: {attribute: wits}},
         expect: {chronicler: {mp: 3, attributes: {strength: 4, wits: 2}, current: {strength: 4, wits: 2}}, raider: {trauma: {damage: 2}}}}
      - {do: trauma, target: chronicler, kind: confusion, amount: 2, expect: {chronicler: {has: broken}}}
      - {do: heal, by: fixer, target: chronicler, dice: {fixer: base=6/6/6 skill=2},   # three 6s, but 2 is the full value now
         expect: {chronicler: {attributes: {wits: 2}, current: {wits: 2}}}}

  - name: M9 misfire 2 gives the user the victim's trauma
    cast: {chronicler: {}, raider: {}}
    steps:
      - {do: mutation, by: chronicler, mutation: blight, mp: 1, target: raider, dice: {chronicler: base=1/2},
         expect: {chronicler: {mp: 4, current: {strength: 2}, lacks: disoriented}, raider: {current: {strength: 3}}}}

  - name: M9 misfire 2 with no trauma costs the user the next round
    cast: {chronicler: {}, raider: {}}
    steps:
      - {do: start, first: chronicler, dice: {raider: d6=3}}
      - {do: mutation, by: chronicler, mutation: wings, mp: 1, dice: {chronicler: base=1/2},
         expect: {chronicler: {mp: 4, current: {strength: 4}, has: disoriented}}}
      - {do: end_turn, by: chronicler}
      - {do: end_turn, by: raider, expect: {round: 2}}
      - {do: roll, by: chronicler, skill: scout, refused: true}
      - {do: mutation, by: chronicler, mutation: wings, mp: 1, refused: true}

  - name: M9 misfire 3 costs double for the same effect, down to 0
    cast: {chronicler: {}, raider: {}}
    steps:
      - {do: mutation, by: chronicler, mutation: flame, mp: 1, target: raider, dice: {chronicler: base=1/3},
         expect: {chronicler: {mp: 3}, raider: {current: {strength: 4}}}}
      - {do: mutation, by: chronicler, mutation: flame, mp: 2, target: raider, dice: {chronicler: base=5/1/3},
         expect: {chronicler: {mp: 0}, raider: {current: {strength: 2}}}}

  - name: M9 misfire 4 locks that mutation beyond the conflict
    cast: {chronicler: {}, raider: {}}
    steps:
      - {do: start, first: chronicler, dice: {raider: d6=3}}
      - {do: mutation, by: chronicler, mutation: flame, mp: 1, target: raider, dice: {chronicler: base=1/4},
         expect: {chronicler: {mp: 4, mutations: {flame: {locked: true}}}, raider: {current: {strength: 4}}}}
      - {do: end_fight}
      - {do: mutation, by: chronicler, mutation: flame, mp: 1, target: raider, refused: true}
      - {do: mutation, by: chronicler, mutation: wings, mp: 1, dice: {chronicler: base=3}, expect: {chronicler: {mp: 3}}}

  - name: M9 misfire 5 is only for looks, and two 1s are one misfire
    cast: {chronicler: {}, raider: {}}
    steps:
      - {do: mutation, by: chronicler, mutation: flame, mp: 2, target: raider, dice: {chronicler: base=1/1/5}, never_asked: attribute,
         expect: {chronicler: {mp: 3, current: {strength: 4, agility: 2, wits: 3, empathy: 3}, lacks: disoriented},
                  raider: {current: {strength: 3}}}}
      - {do: mutation, by: chronicler, mutation: flame, mp: 1, target: raider, dice: {chronicler: base=2}, expect: {chronicler: {mp: 2}}}

  - name: M9 misfire 6 returns the points and allows one more use of the same mutation
    cast: {chronicler: {}, raider: {}, ghoul: {}}
    steps:
      - {do: start, first: chronicler, dice: {raider: d6=3, ghoul: d6=3}}
      - {do: mutation, by: chronicler, mutation: flame, mp: 2, target: raider, dice: {chronicler: base=1/3/6},
         expect: {chronicler: {mp: 5}, raider: {current: {strength: 3}}}}
      - {do: mutation, by: chronicler, mutation: blight, mp: 1, target: ghoul, refused: true}
      - {do: mutation, by: chronicler, mutation: flame, mp: 1, target: ghoul, dice: {chronicler: base=4},
         expect: {chronicler: {mp: 4}, ghoul: {current: {strength: 2}}}}
      - {do: mutation, by: chronicler, mutation: flame, mp: 1, target: ghoul, refused: true}

  # Conflict

  - name: M10 initiative is d6 plus current agility, and the order is kept
    cast: {enforcer: {}, stalker: {trauma: {stress: 2}}, raider: {}}
    steps:
      - {do: start, dice: {enforcer: d6=4, stalker: d6=4, raider: d6=4},   # 6, 5 and 7
         expect: {round: 1, turn: raider, order: [raider, enforcer, stalker]}}
      - {do: end_turn, by: raider, expect: {turn: enforcer}}
      - {do: end_turn, by: enforcer, expect: {round: 1, turn: stalker}}
      - {do: end_turn, by: stalker, expect: {round: 2, turn: raider, order: [raider, enforcer, stalker]}}

  - name: M10 ties go to agility, then to players, then to the first added
    cast: {ghoul: {}, fixer: {}, enforcer: {}, raider: {}}
    steps:
      - {do: start, dice: {ghoul: d6=4, fixer: d6=4, enforcer: d6=4, raider: d6=3}, expect: {order: [raider, fixer, enforcer, ghoul]}}

  - name: M10 a shot starts a conflict, with the shooter first and the action spent
    cast: {raider: {}, ghoul: {}, stalker: {}}
    steps:
      - {do: attack, by: stalker, weapon: bow, target: raider, dice: {raider: d6=2, ghoul: d6=6, stalker: base=6/2/3 skill=2/3 gear=4},
         expect: {round: 1, turn: stalker, order: [stalker, ghoul, raider], raider: {current: {strength: 4}}}}
      - {do: attack, by: stalker, weapon: bow, target: raider, refused: true}

  - name: M11 an action and a manoeuvre in either order, or two manoeuvres, on one's own turn
    cast: {stalker: {}, fixer: {}, raider: {}}
    steps:
      - {do: start, first: stalker, dice: {fixer: d6=6, raider: d6=1}}
      - {do: roll, by: fixer, skill: scout, refused: true}
      - {do: manoeuvre, by: fixer, what: draw a weapon, refused: true}
      - {do: roll, by: stalker, skill: scout, dice: {stalker: base=2/3/4 skill=5}}
      - {do: roll, by: stalker, skill: scout, refused: true}
      - {do: manoeuvre, by: stalker, what: take an item from the pack}
      - {do: manoeuvre, by: stalker, what: use an item, refused: true}
      - {do: end_turn, by: stalker}
      - {do: manoeuvre, by: fixer, what: draw a weapon}
      - {do: roll, by: fixer, skill: scout, dice: {fixer: base=2/3 skill=4}}
      - {do: end_turn, by: fixer}
      - {do: manoeuvre, by: raider, what: get into a vehicle}
      - {do: manoeuvre, by: raider, what: start a vehicle}
      - {do: manoeuvre, by: raider, what: use an item, refused: true}
      - {do: roll, by: raider, skill: scout, refused: true}

  - name: M12 M17 links give the range, and the range gives the modifier
    cast: {stalker: {}, short: {like: ghoul, zone: swamp}, long: {like: ghoul, zone: road}, distant: {like: ghoul, zone: ridge}}
    steps:
      - {do: start, first: stalker, dice: {short: d6=3, long: d6=2, distant: d6=1}}
      - {do: attack, by: stalker, weapon: pistol, target: long, refused: true}
      - {do: attack, by: stalker, weapon: bow, target: distant, refused: true}
      - {do: attack, by: stalker, weapon: pistol, target: short, dice: {stalker: base=2/3/4 skill=2 gear=3}}   # Difficult is still one link
      - {do: undo}
      - {do: attack, by: stalker, weapon: bow, target: long, dice: {stalker: base=2/3/4 gear=3}}
      - {do: undo}
      - {do: attack, by: stalker, weapon: rifle, target: distant, dice: {stalker: base=6/3/4 gear=3/2 negative=5},
         expect: {distant: {current: {strength: 1}}}}

  - name: M12 a closed link gives no way and no line
    cast: {stalker: {}, raider: {zone: bunker}}
    steps:
      - {do: start, first: stalker, dice: {raider: d6=3}}
      - {do: move, by: stalker, to: bunker, refused: true}
      - {do: attack, by: stalker, weapon: rifle, target: raider, refused: true}
      - {do: set_link, between: [yard, bunker], kind: normal}
      - {do: attack, by: stalker, weapon: rifle, target: raider, dice: {stalker: base=6/3/4 skill=2 gear=3/2},
         expect: {raider: {current: {strength: 3}}}}

  - name: M13 Long to Short is two manoeuvres, Short to Near one, Near to Arm's Length one
    cast: {enforcer: {zone: road}, raider: {}}
    steps:
      - {do: start, first: enforcer, dice: {raider: d6=3}}
      - {do: move, by: enforcer, to: gate, expect: {enforcer: {zone: gate}}}
      - {do: manoeuvre, by: enforcer, what: draw a weapon, refused: true}
      - {do: roll, by: enforcer, skill: scout, refused: true}
      - {do: end_turn, by: enforcer}
      - {do: end_turn, by: raider}
      - {do: move, by: enforcer, to: yard, expect: {enforcer: {zone: yard, engaged: []}}}
      - {do: engage, by: enforcer, target: raider, expect: {enforcer: {engaged: raider}, raider: {engaged: enforcer}}}
      - {do: attack, by: enforcer, weapon: bat, target: raider, refused: true}

  - name: M13 a Difficult link takes both manoeuvres
    cast: {enforcer: {zone: swamp}, stalker: {zone: swamp}, raider: {}}
    steps:
      - {do: start, first: stalker, dice: {enforcer: d6=6, raider: d6=1}}
      - {do: roll, by: stalker, skill: scout, dice: {stalker: base=2/3/4 skill=5}}
      - {do: move, by: stalker, to: yard, refused: true}
      - {do: end_turn, by: stalker}
      - {do: move, by: enforcer, to: yard, expect: {enforcer: {zone: yard}}}
      - {do: engage, by: enforcer, target: raider, refused: true}

  - name: M14 moving away takes a Move roll, as an action, and a failure stays
    cast: {stalker: {}, raider: {}}
    steps:
      - {do: start, first: stalker, dice: {raider: d6=3}}
      - {do: move, by: stalker, to: gate, refused: true}
      - {do: flee, by: stalker, to: road, dice: {stalker: base=2/3/4}, expect: {stalker: {zone: yard, lacks: fled}}}   # Move 1, Near -1
      - {do: flee, by: stalker, to: road, refused: true}
      - {do: end_turn, by: stalker}
      - {do: end_turn, by: raider}
      - {do: flee, by: stalker, to: ridge, refused: true}   # three links
      - {do: flee, by: stalker, to: road, dice: {stalker: base=2/6/4}, expect: {stalker: {zone: road, lacks: fled}}}

  - name: M14 from Arm's Length the roll is at -2, and falls back one link
    cast: {stalker: {}, raider: {}}
    steps:
      - {do: start, first: raider, dice: {stalker: d6=3}}
      - {do: engage, by: raider, target: stalker}
      - {do: end_turn, by: raider}
      - {do: move, by: stalker, to: gate, refused: true}
      - {do: flee, by: stalker, to: road, refused: true}
      - {do: flee, by: stalker, to: gate, dice: {stalker: base=6/3/4 negative=2},
         expect: {stalker: {zone: gate, engaged: []}, raider: {engaged: []}}}

  - name: M14 leaving the conflict is at 0 from Short and +1 from Long
    cast: {stalker: {zone: gate}, runner: {like: stalker, zone: road}, enforcer: {}, raider: {}}
    steps:
      - {do: start, first: stalker, dice: {runner: d6=6, enforcer: d6=1, raider: d6=2}}
      - {do: flee, by: stalker, dice: {stalker: base=2/3/4 skill=5}, expect: {stalker: {lacks: fled}}}
      - {do: end_turn, by: stalker}
      - {do: flee, by: runner, dice: {runner: base=2/3/4 skill=5/6}, expect: {runner: {has: fled}}}

  - name: M15 melee is at Arm's Length, or Near with reach, and bare hands do 1
    cast: {enforcer: {}, raider: {weapons: [{id: pike, kind: melee, bonus: 1, damage: 2, range: near}]}}
    steps:
      - {do: start, first: raider, dice: {enforcer: d6=3}}
      - {do: attack, by: raider, weapon: pike, target: enforcer, dice: {raider: base=6/2/3/4/5 skill=2 gear=3},
         expect: {enforcer: {current: {strength: 2}}}}
      - {do: end_turn, by: raider}
      - {do: attack, by: enforcer, weapon: bat, target: raider, refused: true}
      - {do: engage, by: enforcer, target: raider}
      - {do: attack, by: enforcer, weapon: unarmed, target: raider, dice: {enforcer: base=6/2 skill=3/4},
         expect: {raider: {current: {strength: 4}}}}

  - name: M16 each parrying 6 cancels one, stunts come from the rest, and it is free
    cast: {enforcer: {}, raider: {}}
    steps:
      - {do: start, first: enforcer, dice: {raider: d6=3}}
      - {do: engage, by: enforcer, target: raider}
      # Three 6s less one: a hit and one stunt, 2 + 1. The parry is not pushed, so its 1s cost nothing.
      - {do: attack, by: enforcer, weapon: bat, target: raider, answers: {raider: {parry: yes}, enforcer: {stunt: damage}},
         dice: {enforcer: base=6/6/2/3 skill=6/2 gear=3/4, raider: base=6/1/2/3/4 skill=5 gear=1},
         expect: {raider: {current: {strength: 2}, mp: 0, weapons: {knife: {bonus: 1}}}}}
      - {do: end_turn, by: enforcer}
      - {do: attack, by: raider, weapon: knife, target: enforcer, dice: {raider: base=6/2 skill=3 gear=4},
         expect: {enforcer: {current: {strength: 3}}}}

  - name: M16 an equal parry stops the attack, and a miss needs none
    cast: {enforcer: {}, raider: {}}
    steps:
      - {do: start, first: enforcer, dice: {raider: d6=3}}
      - {do: engage, by: enforcer, target: raider}
      - {do: attack, by: enforcer, weapon: bat, target: raider, answers: {raider: {parry: yes}}, never_asked: stunt,
         dice: {enforcer: base=6/6/2/3 skill=4/2 gear=3/4, raider: base=5/2/2/3/4 skill=6 gear=6},
         expect: {raider: {current: {strength: 5}}}}
      - {do: end_turn, by: enforcer}
      - {do: attack, by: raider, weapon: knife, target: enforcer, answers: {enforcer: {parry: yes}},
         dice: {raider: base=2/2/3/4/5 skill=3 gear=4}, expect: {enforcer: {current: {strength: 4}}}}

  - name: M16 with parry_costs_action a parry uses the action
    options: {parry_costs_action: true}
    cast: {enforcer: {}, raider: {}}
    steps:
      - {do: start, first: enforcer, dice: {raider: d6=3}}
      - {do: engage, by: enforcer, target: raider}
      - {do: attack, by: enforcer, weapon: bat, target: raider, answers: {raider: {parry: yes}},
         dice: {enforcer: base=6/5/2/3 skill=4/2 gear=3/4, raider: base=6/2/2/3/4 skill=5 gear=5}}
      - {do: end_turn, by: enforcer}
      - {do: attack, by: raider, weapon: knife, target: enforcer, refused: true}
      - {do: end_turn, by: raider}
      - {do: end_turn, by: enforcer}
      - {do: attack, by: raider, weapon: knife, target: enforcer, dice: {raider: base=2/2/3/4/5 skill=3 gear=4}}

  - name: M16 M17 the Broken do not parry, and are shot at Arm's Length at no penalty
    cast: {enforcer: {}, stalker: {}, raider: {}, ghoul: {}}
    steps:
      - {do: start, first: enforcer, dice: {stalker: d6=6, raider: d6=2, ghoul: d6=1}}
      - {do: trauma, target: raider, kind: stress, amount: 3}
      - {do: engage, by: enforcer, target: raider}
      - {do: attack, by: enforcer, weapon: bat, target: raider, dice: {enforcer: base=6/5/2/3 skill=4/2 gear=3/4}, never_asked: parry,
         expect: {raider: {current: {strength: 3}}}}
      - {do: end_turn, by: enforcer}
      - {do: engage, by: stalker, target: raider}
      - {do: attack, by: stalker, weapon: bow, target: raider, dice: {stalker: base=6/2/3 skill=4/5 gear=2},
         expect: {raider: {current: {strength: 2}}}}

  - name: M16 M17 a shot at Arm's Length is at -3, and is not parried
    cast: {stalker: {}, raider: {}}
    steps:
      - {do: start, first: stalker, dice: {raider: d6=3}}
      - {do: engage, by: stalker, target: raider}
      - {do: attack, by: stalker, weapon: pistol, target: raider, dice: {stalker: base=6/2/3 gear=2 negative=4}, never_asked: parry,
         expect: {raider: {current: {strength: 3}}}}

  - name: M11 M17 aiming is a manoeuvre, and is +1 in that turn only
    cast: {stalker: {}, raider: {}}
    steps:
      - {do: start, first: stalker, dice: {raider: d6=3}}
      - {do: aim, by: stalker}
      - {do: attack, by: stalker, weapon: bow, target: raider, dice: {stalker: base=2/3/4 skill=2/3/4 gear=5}}
      - {do: take_cover, by: stalker, cover: 3, refused: true}
      - {do: end_turn, by: stalker}
      - {do: end_turn, by: raider}
      - {do: aim, by: stalker}
      - {do: end_turn, by: stalker}
      - {do: end_turn, by: raider}
      - {do: attack, by: stalker, weapon: bow, target: raider, dice: {stalker: base=2/3/4 skill=2/3 gear=5}}

  - name: M17 a gun uses a bullet a shot, and a single-shot gun must be reloaded
    cast: {stalker: {bullets: 2}, raider: {}}
    steps:
      - {do: start, first: stalker, dice: {raider: d6=3}}
      - {do: attack, by: stalker, weapon: pistol, target: raider, dice: {stalker: base=2/3/4 skill=2/3 gear=5},
         expect: {stalker: {bullets: 1, weapons: {pistol: {loaded: false}}}}}
      - {do: end_turn, by: stalker}
      - {do: end_turn, by: raider}
      - {do: attack, by: stalker, weapon: pistol, target: raider, refused: true}
      - {do: reload, by: stalker, weapon: pistol, expect: {stalker: {bullets: 1, weapons: {pistol: {loaded: true}}}}}
      - {do: attack, by: stalker, weapon: pistol, target: raider, dice: {stalker: base=2/3/4 skill=2/3 gear=5},
         expect: {stalker: {bullets: 0}}}
      - {do: manoeuvre, by: stalker, what: use an item, refused: true}   # the reload was the manoeuvre
      - {do: end_turn, by: stalker}
      - {do: end_turn, by: raider}
      - {do: attack, by: stalker, weapon: rifle, target: raider, refused: true}
      - {do: attack, by: stalker, weapon: bow, target: raider, dice: {stalker: base=2/3/4 skill=2/3 gear=5},
         expect: {stalker: {bullets: 0}}}

  - name: M14 M17 without range modifiers, shots and flight roll the plain skill
    options: {range_modifiers: false}
    cast: {stalker: {}, raider: {zone: road}}
    steps:
      - {do: start, first: stalker, dice: {raider: d6=3}}
      - {do: attack, by: stalker, weapon: pistol, target: raider, refused: true}   # still beyond its range
      - {do: attack, by: stalker, weapon: bow, target: raider, dice: {stalker: base=2/3/4 skill=2/3 gear=5}}
      - {do: end_turn, by: stalker}
      - {do: end_turn, by: raider}
      - {do: flee, by: stalker, dice: {stalker: base=2/3/4 skill=2}}

  - name: M18 damage and stress stunts can be repeated
    cast: {enforcer: {}, raider: {}}
    steps:
      - {do: start, first: enforcer, dice: {raider: d6=3}}
      - {do: engage, by: enforcer, target: raider}
      - {do: attack, by: enforcer, weapon: bat, target: raider, dice: {enforcer: base=6/6/6/3 skill=6/2 gear=6/4},
         answers: {enforcer: {stunt: [damage, stress, damage, stress]}}, expect: {raider: {trauma: {damage: 4, stress: 2}, lacks: broken}}}

  - name: M18 a disarmed weapon is picked up with a manoeuvre
    cast: {enforcer: {}, raider: {}}
    steps:
      - {do: start, first: enforcer, dice: {raider: d6=3}}
      - {do: engage, by: enforcer, target: raider}
      - {do: attack, by: enforcer, weapon: bat, target: raider, dice: {enforcer: base=6/6/2/3 skill=4/2 gear=3/4},
         answers: {enforcer: {stunt: disarm}}, expect: {raider: {current: {strength: 3}, weapons: {knife: {ready: false}}}}}
      - {do: end_turn, by: enforcer}
      - {do: attack, by: raider, weapon: knife, target: enforcer, refused: true}
      - {do: pick_up, by: raider, weapon: knife, expect: {raider: {weapons: {knife: {ready: true}}}}}
      - {do: attack, by: raider, weapon: knife, target: enforcer, dice: {raider: base=2/3/4 skill=5 gear=2}}
      - {do: manoeuvre, by: raider, what: use an item, refused: true}

  - name: M18 someone knocked down stands before striking
    cast: {enforcer: {}, raider: {}}
    steps:
      - {do: start, first: enforcer, dice: {raider: d6=3}}
      - {do: engage, by: enforcer, target: raider}
      - {do: attack, by: enforcer, weapon: bat, target: raider, dice: {enforcer: base=6/6/2/3 skill=4/2 gear=3/4},
         answers: {enforcer: {stunt: knock_down}}, expect: {raider: {current: {strength: 3}, has: prone}}}
      - {do: end_turn, by: enforcer}
      - {do: attack, by: raider, weapon: knife, target: enforcer, refused: true}
      - {do: stand, by: raider, expect: {raider: {lacks: prone}}}
      - {do: attack, by: raider, weapon: knife, target: enforcer, dice: {raider: base=2/3/4 skill=5 gear=2}}
      - {do: manoeuvre, by: raider, what: use an item, refused: true}

  - name: M18 a shot can add damage, disarm and knock down, and the fallen stand before moving
    cast: {stalker: {}, raider: {zone: gate}}
    steps:
      - {do: start, first: stalker, dice: {raider: d6=3}}
      - {do: attack, by: stalker, weapon: bow, target: raider, dice: {stalker: base=6/6/6 skill=6 gear=2},
         answers: {stalker: {stunt: [damage, disarm, knock_down]}},
         expect: {raider: {current: {strength: 3}, has: prone, weapons: {knife: {ready: false}}}}}
      - {do: end_turn, by: stalker}
      - {do: move, by: raider, to: yard, refused: true}
      - {do: stand, by: raider}
      - {do: move, by: raider, to: yard, expect: {raider: {zone: yard}}}

  - name: M19 each armour 6 stops a point, and 1s wear it only if something gets through
    cast: {stalker: {}, raider: {armor: 4}}
    steps:
      - {do: start, first: stalker, dice: {raider: d6=3}}
      - {do: attack, by: stalker, weapon: rifle, target: raider, dice: {stalker: base=6/3/4 skill=2/3 gear=4/5, raider: gear=6/6/1/1},
         expect: {raider: {current: {strength: 5}, armor: 4}}}
      - {do: end_turn, by: stalker}
      - {do: end_turn, by: raider}
      - {do: attack, by: stalker, weapon: rifle, target: raider, dice: {stalker: base=6/3/4 skill=2/3 gear=4/5, raider: gear=6/3/1/1},
         expect: {raider: {current: {strength: 4}, armor: 2}}}

  - name: M19 cover is a manoeuvre, and is rolled before armour
    cast: {stalker: {}, raider: {armor: 2}}
    steps:
      - {do: start, first: raider, dice: {stalker: d6=3}}
      - {do: take_cover, by: raider, cover: 1, refused: 422}
      - {do: take_cover, by: raider, cover: 8, refused: 422}
      - {do: take_cover, by: raider, cover: 3, expect: {raider: {cover: 3}}}
      - {do: manoeuvre, by: raider, what: draw a weapon}
      - {do: roll, by: raider, skill: scout, refused: true}
      - {do: end_turn, by: raider}
      # 2 + 1 damage. Cover 6/1/4 stops one and wears; armour 6/3 stops one.
      - {do: attack, by: stalker, weapon: rifle, target: raider, dice: {stalker: base=6/6/4 skill=2/3 gear=4/5, raider: gear=6/1/4/6/3},
         expect: {raider: {current: {strength: 4}, cover: 2, armor: 2}}}

  - name: M19 cover is no help in melee, and is lost on moving
    cast: {enforcer: {}, stalker: {}, raider: {cover: 4}, ghoul: {zone: gate, cover: 4}}
    steps:
      - {do: start, first: enforcer, dice: {ghoul: d6=6, stalker: d6=3, raider: d6=1}}
      - {do: engage, by: enforcer, target: raider}
      - {do: attack, by: enforcer, weapon: bat, target: raider, dice: {enforcer: base=6/5/2/3 skill=4/2 gear=3/4},
         expect: {raider: {current: {strength: 3}}}}
      - {do: end_turn, by: enforcer}
      - {do: move, by: ghoul, to: yard}
      - {do: end_turn, by: ghoul}
      - {do: attack, by: stalker, weapon: bow, target: ghoul, dice: {stalker: base=6/3/4 skill=2/3 gear=4},
         expect: {ghoul: {current: {strength: 2}}}}

  - name: M10 M20 each favourable factor is +1, and hurt is read from damage
    cast: {fixer: {}, raider: {trauma: {stress: 1}}}
    steps:
      - {do: manipulate, by: fixer, target: raider, factors: [], dice: {raider: d6=6, fixer: base=2/3/4 skill=2/3},
         expect: {round: 1, order: [fixer, raider]}}
      - {do: end_fight}
      - {do: manipulate, by: fixer, target: raider, factors: [outnumber], dice: {raider: d6=6, fixer: base=2/3/4 skill=2/3/4}}
      - {do: end_fight}
      - {do: manipulate, by: fixer, target: raider, factors: [costs_nothing], dice: {raider: d6=6, fixer: base=2/3/4 skill=2/3/4}}
      - {do: end_fight}
      - {do: manipulate, by: fixer, target: raider, factors: [helped_before], dice: {raider: d6=6, fixer: base=2/3/4 skill=2/3/4}}
      - {do: end_fight}
      - {do: manipulate, by: fixer, target: raider, factors: [well_put], dice: {raider: d6=6, fixer: base=2/3/4 skill=2/3/4}}
      - {do: end_fight}
      - {do: trauma, target: raider, kind: damage, amount: 2}
      - {do: manipulate, by: fixer, target: raider, factors: [], dice: {raider: d6=6, fixer: base=2/3/4 skill=2/3/4}}

  - name: M20 each unfavourable factor is -1, and range is read from the map
    cast: {fixer: {}, raider: {}}
    steps:
      - {do: manipulate, by: fixer, target: raider, factors: [outnumbered], dice: {raider: d6=6, fixer: base=2/3/4 skill=2}}
      - {do: end_fight}
      - {do: manipulate, by: fixer, target: raider, factors: [costly], dice: {raider: d6=6, fixer: base=2/3/4 skill=2}}
      - {do: end_fight}
      - {do: manipulate, by: fixer, target: raider, factors: [nothing_to_gain], dice: {raider: d6=6, fixer: base=2/3/4 skill=2}}
      - {do: end_fight}
      - {do: manipulate, by: fixer, target: raider, factors: [language], dice: {raider: d6=6, fixer: base=2/3/4 skill=2}}
      - {do: end_fight}
      - {do: edit, who: raider, set: {zone: gate}}
      - {do: manipulate, by: fixer, target: raider, factors: [], dice: {raider: d6=6, fixer: base=2/3/4 skill=2}}

  - name: M20 each further 6 is doubt or stress, which can Break
    cast: {fixer: {}, ghoul: {armor: 3}}
    steps:
      - {do: start, first: fixer, dice: {ghoul: d6=3}}
      - {do: manipulate, by: fixer, target: ghoul, factors: [], dice: {fixer: base=6/3/4 skill=2/3}, never_asked: stunt,
         expect: {ghoul: {current: {agility: 2, empathy: 2}}}}
      - {do: end_turn, by: fixer}
      - {do: end_turn, by: ghoul}
      - {do: manipulate, by: fixer, target: ghoul, factors: [], dice: {fixer: base=6/6/6 skill=6/3},
         answers: {fixer: {stunt: [stress, doubt, doubt]}}, expect: {ghoul: {current: {agility: 1, empathy: 0}, has: broken}}}

  - name: M10 M21 intimidation is at Near or closer, and further 6s are doubt
    cast: {enforcer: {}, fixer: {}, raider: {}, ghoul: {zone: gate}}
    steps:
      - {do: intimidate, by: fixer, target: raider, refused: true}   # a specialist skill
      - {do: intimidate, by: enforcer, target: ghoul, refused: true}
      - {do: intimidate, by: enforcer, target: raider, dice: {fixer: d6=1, raider: d6=6, ghoul: d6=3, enforcer: base=6/6/2/3 skill=6},
         expect: {round: 1, order: [enforcer, raider, ghoul, fixer], raider: {current: {strength: 5, agility: 3, empathy: 1}}}}

  # Trauma

  - name: M14 M22 the Broken lose their turn, and hold nobody at Arm's Length
    cast: {enforcer: {}, ghoul: {}, raider: {zone: gate}}
    steps:
      - {do: start, first: ghoul, dice: {enforcer: d6=6, raider: d6=1}}
      - {do: engage, by: ghoul, target: enforcer}
      - {do: end_turn, by: ghoul}
      - {do: move, by: enforcer, to: gate, refused: true}
      # 2 + 1 damage. The critical injury is a roll on a table, so no die is asked for it.
      - {do: attack, by: enforcer, weapon: bat, target: ghoul, dice: {enforcer: base=6/6/2/3 skill=4/2 gear=3/4},
         expect: {ghoul: {current: {strength: 0}, has: broken}}}
      - {do: move, by: enforcer, to: gate, expect: {enforcer: {zone: gate, engaged: []}}}
      - {do: end_turn, by: enforcer}
      - {do: end_turn, by: raider, expect: {round: 2, turn: enforcer}}

  - name: M23 each 6 restores a point of what Broke, at no cost, in the same zone
    cast: {fixer: {grub: 2}, chronicler: {zone: gate}, enforcer: {grub: 2, trauma: {stress: 1}},
           ghoul: {weapons: [{id: girder, kind: melee, bonus: 0, damage: 6, range: near}]}}
    steps:
      - {do: heal, by: fixer, target: enforcer, refused: true}   # not Broken
      - {do: attack, by: ghoul, weapon: girder, target: enforcer,
         dice: {fixer: d6=3, chronicler: d6=3, enforcer: d6=3, ghoul: base=6/2/3 skill=4}}
      - {do: end_fight}
      - {do: heal, by: chronicler, target: enforcer, refused: true}
      - {do: heal, by: enforcer, target: enforcer, refused: true}
      - {do: heal, by: fixer, target: enforcer, dice: {fixer: base=6/2/3 skill=6},
         expect: {enforcer: {current: {strength: 2, agility: 1}, grub: 2, lacks: broken}, fixer: {grub: 2}}}

  - name: M23 Broken by damage, there is one try in all
    cast: {fixer: {}, chronicler: {}, enforcer: {}, ghoul: {weapons: [{id: girder, kind: melee, bonus: 0, damage: 4, range: near}]}}
    steps:
      - {do: attack, by: ghoul, weapon: girder, target: enforcer,
         dice: {fixer: d6=3, chronicler: d6=3, enforcer: d6=3, ghoul: base=6/2/3 skill=4}}
      - {do: end_fight}
      - {do: heal, by: fixer, target: enforcer, dice: {fixer: base=5/2/3 skill=4}, expect: {enforcer: {has: broken}}}
      - {do: heal, by: fixer, target: enforcer, refused: true}
      - {do: heal, by: chronicler, target: enforcer, refused: true}

  - name: M23 Broken otherwise, each healer has a try, and a new Break gives new tries
    cast: {fixer: {}, chronicler: {}, stalker: {}}
    steps:
      - {do: trauma, target: stalker, kind: stress, amount: 3}
      - {do: heal, by: fixer, target: stalker, dice: {fixer: base=5/2/3 skill=4}}
      - {do: heal, by: fixer, target: stalker, refused: true}
      - {do: heal, by: chronicler, target: stalker, dice: {chronicler: base=6/2/3 skill=4},
         expect: {stalker: {current: {agility: 1}, lacks: broken}}}
      - {do: trauma, target: stalker, kind: stress, amount: 1, expect: {stalker: {has: broken}}}
      - {do: heal, by: fixer, target: stalker, dice: {fixer: base=6/6/3 skill=4}, expect: {stalker: {current: {agility: 2}}}}

  - name: M24 grub, water, sleep and company each restore their attribute, outside a conflict
    cast: {stalker: {grub: 3, water: 1, trauma: {damage: 2, stress: 2, confusion: 2, doubt: 1}}, fixer: {}, raider: {zone: ridge}}
    steps:
      - {do: start, first: stalker, dice: {fixer: d6=3, raider: d6=3}}
      - {do: recover, by: stalker, using: grub, amount: 1, refused: true}
      - {do: end_fight}
      - {do: recover, by: stalker, using: grub, amount: 2, expect: {stalker: {grub: 1, water: 1, current: {strength: 3, agility: 1}}}}
      - {do: recover, by: stalker, using: water, amount: 1, expect: {stalker: {grub: 1, water: 0, current: {agility: 2, wits: 1}}}}
      - {do: recover, by: stalker, using: water, amount: 1, refused: true}
      - {do: recover, by: stalker, using: sleep, amount: 1, expect: {stalker: {current: {wits: 2, empathy: 1}}}}
      - {do: recover, by: stalker, using: company, amount: 1, expect: {stalker: {current: {strength: 3, agility: 2, wits: 2, empathy: 2}}}}

  # Finer points

  - name: M3 M14 more negative 6s than successes is a plain failure
    cast: {stalker: {}, raider: {}}
    steps:
      - {do: start, first: stalker, dice: {raider: d6=3}}
      - {do: flee, by: stalker, to: gate, modifier: -1, dice: {stalker: base=2/3/4 negative=6}, expect: {stalker: {zone: yard}}}

  - name: M4 at most three help, each with the skill and none Broken
    cast: {enforcer: {}, stalker: {}, fixer: {}, lookout: {like: fixer}, runner: {like: fixer}, chronicler: {}}
    steps:
      - {do: roll, by: enforcer, skill: scout, helpers: [stalker, fixer, lookout, runner], refused: 422}
      - {do: roll, by: enforcer, skill: scout, helpers: [chronicler], refused: true}
      - {do: trauma, target: fixer, kind: stress, amount: 2}
      - {do: roll, by: enforcer, skill: scout, helpers: [fixer], refused: true}
      - {do: roll, by: enforcer, skill: scout, helpers: [stalker, lookout, runner], dice: {enforcer: base=2/3 skill=4/5/2}}

  - name: M4 M11 a turn that passed unused has no action to lend, and a helper keeps one manoeuvre
    cast: {stalker: {}, fixer: {}, raider: {}}
    steps:
      - {do: start, first: fixer, dice: {stalker: d6=6, raider: d6=1}}
      - {do: end_turn, by: fixer}
      - {do: roll, by: stalker, skill: scout, helpers: [fixer], dice: {stalker: base=2/3/4 skill=2/3}}
      - {do: end_turn, by: stalker}
      - {do: end_turn, by: raider, expect: {round: 2, turn: fixer}}
      - {do: roll, by: fixer, skill: scout, refused: true}
      - {do: manoeuvre, by: fixer, what: use an item}
      - {do: manoeuvre, by: fixer, what: use an item, refused: true}

  - name: M5 M6 a negative 6 is not thrown again, and two gear 1s wear by two
    cast: {stalker: {}, raider: {}}
    steps:
      - {do: start, first: stalker, dice: {raider: d6=3}}
      # First base 2/3/4, gear 1/3, negative 6. Then base 6/6/2 and gear 1: two 6s less one, and the last shot of that rifle.
      - {do: attack, by: stalker, weapon: rifle, target: raider, modifier: -3, answers: {stalker: {push: yes}}, never_asked: stunt,
         dice: {stalker: base=2/3/4/6/6/2 gear=1/3/1 negative=6},
         expect: {stalker: {weapons: {rifle: {bonus: 0}}}, raider: {current: {strength: 3}}}}

  - name: M5 M22 M23 a foe can push, and neither turn nor conflict ends when that Breaks it
    cast: {fixer: {}, chronicler: {}, raider: {trauma: {damage: 4}}}
    steps:
      - {do: start, first: raider, dice: {fixer: d6=6, chronicler: d6=1}}
      - {do: roll, by: raider, skill: force, dice: {raider: base=3/1}, answers: {raider: {push: yes}},
         expect: {round: 1, turn: raider, raider: {has: broken, mp: 1}}}
      - {do: end_turn, by: raider}
      - {do: heal, by: fixer, target: raider, dice: {fixer: base=2/3/4 skill=5}}
      - {do: end_turn, by: fixer, expect: {turn: chronicler}}
      - {do: heal, by: chronicler, target: raider, refused: true}   # a push's damage is damage: one try in all

  - name: M8 M9 M19 a mutation does its own kind of trauma, to the user too, and only armour meets its damage
    cast:
      chronicler: {armor: 2, mutations: [{id: dread, range: near, trauma: stress, per_mp: 1, ignores_armor: false},
                                         {id: flame, range: near, trauma: damage, per_mp: 1, ignores_armor: false}]}
      raider: {armor: 2, cover: 3}
    steps:
      - {do: mutation, by: chronicler, mutation: dread, mp: 1, target: raider, dice: {chronicler: base=1/2},
         expect: {chronicler: {trauma: {damage: 0, stress: 1}}, raider: {trauma: {damage: 0, stress: 1}}}}
      # 3 damage less one armour 6. The user takes those 2, and rolls no armour.
      - {do: mutation, by: chronicler, mutation: flame, mp: 3, target: raider, dice: {chronicler: base=4/1/5/2, raider: gear=6/3},
         expect: {chronicler: {trauma: {damage: 2}}, raider: {trauma: {damage: 2}, cover: 3}}}

  - name: M9 misfire 1 gives an empty card
    cast: {chronicler: {}}
    steps:
      - {do: mutation, by: chronicler, mutation: wings, mp: 1, dice: {chronicler: base=1/1}, answers: {chronicler: {attribute: empathy}},
         expect: {chronicler: {mutations: {new_1: {}, wings: {}}}}}

  - name: M9 the disoriented miss one turn, and then act again
    cast: {chronicler: {}, raider: {}}
    steps:
      - {do: start, first: chronicler, dice: {raider: d6=3}}
      - {do: mutation, by: chronicler, mutation: wings, mp: 1, dice: {chronicler: base=1/2}}
      - {do: end_turn, by: chronicler}
      - {do: end_turn, by: raider, expect: {round: 2, turn: raider, chronicler: {has: disoriented}}}
      - {do: end_turn, by: raider, expect: {round: 3, turn: chronicler, chronicler: {lacks: disoriented}}}
      - {do: roll, by: chronicler, skill: scout, dice: {chronicler: base=2/3/4}}

  - name: M9 the second use of misfire 6 ends with the turn
    cast: {chronicler: {}, raider: {}}
    steps:
      - {do: start, first: chronicler, dice: {raider: d6=3}}
      - {do: mutation, by: chronicler, mutation: wings, mp: 1, dice: {chronicler: base=1/6}}
      - {do: end_turn, by: chronicler}
      - {do: end_turn, by: raider}
      - {do: mutation, by: chronicler, mutation: wings, mp: 1, dice: {chronicler: base=3}}
      - {do: roll, by: chronicler, skill: scout, refused: true}

  - name: M10 M22 the Broken roll initiative and keep their place, and stress does not change the order
    cast: {enforcer: {}, raider: {}, ghoul: {trauma: {damage: 3}}}
    steps:
      - {do: start, dice: {enforcer: d6=4, raider: d6=3, ghoul: d6=6},   # 6, 6 and 8
         expect: {turn: raider, order: [ghoul, raider, enforcer], ghoul: {has: broken}}}
      - {do: trauma, target: raider, kind: stress, amount: 2}
      - {do: end_turn, by: enforcer, refused: true}
      - {do: end_turn, by: raider}
      - {do: end_turn, by: enforcer, expect: {round: 2, turn: raider, order: [ghoul, raider, enforcer]}}

  - name: M11 intimidating, manipulating and healing are actions
    cast: {enforcer: {}, fixer: {}, chronicler: {}, stalker: {}, raider: {}}
    steps:
      - {do: start, first: enforcer, dice: {fixer: d6=6, chronicler: d6=5, stalker: d6=1, raider: d6=2}}
      - {do: trauma, target: stalker, kind: stress, amount: 3}
      - {do: intimidate, by: enforcer, target: raider, dice: {enforcer: base=2/3/4/5 skill=2}}
      - {do: roll, by: enforcer, skill: scout, refused: true}
      - {do: end_turn, by: enforcer}
      - {do: manipulate, by: fixer, target: raider, factors: [], dice: {fixer: base=2/3/4 skill=2/3}}
      - {do: roll, by: fixer, skill: scout, refused: true}
      - {do: end_turn, by: fixer}
      - {do: heal, by: chronicler, target: stalker, dice: {chronicler: base=2/3/4 skill=2}}
      - {do: roll, by: chronicler, skill: scout, refused: true}

  - name: M12 range goes round a closed link
    map:
      zones: [{id: yard, name: Yard}, {id: gate, name: Gate}, {id: bunker, name: Bunker}]
      links: [{between: [yard, bunker], kind: closed}, {between: [yard, gate], kind: normal}, {between: [gate, bunker], kind: normal}]
    cast: {stalker: {}, raider: {zone: bunker}}
    steps:
      - {do: attack, by: stalker, weapon: bow, target: raider, dice: {raider: d6=3, stalker: base=2/3/4 gear=5}}   # Shoot 2, Long -2

  - name: M13 a move is one link, from Distant it costs two, and Difficult adds nothing to that
    cast: {enforcer: {}, stalker: {zone: swamp}, raider: {zone: ridge}}
    steps:
      - {do: start, first: enforcer, dice: {stalker: d6=6, raider: d6=1}}
      - {do: engage, by: enforcer, target: raider, refused: true}
      - {do: move, by: enforcer, to: road, refused: true}
      - {do: move, by: enforcer, to: gate}
      - {do: manoeuvre, by: enforcer, what: use an item, refused: true}
      - {do: end_turn, by: enforcer}
      - {do: move, by: stalker, to: yard, expect: {stalker: {zone: yard}}}

  - name: M13 M14 moving from one enemy toward another is a manoeuvre, and so is engaging a second
    cast: {enforcer: {}, ghoul: {}, raider: {zone: road}, lurker: {like: ghoul, zone: road}}
    steps:
      - {do: start, first: ghoul, dice: {enforcer: d6=6, raider: d6=2, lurker: d6=1}}
      - {do: end_turn, by: ghoul}
      - {do: move, by: enforcer, to: gate}
      - {do: move, by: enforcer, to: road}
      - {do: end_turn, by: enforcer}
      - {do: end_turn, by: raider}
      - {do: end_turn, by: lurker}
      - {do: end_turn, by: ghoul}
      - {do: engage, by: enforcer, target: raider}
      - {do: engage, by: enforcer, target: lurker, expect: {enforcer: {engaged: [raider, lurker]}, raider: {engaged: enforcer}}}

  - name: M14 from Distant the roll is +1, and whoever has fled is out of the order and out of reach
    cast: {ghoul: {zone: ridge}, raider: {zone: ridge}, stalker: {}}
    steps:
      - {do: start, first: ghoul, dice: {raider: d6=1, stalker: d6=6}}
      - {do: flee, by: ghoul, dice: {ghoul: base=2/3 skill=6}, expect: {ghoul: {has: fled}}}
      - {do: end_turn, by: ghoul}
      - {do: attack, by: stalker, weapon: rifle, target: ghoul, refused: true}
      - {do: end_turn, by: stalker}
      - {do: end_turn, by: raider, expect: {round: 2, turn: stalker, order: [stalker, raider]}}
      - {do: end_fight, expect: {ghoul: {lacks: fled}}}

  - name: M16 M17 a parry takes the ready melee weapon with the highest bonus, and neither modifier nor aim
    cast:
      enforcer: {}
      raider: {weapons: [{id: knife, kind: melee, bonus: 1, damage: 3, range: arms_length},
                         {id: chain, kind: melee, bonus: 2, damage: 1, range: arms_length},
                         {id: sword, kind: melee, bonus: 3, damage: 2, range: arms_length, ready: false},
                         {id: sling, kind: ranged, bonus: 4, damage: 1, range: short}]}
    steps:
      - {do: start, first: enforcer, dice: {raider: d6=3}}
      - {do: engage, by: enforcer, target: raider}
      - {do: attack, by: enforcer, weapon: bat, target: raider, modifier: 1, answers: {raider: {parry: yes}},
         dice: {enforcer: base=6/2/3/4 skill=2/3/4 gear=2/3, raider: base=2/2/3/4/5 skill=2 gear=3/6},
         expect: {raider: {current: {strength: 5}}}}
      - {do: end_turn, by: enforcer}
      - {do: aim, by: raider}
      - {do: attack, by: raider, weapon: knife, target: enforcer, dice: {raider: base=2/2/3/4/5 skill=2 gear=3}}   # aim is for shots

  - name: M16 with parry_costs_action the action is spent even if the attack misses
    options: {parry_costs_action: true}
    cast: {enforcer: {}, raider: {}}
    steps:
      - {do: start, first: enforcer, dice: {raider: d6=3}}
      - {do: engage, by: enforcer, target: raider}
      - {do: attack, by: enforcer, weapon: bat, target: raider, answers: {raider: {parry: yes}},
         dice: {enforcer: base=5/5/2/3 skill=4/2 gear=3/4}}
      - {do: end_turn, by: enforcer, expect: {turn: raider}}
      - {do: attack, by: raider, weapon: knife, target: enforcer, refused: true}

  - name: M17 M20 without range modifiers a shot at Arm's Length is plain, and Manipulate at Long is still -1
    options: {range_modifiers: false}
    cast: {stalker: {}, fixer: {zone: road}, raider: {}}
    steps:
      - {do: start, first: stalker, dice: {fixer: d6=6, raider: d6=1}}
      - {do: engage, by: stalker, target: raider}
      - {do: attack, by: stalker, weapon: bow, target: raider, dice: {stalker: base=2/3/4 skill=2/3 gear=5}}
      - {do: end_turn, by: stalker}
      - {do: manipulate, by: fixer, target: raider, factors: [], dice: {fixer: base=2/3/4 skill=2}}

  - name: M18 the fallen can shoot, but not engage or flee
    cast: {stalker: {conditions: [prone]}, raider: {}}
    steps:
      - {do: start, first: stalker, dice: {raider: d6=3}}
      - {do: engage, by: stalker, target: raider, refused: true}
      - {do: flee, by: stalker, to: gate, refused: true}
      - {do: attack, by: stalker, weapon: bow, target: raider, dice: {stalker: base=2/3/4 skill=2/3 gear=5}}

  - name: M18 M19 engaging and falling back lose cover, and armour does not meet stress
    cast: {enforcer: {cover: 3}, stalker: {cover: 3}, raider: {armor: 2}}
    steps:
      - {do: start, first: enforcer, dice: {stalker: d6=6, raider: d6=1}}
      - {do: engage, by: enforcer, target: raider, expect: {enforcer: {cover: 0}}}
      - {do: attack, by: enforcer, weapon: bat, target: raider, answers: {enforcer: {stunt: stress}},
         dice: {enforcer: base=6/6/2/3 skill=4/2 gear=3/4, raider: gear=6/6}, expect: {raider: {trauma: {damage: 0, stress: 1}}}}
      - {do: end_turn, by: enforcer}
      - {do: flee, by: stalker, to: gate, dice: {stalker: base=6/3/4}, expect: {stalker: {zone: gate, cover: 0}}}

  - name: M19 armour is not rolled behind cover that held, and cover wears by what passes it
    cast: {stalker: {}, raider: {armor: 2, cover: 3}}
    steps:
      - {do: start, first: stalker, dice: {raider: d6=3}}
      - {do: attack, by: stalker, weapon: bow, target: raider, dice: {stalker: base=6/3/4 skill=2/3 gear=4, raider: gear=6/1/3},
         expect: {raider: {current: {strength: 5}, cover: 3}}}
      - {do: end_turn, by: stalker}
      - {do: end_turn, by: raider}
      - {do: attack, by: stalker, weapon: bow, target: raider, dice: {stalker: base=6/3/4 skill=2/3 gear=4, raider: gear=2/1/3/6/1},
         expect: {raider: {current: {strength: 5}, cover: 2, armor: 2}}}

  - name: M24 no ration is used without trauma to heal, and the Broken need Heal first
    cast: {stalker: {grub: 3, water: 3, trauma: {damage: 1}}}
    steps:
      - {do: recover, by: stalker, using: water, amount: 1, refused: true}
      - {do: recover, by: stalker, using: grub, amount: 3, expect: {stalker: {grub: 2, trauma: {damage: 0}}}}
      - {do: trauma, target: stalker, kind: stress, amount: 3}
      - {do: recover, by: stalker, using: water, amount: 1, refused: true}

  - name: M5 M18 one push, and disarm and knock down once each
    cast: {enforcer: {}, raider: {}}
    steps:
      - {do: start, first: enforcer, dice: {raider: d6=3}}
      - {do: engage, by: enforcer, target: raider}
      - {do: attack, by: enforcer, weapon: bat, target: raider, answers: {enforcer: {push: yes, stunt: [disarm, knock_down]}, raider: {parry: yes}},
         dice: {enforcer: base=6/6/6/3/6 skill=2/2/3/3 gear=3/4/3/4, raider: base=2/2/3/4/5 skill=2 gear=3},
         offered: {enforcer: {push: [no yes], stunt: [damage stress disarm knock_down shove, damage stress knock_down shove,
                                                     damage stress shove]}}}

  - name: M18 a shot has no stress stunt
    cast: {stalker: {}, raider: {}}
    steps:
      - {do: attack, by: stalker, weapon: bow, target: raider, dice: {raider: d6=3, stalker: base=6/6/2 skill=2/3 gear=4},
         offered: {stalker: {stunt: [damage disarm knock_down shove]}}}
