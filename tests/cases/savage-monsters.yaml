# Savage Worlds: the abilities of monsters and ancestries. README.md gives the format.
game: savage

map:
  zones: [{id: den, name: Den}, {id: bog, name: Bog}, {id: ridge, name: Ridge}, {id: pit, name: Pit, light: pitch}]
  links: [{between: [den, bog], kind: difficult}, {between: [bog, ridge], kind: normal}, {between: [den, pit], kind: normal}]

sheets:
  beast:
    {side: foes, zone: den, parry: 5, toughness: 7,
     traits: {smarts: d4, spirit: d8, strength: d10, vigor: d8, athletics: d8, fighting: d8, shooting: d8},
     weapons: [{id: horns, damage: str+d4}, {id: tentacle, damage: str}, {id: spit, kind: ranged, damage: 2d4}]}
  hunter:
    {side: heroes, zone: den, parry: 6, toughness: 8, bennies: 0,
     traits: {strength: d4, vigor: d8, athletics: d8, fighting: d8, intimidation: d8, taunt: d8, repair: d10},
     weapons: [{id: spear, damage: 2d10}, {id: club, damage: 2d10}]}

cases:
  - name: night_vision sees in pitch darkness
    cast: {beast: {edges: [night_vision]}, hunter: {zone: pit}}
    steps:
      - {do: start}
      - {do: attack, by: beast, weapon: spit, target: hunter, needs: {beast: 4}, dice: {beast: d8=2}}

  - name: flight crosses a Difficult link and the next in one walk
    cast: {beast: {edges: [flight 10]}, hunter: {}}
    steps:
      - {do: start}
      - {do: move, by: beast, to: ridge, expect: {beast: {zone: ridge}}}

  - name: burrow and big count when they are used
    cast: {beast: {edges: [burrow, big]}, hunter: {}}
    steps:
      - {do: start}
      - {do: attack, by: beast, weapon: horns, target: hunter, use: [burrow], needs: {beast: 4}, dice: {beast: d8=2}}
      - {do: roll, by: beast, trait: athletics, use: [big], needs: {beast: 6}, dice: {beast: d8=2}}

  - name: natural_weapons are a guard
    cast: {hunter: {}, beast: {edges: [natural_weapons], weapons: []}}
    steps:
      - {do: start}
      - {do: attack, by: hunter, weapon: spear, target: beast, needs: {hunter: 5}, dice: {hunter: d8=4 d6=2}}

  - name: horns add 4 after a run
    cast: {beast: {edges: [horns], zone: bog}, hunter: {zone: ridge}}
    steps:
      - {do: start}
      - {do: move, by: beast, to: ridge, run: true}
      - {do: attack, by: beast, weapon: horns, target: hunter, dice: {beast: d8=9 d10=2 d4=2}, expect: {hunter: {conditions: [shaken]}}}

  - name: pounce, and a leaper that leaps, add 2 more to a Wild Attack
    cast: {beast: {edges: [pounce, leaper]}, hunter: {}}
    steps:
      - {do: start}
      - {do: attack, by: beast, weapon: tentacle, target: hunter, wild: true, dice: {beast: d8=4 d10=4}, expect: {hunter: {conditions: [shaken]}}}
      - {do: undo}
      - {do: attack, by: beast, weapon: tentacle, target: hunter, wild: true, use: [leaper], dice: {beast: d8=4 d10=2},
         expect: {hunter: {conditions: [shaken]}}}

  - name: constrict helps to take a hold and to keep it
    cast: {beast: {edges: [constrict]}, hunter: {}}
    steps:
      - {do: start}
      - {do: grapple, by: beast, target: hunter, dice: {beast: d8=3, hunter: d8=4 d6=2}, expect: {hunter: {has: entangled}}}
      - {do: end_turn}
      - {do: escape, by: hunter, trait: strength, dice: {hunter: d4=2 d6=5, beast: d8=3}, expect: {hunter: {has: entangled}}}

  - name: tentacles attack as one action, and other weapons do not
    cast: {beast: {edges: [tentacles 4]}, hunter: {}}
    steps:
      - {do: start}
      - {do: attack, by: beast, weapon: tentacle, target: hunter, actions: 3, needs: {beast: 6}, dice: {beast: d8=2}}
      - {do: attack, by: beast, weapon: horns, target: hunter, needs: {beast: 10}, dice: {beast: d8=2}}

  - name: swat ignores 4 of Scale with its weapon, and additional_action 2 of the actions
    cast: {beast: {size: 12, edges: [swat horns, additional_action]}, hunter: {}}
    steps:
      - {do: start}
      - {do: attack, by: beast, weapon: horns, target: hunter, actions: 2, needs: {beast: 8}, dice: {beast: d8=2}}
      - {do: attack, by: beast, weapon: tentacle, target: hunter, needs: {beast: 12}, dice: {beast: d8=2}}

  - name: stun follows a hit that Shakes
    cast: {beast: {edges: [stun -1]}, hunter: {}}
    steps:
      - {do: start}
      - {do: attack, by: beast, weapon: tentacle, target: hunter, needs: {hunter: 5}, dice: {beast: d8=7 d10=8, hunter: d8=4 d6=2},
         expect: {hunter: {has: stunned}}}

  - name: a swarm is harmed by a club and not by a spear
    cast: {hunter: {}, beast: {edges: [swarm]}}
    steps:
      - {do: start}
      - {do: attack, by: hunter, weapon: spear, target: beast, dice: {hunter: d8=5 d6=2 d10=9/9}, expect: {beast: {conditions: []}}}
      - {do: undo}
      - {do: attack, by: hunter, weapon: club, target: beast, dice: {hunter: d8=5 d6=2 d10=4/4}, expect: {beast: {has: shaken}}}

  - name: no_vital_organs takes nothing more in the head, unless that is its weakness
    cast: {hunter: {}, beast: {edges: [no_vital_organs]}, zombie: {like: beast, edges: [undead, weakness head +2]}}
    steps:
      - {do: start}
      - {do: attack, by: hunter, weapon: spear, target: beast, called: head, dice: {hunter: d8=9 d6=2 d10=2/3}, expect: {beast: {conditions: []}}}
      - {do: undo}
      - {do: attack, by: hunter, weapon: spear, target: zombie, called: head, dice: {hunter: d8=9 d6=2 d10=2/3},
         expect: {zombie: {has: incapacitated}}}

  - name: the fearless ignore Fear and Intimidation, and not Taunt
    cast: {hunter: {}, beast: {edges: [fearless]}}
    steps:
      - {do: start}
      - {do: fear, targets: [beast], never_asked: dice, expect: {beast: {conditions: []}}}
      - {do: test, by: hunter, target: beast, trait: intimidation, effect: distracted, dice: {hunter: d8=7 d6=2}, expect: {beast: {conditions: []}}}
      - {do: undo}
      - {do: test, by: hunter, target: beast, trait: taunt, effect: distracted, dice: {hunter: d8=5 d6=2, beast: d4=2},
         expect: {beast: {has: distracted}}}

  - name: a construct is mended by Repair however old the Wound, and never by rest
    cast: {hunter: {}, golem: {like: hunter, edges: [construct], wounds: 1}}
    steps:
      - {do: pass_time, days: 2}
      - {do: rest, who: golem, days: 5, refused: true}
      - {do: heal, by: hunter, target: golem, dice: {hunter: d10=4 d6=2}, expect: {golem: {wounds: 0}}}

  - name: slow_regeneration rolls after one day
    cast: {hunter: {edges: [slow_regeneration], wounds: 1}}
    steps:
      - {do: rest, who: hunter, days: 1, dice: {hunter: d8=5 d6=2}, expect: {hunter: {wounds: 0}}}

  - name: an Extra that its bane has felled does not regenerate
    cast: {hunter: {}, beast: {edges: [fast_regeneration acid]}}
    steps:
      - {do: start}
      - {do: damage, target: beast, amount: 11, source: acid}
      - {do: end_turn, never_asked: dice, expect: {round: 2, beast: {has: incapacitated}}}

  - name: the gargantuan is harmed by another of its kind, and not by a spear
    cast: {hunter: {}, beast: {edges: [gargantuan]}, titan: {like: hunter, edges: [gargantuan]}}
    steps:
      - {do: start}
      - {do: attack, by: hunter, weapon: spear, target: beast, dice: {hunter: d8=5 d6=2 d10=4/4}, expect: {beast: {conditions: []}}}
      - {do: give_turn, who: titan}
      - {do: attack, by: titan, weapon: spear, target: beast, dice: {titan: d8=5 d6=2 d10=4/4}, expect: {beast: {has: shaken}}}

  - name: reach strikes without engaging
    cast: {beast: {edges: [reach 2]}, hunter: {}}
    steps:
      - {do: start}
      - {do: attack, by: beast, weapon: tentacle, target: hunter, dice: {beast: d8=2}, expect: {beast: {engaged: []}}}
