# Savage Worlds: the notes on weapons and armour, and the rarer ways to attack. README.md gives the format.
game: savage

map:
  zones: [{id: dock, name: Dock}, {id: pier, name: Pier}, {id: ship, name: Ship}, {id: mast, name: Mast}]
  links: [{between: [dock, pier], kind: normal}, {between: [pier, ship], kind: normal}, {between: [ship, mast], kind: normal}]

sheets:
  scout:
    {side: heroes, wild_card: true, bennies: 0, zone: dock, parry: 6, toughness: 5,
     traits: {agility: d8, strength: d6, vigor: d8, athletics: d8, fighting: d8, shooting: d8},
     weapons: [{id: sabre, damage: str+d4},
               {id: cosh, damage: str+d4, blunt: true},
               {id: chair, damage: str+d4, improvised: true},
               {id: pistol, kind: ranged, damage: 2d4, profile: standard, shots: 12, burst: true},
               {id: coachgun, kind: ranged, damage: 3d6, profile: standard, shots: 2, shotgun: true}]}
  thug:
    {side: foes, zone: dock, parry: 5, toughness: 7, armor: 2,
     traits: {strength: d8, vigor: d6, fighting: d6}, weapons: [{id: hook, damage: str+d4}]}
  boss:
    {side: foes, wild_card: true, bennies: 0, zone: dock, parry: 5, toughness: 7,
     traits: {strength: d8, vigor: d10, fighting: d6}, weapons: [{id: hook, damage: str+d4}]}

cases:
  - name: S56 S58 Reach draws no First Strike, unless the weapon is too heavy to keep it
    cast:
      scout: {weapons: [{id: spear, damage: str+d6, reach: 1}, {id: pike, damage: str+d8, reach: 2, min_strength: d8}]}
      thug: {edges: [first_strike]}
    steps:
      - {do: start}
      - {do: attack, by: scout, weapon: spear, target: thug, never_asked: free_attack, dice: {scout: d8=2 d6=2}, expect: {scout: {engaged: []}}}
      - {do: undo}
      - {do: attack, by: scout, weapon: pike, target: thug, dice: {thug: d6=2, scout: d8=2 d6=2}, expect: {scout: {engaged: [thug]}}}

  - name: S57 a worked-out Parry has the best weapon's bonus, and the Ambidextrous add a second
    cast:
      thug: {}
      scout: {parry: null, weapons: [{id: rapier, parry: 1}, {id: dagger, parry: 1}]}
      twin: {like: scout, parry: null, edges: [ambidextrous], weapons: [{id: rapier, parry: 1}, {id: dagger, parry: 1}]}
      weak: {like: scout, parry: null, weapons: [{id: staff, parry: 1, min_strength: d8}]}
    steps:
      - {do: start}
      - {do: attack, by: thug, weapon: hook, target: scout, needs: {thug: 7}, dice: {thug: d6=2}}
      - {do: undo}
      - {do: attack, by: thug, weapon: hook, target: twin, needs: {thug: 8}, dice: {thug: d6=2}}
      - {do: undo}
      - {do: attack, by: thug, weapon: hook, target: weak, needs: {thug: 6}, dice: {thug: d6=2}}

  - name: S57 a shield does not add to Dodge, and Aim ignores it
    cast: {scout: {}, thug: {shield_cover: 4, edges: [dodge]}}
    options: {aim_bonus: false}
    steps:
      - {do: start}
      - {do: attack, by: scout, weapon: pistol, target: thug, needs: {scout: 8}, dice: {scout: d8=2 d6=2}}
      - {do: undo}
      - {do: aim, by: scout, target: thug}
      - {do: end_turn, by: scout}
      - {do: end_turn, by: thug}
      - {do: attack, by: scout, weapon: pistol, target: thug, needs: {scout: 4}, dice: {scout: d8=2 d6=2}}

  - name: S58 brawny and soldier add up, and a bipod needs no Strength
    cast:
      scout: {weapons: [{id: gun, kind: ranged, damage: 2d8, min_strength: d12, bipod: true}]}
      thug: {}
    steps:
      - {do: start}
      - {do: attack, by: scout, weapon: gun, target: thug, needs: {scout: 7}, dice: {scout: d8=2 d6=2}}
      - {do: undo}
      - {do: attack, by: scout, weapon: gun, target: thug, braced: true, needs: {scout: 4}, dice: {scout: d8=2 d6=2}}
      - {do: undo}
      - {do: edit, who: scout, set: {edges: [brawny, soldier]}}
      - {do: attack, by: scout, weapon: gun, target: thug, needs: {scout: 5}, dice: {scout: d8=2 d6=2}}

  - name: S58 too heavy a blade rolls Strength's die, and too heavy an armour hinders Fighting
    cast: {scout: {armor_min_strength: d10, weapons: [{id: axe, damage: str+d12, min_strength: d12}]}, thug: {}}
    steps:
      - {do: start}
      - {do: attack, by: scout, weapon: axe, target: thug, needs: {scout: 7}, dice: {scout: d8=7 d6=2/3/4}, expect: {thug: {has: shaken}}}

  - name: S59 Heavy Armor stops all but a Heavy Weapon, and what the GM deals out
    cast:
      scout: {weapons: [{id: gun, kind: ranged, damage: 2d10}, {id: rocket, kind: ranged, damage: 2d10, heavy: true}]}
      thug: {heavy_armor: true}
    steps:
      - {do: start}
      - {do: attack, by: scout, weapon: gun, target: thug, dice: {scout: d8=4 d6=2 d10=9/9}, expect: {thug: {conditions: []}}}
      - {do: undo}
      - {do: attack, by: scout, weapon: rocket, target: thug, dice: {scout: d8=4 d6=2 d10=9/9}, expect: {thug: {has: incapacitated}}}
      - {do: undo}
      - {do: damage, target: thug, amount: 7, expect: {thug: {has: shaken}}}

  - name: S59 double_tap is +1 for two rounds, and with a burst +2 for six
    cast: {scout: {edges: [double_tap]}, thug: {}}
    steps:
      - {do: start}
      - {do: attack, by: scout, weapon: pistol, target: thug, needs: {scout: 4}, dice: {scout: d8=2 d6=2}, expect: {scout: {weapons: {pistol: {ammo: 11}}}}}
      - {do: undo}
      - {do: attack, by: scout, weapon: pistol, target: thug, use: [double_tap], needs: {scout: 3}, dice: {scout: d8=3 d6=2 d4=3/3},
         expect: {thug: {has: shaken}, scout: {weapons: {pistol: {ammo: 10}}}}}
      - {do: undo}
      - {do: attack, by: scout, weapon: pistol, target: thug, use: [double_tap], burst: true, needs: {scout: 2}, dice: {scout: d8=2 d6=2 d4=3/2},
         expect: {thug: {has: shaken}, scout: {weapons: {pistol: {ammo: 6}}}}}

  - name: S24 rapid_fire serves one attack a turn
    cast: {scout: {edges: [rapid_fire]}, thug: {}}
    steps:
      - {do: start}
      - {do: declare, by: scout, actions: 2}
      - {do: attack, by: scout, weapon: pistol, targets: [thug, thug], dice: {scout: d8=2/2 d6=2}}
      - {do: attack, by: scout, weapon: pistol, targets: [thug, thug], refused: true}

  - name: S24 improved_rapid_fire serves two attacks a turn, and never with a burst
    cast: {scout: {edges: [rapid_fire, improved_rapid_fire]}, thug: {}}
    steps:
      - {do: start}
      - {do: declare, by: scout, actions: 3}
      - {do: attack, by: scout, weapon: pistol, targets: [thug, thug], burst: true, refused: true}
      - {do: attack, by: scout, weapon: pistol, targets: [thug, thug, thug], refused: true}
      - {do: attack, by: scout, weapon: pistol, targets: [thug, thug], dice: {scout: d8=2/2 d6=2}}
      - {do: attack, by: scout, weapon: pistol, targets: [thug, thug], dice: {scout: d8=2/2 d6=2}}
      - {do: edit, who: scout, set: {weapons: [{id: pistol, kind: ranged, damage: 2d4}]}}
      - {do: attack, by: scout, weapon: pistol, targets: [thug, thug], refused: true}

  - name: S55 slugs lose the +2 and do 2d10, and both barrels add 4
    cast: {scout: {}, thug: {}}
    steps:
      - {do: start}
      - {do: attack, by: scout, weapon: pistol, target: thug, slugs: true, refused: true}
      - {do: attack, by: scout, weapon: coachgun, target: thug, slugs: true, needs: {scout: 4}, dice: {scout: d8=4 d6=2 d10=3/4}, expect: {thug: {has: shaken}}}
      - {do: undo}
      - {do: attack, by: scout, weapon: coachgun, target: thug, both_barrels: true, needs: {scout: 2}, dice: {scout: d8=3 d6=2/1/1/1},
         expect: {thug: {has: shaken}, scout: {weapons: {coachgun: {ammo: 0}}}}}

  - name: S59 a laser sight stops short of long range, and a scope lets Aim ignore 6
    cast:
      scout: {weapons: [{id: gun, kind: ranged, damage: 2d6, profile: standard, laser_sight: true, scope: true}]}
      thug: {zone: ship}
      boss: {zone: mast, cover: heavy}
    steps:
      - {do: start}
      - {do: attack, by: scout, weapon: gun, target: thug, needs: {scout: 5}, dice: {scout: d8=2 d6=2}}
      - {do: undo}
      - {do: aim, by: scout, target: boss}
      - {do: end_turn, by: scout}
      - {do: end_turn, by: thug}
      - {do: end_turn, by: boss}
      - {do: attack, by: scout, weapon: gun, target: boss, needs: {scout: 6}, dice: {scout: d8=2 d6=2}}

  - name: S59 Reload loads one shot at a time, and on the run it takes Agility
    cast: {scout: {weapons: [{id: gun, kind: ranged, damage: 2d6, shots: 3, ammo: 0, reload: 1}]}, thug: {}}
    steps:
      - {do: start}
      - {do: reload, by: scout, weapon: gun, expect: {scout: {weapons: {gun: {ammo: 1}}}}}
      - {do: undo}
      - {do: move, by: scout, to: ship, run: true}
      - {do: reload, by: scout, weapon: gun, needs: {scout: 6}, dice: {scout: d8=5 d6=2}, expect: {scout: {weapons: {gun: {ammo: 0}}}}}

  - name: S59 S60 improvisational_fighter and steady_hands lift their penalties
    cast: {scout: {}, thug: {}}
    steps:
      - {do: start}
      - {do: attack, by: scout, weapon: chair, target: thug, needs: {scout: 7}, dice: {scout: d8=2 d6=2}}
      - {do: undo}
      - {do: attack, by: scout, weapon: pistol, target: thug, unstable: true, needs: {scout: 6}, dice: {scout: d8=2 d6=2}}
      - {do: undo}
      - {do: edit, who: scout, set: {edges: [improvisational_fighter, steady_hands]}}
      - {do: attack, by: scout, weapon: chair, target: thug, needs: {scout: 5}, dice: {scout: d8=2 d6=2}}
      - {do: undo}
      - {do: attack, by: scout, weapon: pistol, target: thug, unstable: true, needs: {scout: 4}, dice: {scout: d8=2 d6=2}}

  - name: S59 S60 a stun weapon and a touch roll no damage
    cast: {scout: {weapons: [{id: prod, stun: true}]}, thug: {}}
    steps:
      - {do: start}
      - {do: attack, by: scout, weapon: prod, target: thug, dice: {scout: d8=5 d6=2, thug: d6=3}, expect: {thug: {has: stunned}}}
      - {do: undo}
      - {do: attack, by: scout, weapon: unarmed, target: thug, touch: true, needs: {scout: 3}, dice: {scout: d8=3 d6=2}, expect: {thug: {conditions: []}}}

  - name: S60 a nonlethal blow is -1 with an edge, and its victim comes to within six hours
    cast: {scout: {}, boss: {wounds: 3, conditions: [shaken]}}
    steps:
      - {do: start}
      - {do: attack, by: scout, weapon: pistol, target: boss, nonlethal: true, refused: true}
      - {do: attack, by: scout, weapon: sabre, target: boss, nonlethal: true, desperate: 4, needs: {scout: 2}, dice: {scout: d8=2 d6=2/5 d4=3},
         expect: {boss: {lacks: incapacitated}}}
      - {do: undo}
      - {do: attack, by: scout, weapon: cosh, target: boss, nonlethal: true, needs: {scout: 5}, dice: {scout: d8=5 d6=2/5 d4=3},
         expect: {boss: {has: unconscious, lacks: dying}}}
      - {do: end_fight}
      - {do: pass_time, minutes: 30, expect: {boss: {has: unconscious}}}
      - {do: pass_time, hours: 6, expect: {boss: {lacks: [unconscious, incapacitated], wounds: 3}}}

  - name: S61 a Knockout Blow is -2 at the head, and iron_jaw is +2
    cast: {scout: {}, boss: {toughness: 12}, jaw: {like: boss, edges: [iron_jaw]}}
    steps:
      - {do: start}
      - {do: attack, by: scout, weapon: pistol, target: boss, drop: true, called: head, needs: {boss: 6},
         dice: {scout: d8=4 d6=2 d4=2/2, boss: d10=5 d6=2}, expect: {boss: {has: unconscious, wounds: 0}}}
      - {do: undo}
      - {do: attack, by: scout, weapon: pistol, target: jaw, drop: true, needs: {jaw: 2},
         dice: {scout: d8=2 d6=2 d4=2/2, jaw: d10=2 d6=2}, expect: {jaw: {conditions: [shaken]}}}

  - name: S62 a called shot meets the armour of that part, and ballistic_armor takes 4 off a bullet
    cast:
      scout: {weapons: [{id: gun, kind: ranged, damage: 2d10, source: bullet}]}
      thug: {limb_armor: 0, head_armor: 4}
      boss: {edges: [ballistic_armor]}
    steps:
      - {do: start}
      - {do: attack, by: scout, weapon: gun, target: thug, called: limb, dice: {scout: d8=6 d6=2 d10=2/3}, expect: {thug: {has: shaken}}}
      - {do: undo}
      - {do: attack, by: scout, weapon: gun, target: thug, called: head, modifier: 2, dice: {scout: d8=6 d6=2 d10=2/2}, expect: {thug: {conditions: []}}}
      - {do: undo}
      - {do: attack, by: scout, weapon: gun, target: boss, dice: {scout: d8=4 d6=2 d10=5/5}, expect: {boss: {conditions: []}}}

  - name: S60 the helpless are finished off with an action and no roll
    cast: {scout: {}, thug: {}, boss: {conditions: [unconscious]}}
    steps:
      - {do: start}
      - {do: finish, by: scout, target: thug, refused: true}
      - {do: finish, by: scout, target: boss, expect: {boss: {has: dead}}}
      - {do: attack, by: scout, weapon: sabre, target: thug, refused: true}

  - name: S58 soldier rerolls Vigor against poison for free
    cast: {thug: {edges: [poison]}, scout: {edges: [soldier]}}
    steps:
      - {do: start}
      - {do: attack, by: thug, weapon: hook, target: scout, modifier: 2, answers: {scout: {free_reroll: yes}},
         dice: {thug: d6=4 d8=3 d4=2, scout: d8=2/5 d6=2/2}, expect: {scout: {conditions: [shaken]}}}
