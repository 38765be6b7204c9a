# Hindrances that bear on more than a free roll. README.md gives the format.
game: savage

map:
  zones: [{id: dock, name: Dock}, {id: barge, name: Barge}, {id: shed, name: Shed}]
  links: [{between: [dock, barge], kind: normal}, {between: [dock, shed], kind: normal}]

sheets:
  skipper:
    {side: heroes, wild_card: true, zone: dock, parry: 5, toughness: 5,
     traits: {strength: d6, athletics: d8, fighting: d8, shooting: d8, taunt: d8, intimidation: d8},
     weapons: [{id: pistol, kind: ranged, damage: 2d6, profile: standard}, {id: gaff, damage: str+d6}]}
  smuggler:
    {side: foes, zone: dock, parry: 4, toughness: 8, traits: {agility: d8, smarts: d8, spirit: d8}}

cases:
  - name: one_eye is -2 into another zone, and not in its own
    cast: {skipper: {edges: [one_eye]}, smuggler: {}, lookout: {like: smuggler, zone: barge}}
    steps:
      - {do: start}
      - {do: attack, by: skipper, weapon: pistol, target: lookout, needs: {skipper: 6}, dice: {skipper: d8=5 d6=3}}
      - {do: undo}
      - {do: attack, by: skipper, weapon: pistol, target: smuggler, needs: {skipper: 4}, dice: {skipper: d8=3 d6=3}}

  - name: elderly takes 1 off Strength damage, and nothing off a bullet's
    cast: {skipper: {edges: [elderly]}, smuggler: {}}
    steps:
      - {do: start}
      - {do: attack, by: skipper, weapon: gaff, target: smuggler, dice: {skipper: d8=4 d6=2/4/4},
         expect: {smuggler: {lacks: [shaken]}}}
      - {do: undo}
      - {do: attack, by: skipper, weapon: pistol, target: smuggler, dice: {skipper: d8=5 d6=2/4/4},
         expect: {smuggler: {has: [shaken]}}}

  - name: obese and slow run with a d4, and elderly runs an inch less
    options: {mode: exact}
    map: null
    cast: {skipper: {edges: [obese], zone: null}, mate: {like: skipper, edges: [slow], zone: null},
           cook: {like: skipper, edges: [elderly], zone: null}}
    steps:
      - {do: start}
      - {do: declare, by: skipper, actions: 1, run: true, dice: {skipper: d4=2}}
      - {do: end_turn, by: skipper}
      - {do: declare, by: mate, actions: 1, run: true, dice: {mate: d4=2}}
      - {do: end_turn, by: mate}
      - {do: declare, by: cook, actions: 1, run: true, dice: {cook: d6=4}}
      - {do: move, by: cook, inches: 10, refused: true}
      - {do: move, by: cook, inches: 9}

  - name: obese is a step short for armour, and not for a weapon
    cast: {skipper: {edges: [obese], armor_min_strength: d6,
                     weapons: [{id: pistol, kind: ranged, damage: 2d6, profile: standard, min_strength: d6}]}, smuggler: {}}
    steps:
      - {do: start}
      - {do: attack, by: skipper, weapon: pistol, target: smuggler, needs: {skipper: 5}, dice: {skipper: d8=3 d6=3}}

  - name: bad_luck is a Benny fewer, and young one or two more
    cast: {skipper: {edges: [bad_luck]}, mate: {like: skipper, edges: [young]}, cook: {like: skipper, edges: [young major]}}
    steps:
      - {do: start, expect: {skipper: {bennies: 2}, mate: {bennies: 4}, cook: {bennies: 5}}}

  - name: thin_skinned resists Taunt at -2 or -4, and Intimidation as ever
    cast: {skipper: {}, smuggler: {edges: [thin_skinned]}, lookout: {like: smuggler, edges: [thin_skinned major]}}
    steps:
      - {do: start}
      - {do: test, by: skipper, target: smuggler, trait: taunt, effect: vulnerable, dice: {skipper: d8=4 d6=2, smuggler: d8=5},
         expect: {smuggler: {has: [vulnerable]}}}
      - {do: undo}
      - {do: test, by: skipper, target: lookout, trait: taunt, effect: vulnerable, dice: {skipper: d8=4 d6=2, lookout: d8=7},
         expect: {lookout: {has: [vulnerable]}}}
      - {do: undo}
      - {do: test, by: skipper, target: lookout, trait: intimidation, effect: vulnerable, dice: {skipper: d8=4 d6=2, lookout: d8=4},
         expect: {lookout: {lacks: [vulnerable]}}}

  - name: timid resists Intimidation at -2, and slow major resists Athletics at -2
    cast: {skipper: {}, smuggler: {edges: [timid, slow major]}}
    steps:
      - {do: start}
      - {do: test, by: skipper, target: smuggler, trait: intimidation, effect: vulnerable,
         dice: {skipper: d8=4 d6=2, smuggler: d8=5}, expect: {smuggler: {has: [vulnerable]}}}
      - {do: undo}
      - {do: test, by: skipper, target: smuggler, trait: athletics, effect: vulnerable,
         dice: {skipper: d8=4 d6=2, smuggler: d8=5}, expect: {smuggler: {has: [vulnerable]}}}
      - {do: undo}
      - {do: test, by: skipper, target: smuggler, trait: taunt, effect: vulnerable,
         dice: {skipper: d8=4 d6=2, smuggler: d8=4}, expect: {smuggler: {lacks: [vulnerable]}}}

  - name: suspicious is -2 to be supported, if it is Major
    cast: {skipper: {}, mate: {like: skipper, edges: [suspicious major]}, cook: {like: skipper, edges: [suspicious]}}
    steps:
      - {do: support, by: skipper, target: mate, trait: athletics, needs: {skipper: 6}, dice: {skipper: d8=6 d6=2}}
      - {do: support, by: skipper, target: cook, trait: athletics, needs: {skipper: 4}, dice: {skipper: d8=6 d6=2}}

  - name: timid is -2 against Fear, and mindless does not roll
    cast: {skipper: {edges: [timid]}, smuggler: {edges: [mindless]}}
    steps:
      - {do: fear, targets: [skipper, smuggler], kind: nausea, needs: {skipper: 6}, dice: {skipper: d6=5/5},
         expect: {skipper: {fatigue: 1}, smuggler: {fatigue: 0}}}

  - name: brave is +2 against Fear
    cast: {skipper: {edges: [brave]}}
    steps:
      - {do: fear, targets: [skipper], kind: nausea, needs: {skipper: 2}, dice: {skipper: d6=2/2}, expect: {skipper: {fatigue: 0}}}

  - name: mindless cannot be taunted
    cast: {skipper: {}, smuggler: {edges: [mindless]}}
    steps:
      - {do: start}
      - {do: test, by: skipper, target: smuggler, trait: taunt, effect: vulnerable, dice: {skipper: d8=7 d6=2},
         expect: {smuggler: {lacks: [vulnerable]}}}
