# Power modifiers, shorting, and the arcane Edges.
game: savage

map:
  zones: [{id: shore, name: Shore}, {id: dune, name: Dune}, {id: wood, name: Wood}, {id: hill, name: Hill}]
  links: [{between: [shore, dune]}, {between: [dune, wood]}, {between: [wood, hill]}]

sheets:
  witch:
    {side: heroes, wild_card: true, zone: shore, parry: 4, toughness: 5, bennies: 0, power_points: 12, most_power_points: 20,
     traits: {smarts: d8, vigor: d8, spellcasting: d12},
     powers: [{id: bolt}, {id: blast}, {id: stun}, {id: smite}, {id: puppet}]}
  archer:
    {side: heroes, wild_card: true, zone: shore, parry: 5, toughness: 6, bennies: 0, traits: {shooting: d8, stealth: d8},
     weapons: [{id: bow, kind: ranged, damage: 2d6, profile: standard}]}
  troll:
    {side: foes, wild_card: true, zone: shore, parry: 5, toughness: 9, armor: 3, bennies: 0,
     traits: {spirit: d8, vigor: d8, shooting: d8}, weapons: [{id: rock, kind: ranged, damage: 2d4, profile: standard}]}

cases:
  - name: More damage and AP add to the dice, the piercing and the cost
    cast: {witch: {}, troll: {}}
    steps:
      - {do: start}
      - {do: cast, by: witch, power: bolt, targets: [troll], modifiers: {damage: 1, ap: 1}, dice: {witch: d12=5 d6=2/2/2/3},
         expect: {troll: {conditions: [shaken]}, witch: {power_points: 8}}}

  - name: A modifier that the power lacks, or one taken too often, is refused
    cast: {witch: {}, troll: {}}
    steps:
      - {do: start}
      - {do: cast, by: witch, power: stun, targets: [troll], modifiers: {ap: 1}, refused: true}
      - {do: cast, by: witch, power: bolt, targets: [troll], modifiers: {ap: 4}, refused: true}
      - {do: cast, by: witch, power: bolt, targets: [troll], modifiers: {selective: 1}, refused: true}

  - name: Each point of Range is one more link
    cast: {witch: {}, troll: {zone: hill}}
    steps:
      - {do: start}
      - {do: cast, by: witch, power: stun, targets: [troll], modifiers: {range: 1}, refused: true}
      - {do: cast, by: witch, power: stun, targets: [troll], modifiers: {range: 2}, dice: {witch: d12=5 d6=2, troll: d8=5 d6=2},
         expect: {witch: {power_points: 8}}}

  - name: Fatigue comes to those in an area who are harmed, and to one who fails to resist
    cast: {witch: {}, troll: {zone: dune}, troll2: {like: troll, zone: dune}}
    steps:
      - {do: start}
      - {do: cast, by: witch, power: blast, targets: [troll, troll2], modifiers: {fatigue: 1}, dice: {witch: d12=5 d6=2/5/4/4/4},
         expect: {troll: {fatigue: 1}, troll2: {fatigue: 0}, witch: {power_points: 7}}}
      - {do: undo}
      - {do: cast, by: witch, power: stun, targets: [troll], modifiers: {fatigue: 1}, dice: {witch: d12=5 d6=2, troll: d8=3 d6=2},
         expect: {troll: {fatigue: 1, has: stunned}}}

  - name: Lingering damage comes once, with smaller dice, and the caster rolls it
    cast: {witch: {}, troll: {}}
    steps:
      - {do: start}
      - {do: cast, by: witch, power: bolt, targets: [troll], modifiers: {lingering: 1}, dice: {witch: d12=5 d6=2/2/2}}
      - {do: end_turn, by: witch, dice: {witch: d4=7/2}, expect: {troll: {conditions: [shaken], effects: []}}}

  - name: An instant power's Shroud lasts until the end of the target's next turn
    cast: {witch: {}, archer: {}, troll: {}}
    steps:
      - {do: start}
      - {do: cast, by: witch, power: bolt, targets: [troll], modifiers: {shroud: 1}, dice: {witch: d12=5 d6=2/2/2}}
      - {do: end_turn, by: witch}
      - {do: attack, by: archer, weapon: bow, target: troll, needs: {archer: 5}, dice: {archer: d8=2 d6=2}}
      - {do: end_turn, by: archer}
      - {do: end_turn, by: troll, expect: {troll: {effects: []}}}

  - name: Glow and Hurry last as the power does
    cast: {witch: {}, archer: {}}
    steps:
      - {do: start}
      - {do: cast, by: witch, power: smite, targets: [archer], modifiers: {glow: 1, hurry: 1}, dice: {witch: d12=5 d6=2}}
      - {do: end_turn, by: witch}
      - {do: end_turn, by: archer}
      - {do: end_turn, by: witch}
      - {do: roll, by: archer, trait: stealth, needs: {archer: 6}, dice: {archer: d8=2 d6=2}}
      - {do: move, by: archer, to: wood}

  - name: A shorted power may cost nothing, and a miss is no failure
    cast: {witch: {power_points: 0, bennies: 1}, troll: {cover: heavy}}
    steps:
      - {do: start}
      - {do: cast, by: witch, power: bolt, targets: [troll], short: 2, refused: true}
      - {do: cast, by: witch, power: bolt, targets: [troll], short: 1, needs: {witch: 9}, dice: {witch: d12=5 d6=2},
         expect: {witch: {fatigue: 0}}}
      - {do: undo}
      - {do: cast, by: witch, power: smite, targets: [witch], short: 2, dice: {witch: d12=5 d6=2}, never_asked: reroll,
         expect: {witch: {fatigue: 1, effects: []}}}

  - name: arcane_resistance hinders a power, and takes off its damage
    cast: {witch: {}, troll: {edges: [arcane_resistance]}}
    steps:
      - {do: start}
      - {do: cast, by: witch, power: bolt, targets: [troll], needs: {witch: 6}, dice: {witch: d12=6 d6=2/5/5},
         expect: {troll: {conditions: []}}}

  - name: improved_arcane_resistance spares only its bearer in an area
    cast: {witch: {}, troll: {zone: dune, edges: [improved_arcane_resistance]}, troll2: {like: troll, zone: dune}}
    steps:
      - {do: start}
      - {do: cast, by: witch, power: blast, targets: [troll, troll2], needs: {witch: 4}, dice: {witch: d12=7 d6=2/5/5},
         expect: {troll: {conditions: []}, troll2: {conditions: [shaken]}}}

  - name: channeling takes a point off a casting with a raise
    cast: {witch: {edges: [channeling]}}
    steps:
      - {do: cast, by: witch, power: smite, targets: [witch], dice: {witch: d12=7 d6=2}, expect: {witch: {power_points: 10}}}
      - {do: cast, by: witch, power: smite, targets: [witch], dice: {witch: d12=8 d6=2}, expect: {witch: {power_points: 9}}}

  - name: concentration doubles minutes too
    cast: {witch: {edges: [concentration], powers: [{id: darkness}]}}
    steps:
      - {do: cast, by: witch, power: darkness, dice: {witch: d12=5 d6=2}}
      - {do: pass_time, minutes: 19}
      - {do: roll, by: witch, trait: smarts, sight: true, needs: {witch: 8}, dice: {witch: d8=2 d6=2}}
      - {do: pass_time, minutes: 1}
      - {do: roll, by: witch, trait: smarts, sight: true, needs: {witch: 4}, dice: {witch: d8=2 d6=2}}

  - name: extra_effort buys what a Focus roll lacks, but not with the points that the power needs
    cast: {witch: {edges: [extra_effort], power_points: 5, traits: {focus: d12}}}
    steps:
      - {do: cast, by: witch, power: smite, targets: [witch], dice: {witch: d12=2 d6=2}, answers: {witch: {top_up: yes}},
         expect: {witch: {power_points: 0}}}
      - {do: undo}
      - {do: cast, by: witch, power: smite, targets: [witch], extra: 1, dice: {witch: d12=2 d6=2}, never_asked: top_up,
         expect: {witch: {power_points: 4}}}

  - name: holy_warrior buys one more Wound off a Soak
    cast: {witch: {edges: [holy_warrior], bennies: 1}}
    steps:
      - {do: damage, target: witch, amount: 13, answers: {witch: {soak: yes, top_up: yes}}, dice: {witch: d8=5 d6=2},
         expect: {witch: {wounds: 0, power_points: 9}}}
      - {do: undo}
      - {do: damage, target: witch, amount: 9, answers: {witch: {soak: yes}}, dice: {witch: d8=5 d6=2}, never_asked: top_up}

  - name: mentalist is +2 on opposed Psionics, on either side
    cast: {witch: {edges: [mentalist], traits: {psionics: d12}}, troll: {}, troll2: {like: troll, edges: [mentalist]}}
    steps:
      - {do: cast, by: witch, power: puppet, targets: [troll], dice: {witch: d12=4 d6=2, troll: d8=5 d6=2},
         expect: {witch: {power_points: 9}}}
      - {do: end_power, by: witch, target: troll, power: power-puppet}
      - {do: cast, by: witch, power: puppet, targets: [troll2], dice: {witch: d12=4 d6=2, troll2: d8=4 d6=2},
         expect: {troll2: {effects: []}}}

  - name: power_surge gives back 10 points for a Joker, up to the most
    cast: {witch: {edges: [power_surge]}}
    steps:
      - {do: start, cards: {witch: RJ}, expect: {witch: {power_points: 20}}}

  - name: rapid_recharge is 10 points an hour, and its better form 20
    cast: {witch: {edges: [rapid_recharge], power_points: 0}, witch2: {like: witch, edges: [improved_rapid_recharge], power_points: 0}}
    steps:
      - {do: pass_time, hours: 1, expect: {witch: {power_points: 10}, witch2: {power_points: 20}}}

  - name: soul_drain buys 5 points with Fatigue, and never Incapacitates
    cast: {witch: {edges: [soul_drain]}, witch2: {like: witch}}
    steps:
      - {do: soul_drain, by: witch2, refused: true}
      - {do: soul_drain, by: witch, expect: {witch: {power_points: 17, fatigue: 1}}}
      - {do: soul_drain, by: witch, refused: true}

  - name: wizard changes a trapping for a point
    cast: {witch: {edges: [wizard]}, witch2: {like: witch}, troll: {edges: [immunity fire]}}
    steps:
      - {do: cast, by: witch2, power: bolt, targets: [troll], trapping: fire, refused: true}
      - {do: cast, by: witch, power: bolt, targets: [troll], trapping: fire, dice: {witch: d12=5 d6=2/5/5},
         expect: {troll: {conditions: []}, witch: {power_points: 10}}}
