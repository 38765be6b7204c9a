# Savage Worlds: the Edges of fighting, luck, Tests and leadership. README.md gives the format.
game: savage

# dock - mill - ford, and dock ~ bog (~ is Difficult)
map:
  zones: [{id: dock, name: Dock}, {id: mill, name: Mill}, {id: ford, name: Ford}, {id: bog, name: Bog}]
  links: [{between: [dock, mill]}, {between: [mill, ford]}, {between: [dock, bog], kind: difficult}]

sheets:
  ada:
    {side: heroes, zone: dock, parry: 6, toughness: 6,
     traits: {smarts: d8, strength: d10, vigor: d8, athletics: d8, fighting: d8, taunt: d8, persuasion: d8, battle: d8, notice: d8},
     weapons: [{id: mace, damage: str+d4}, {id: flask, kind: thrown, damage: 2d4, evade: true}]}
  bo: {side: heroes, zone: dock, parry: 5, toughness: 5, traits: {vigor: d8, fighting: d8, notice: d8}}
  page: {side: heroes, wild_card: false, zone: dock, parry: 4, toughness: 5, traits: {spirit: d6, strength: d4, fighting: d6, notice: d6}}
  thug:
    {side: foes, zone: dock, parry: 4, toughness: 8, open_numbers: true,
     traits: {agility: d4, smarts: d10, spirit: d10, strength: d12, athletics: d6, fighting: d6, taunt: d6},
     weapons: [{id: cosh, damage: str}]}
  seer: {side: heroes, zone: dock, power_points: 10, traits: {smarts: d8, faith: d8}, powers: [{id: healing}, {id: fear}]}
  runner: {side: heroes, traits: {athletics: d8}}

cases:
  - name: brawler gives bare hands a d4, bruiser a d6, and martial_artist steps that up
    cast: {ada: {edges: [brawler]}, thug: {}}
    steps:
      - {do: start}
      - {do: attack, by: ada, weapon: unarmed, target: thug, dice: {ada: d8=5 d6=2 d10=5 d4=3}, expect: {thug: {has: shaken}}}
      - {do: undo}
      - {do: edit, who: ada, set: {edges: [brawler, bruiser]}}
      - {do: attack, by: ada, weapon: unarmed, target: thug, dice: {ada: d8=5 d6=2/3 d10=5}}
      - {do: undo}
      - {do: edit, who: ada, set: {edges: [bruiser, martial_artist]}}
      - {do: attack, by: ada, weapon: unarmed, target: thug, needs: {ada: 3}, dice: {ada: d8=5/3 d6=2 d10=5}}

  - name: martial_warrior is +2 and a d6
    cast: {ada: {edges: [martial_warrior]}, thug: {}}
    steps:
      - {do: start}
      - {do: attack, by: ada, weapon: unarmed, target: thug, needs: {ada: 2}, dice: {ada: d8=3 d6=2/3 d10=5}}

  - name: trademark_weapon is for its weapon, the improved one inherits that, and with none named it is a chip
    cast: {ada: {edges: [trademark_weapon mace]}, thug: {}}
    steps:
      - {do: start}
      - {do: attack, by: ada, weapon: mace, target: thug, needs: {ada: 3}, dice: {ada: d8=2 d6=2}}
      - {do: undo}
      - {do: edit, who: ada, set: {edges: [trademark_weapon mace, improved_trademark_weapon]}}
      - {do: attack, by: ada, weapon: mace, target: thug, needs: {ada: 2}, dice: {ada: d8=2 d6=2 d10=2 d4=2}}
      - {do: undo}
      - {do: attack, by: ada, weapon: unarmed, target: thug, needs: {ada: 4}, dice: {ada: d8=2 d6=2}}
      - {do: undo}
      - {do: edit, who: ada, set: {edges: [trademark_weapon]}}
      - {do: attack, by: ada, weapon: mace, target: thug, use: [trademark_weapon], needs: {ada: 3}, dice: {ada: d8=2 d6=2}}

  - name: weapon_master and master_of_arms have larger raise dice
    cast: {ada: {edges: [weapon_master]}, thug: {}}
    steps:
      - {do: start}
      - {do: attack, by: ada, weapon: mace, target: thug, dice: {ada: d8=9/2 d6=2 d10=2 d4=2}}
      - {do: undo}
      - {do: edit, who: ada, set: {edges: [weapon_master, master_of_arms]}}
      - {do: attack, by: ada, weapon: mace, target: thug, dice: {ada: d8=9 d6=2 d10=2/2 d4=2}}

  - name: giant_killer adds a d6 by the difference in Size, and champion 2 when it is used
    cast: {ada: {edges: [giant_killer, champion], size: -1}, thug: {size: 2}}
    steps:
      - {do: start}
      - {do: attack, by: ada, weapon: mace, target: thug, dice: {ada: d8=5 d6=2/2 d10=2 d4=2}, expect: {thug: {conditions: []}}}
      - {do: undo}
      - {do: attack, by: ada, weapon: mace, target: thug, use: [champion], dice: {ada: d8=5 d6=2/2 d10=2 d4=2}, expect: {thug: {has: shaken}}}

  - name: chi rerolls a Critical Failure, or adds a d6, but only one of them a fight
    cast: {ada: {edges: [chi]}, thug: {}}
    steps:
      - {do: start}
      - {do: declare, by: ada, actions: 2}
      - {do: attack, by: ada, weapon: mace, target: thug, answers: {ada: {free_reroll: yes}}, dice: {ada: d8=1/6 d6=1/2 d10=2 d4=2}}
      - {do: attack, by: ada, weapon: unarmed, target: thug, use: [chi], dice: {ada: d8=6 d6=2 d10=2}}
      - {do: undo}
      - {do: undo}
      - {do: attack, by: ada, weapon: unarmed, target: thug, use: [chi], dice: {ada: d8=6 d6=2/5 d10=3}, expect: {thug: {has: shaken}}}
      - {do: attack, by: ada, weapon: mace, target: thug, dice: {ada: d8=2 d6=2}, never_asked: free_reroll}

  - name: chi makes a foe reroll a hit, and the worse roll stands
    cast: {thug: {}, ada: {edges: [chi]}}
    steps:
      - {do: start}
      - {do: attack, by: thug, weapon: cosh, target: ada, answers: {ada: {force_reroll: yes}}, dice: {thug: d6=7/3}}

  - name: berserk may be given in to, makes attacks wild, and is ended by Smarts at -2 once a turn
    cast: {ada: {edges: [berserk]}, thug: {}}
    steps:
      - {do: start}
      - {do: damage, target: ada, amount: 6, answers: {ada: {berserk: rage}}, expect: {ada: {conditions: [shaken, berserk]}}}
      - {do: damage, target: ada, amount: 7, expect: {ada: {wounds: 0}}}
      - {do: unshake, by: ada}
      - {do: attack, by: ada, weapon: mace, target: thug, needs: {ada: 2}, dice: {ada: d8=2 d6=2 d12=3 d4=3}, expect: {thug: {has: shaken}}}
      - {do: calm_down, by: ada, needs: {ada: 6}, dice: {ada: d8=5 d6=2}, expect: {ada: {has: berserk}}}
      - {do: calm_down, by: ada, refused: true}
      - {do: undo}
      - {do: calm_down, by: ada, dice: {ada: d8=6 d6=2}, expect: {ada: {lacks: berserk}}}

  - name: berserk is not set off by a Test, and ends with the fight
    cast: {thug: {}, ada: {edges: [berserk]}}
    steps:
      - {do: start}
      - {do: test, by: thug, target: ada, trait: taunt, effect: distracted, dice: {thug: d6=9, ada: d8=2 d6=2}, never_asked: berserk,
         expect: {ada: {has: shaken}}}
      - {do: damage, target: ada, amount: 6, needs: {ada: 7}, dice: {ada: d8=6 d6=2}, expect: {ada: {has: berserk}}}
      - {do: end_fight, expect: {ada: {conditions: []}}}

  - name: a berserk's Critical Failure hits someone else in the melee
    cast: {page: {}, ada: {edges: [berserk], conditions: [berserk]}, thug: {parry: 8}}
    steps:
      - {do: start}
      - {do: engage, by: page, target: thug}
      - {do: end_turn}
      - {do: attack, by: ada, weapon: mace, target: thug, dice: {ada: d8=1 d6=1 d12=3 d4=2}, expect: {page: {has: shaken}}}

  - name: improved_dodge evades at +2, and combat_acrobat is no help against The Drop or in heavy armor
    cast: {ada: {}, thug: {edges: [improved_dodge, combat_acrobat]}}
    steps:
      - {do: start}
      - {do: area, by: ada, weapon: flask, zone: dock, targets: [thug], needs: {thug: 2}, dice: {ada: d8=6 d6=2, thug: d4=2}}
      - {do: undo}
      - {do: attack, by: ada, weapon: flask, target: thug, needs: {ada: 7}, dice: {ada: d8=2 d6=2}}
      - {do: undo}
      - {do: attack, by: ada, weapon: mace, target: thug, drop: true, needs: {ada: 0}, dice: {ada: d8=2 d6=2 d10=2 d4=1}}
      - {do: undo}
      - {do: edit, who: thug, set: {traits: {strength: d4}, armor_min_strength: d8, parry: 4}}
      - {do: attack, by: ada, weapon: mace, target: thug, needs: {ada: 4}, dice: {ada: d8=2 d6=2}}

  - name: improved_sweep spares a friend whom sweep strikes, and no Frenzy follows either
    cast: {ada: {edges: [sweep, frenzy]}, thug: {}, page: {}}
    steps:
      - {do: start}
      - {do: engage, by: ada, target: page}
      - {do: attack, by: ada, actions: 2, weapon: mace, target: thug, sweep: true, dice: {ada: d8=9 d6=2 d10=2/3 d4=2/2}, expect: {page: {has: shaken}}}
      - {do: attack, by: ada, weapon: mace, targets: [thug, thug], refused: true}
      - {do: undo}
      - {do: edit, who: ada, set: {edges: [improved_sweep]}}
      - {do: attack, by: ada, weapon: mace, target: thug, sweep: true, dice: {ada: d8=7 d6=2 d10=2 d4=2}, expect: {page: {conditions: []}}}

  - name: harder_to_kill lives on an even die, and tougher_than_nails stands with five Wounds
    cast: {ada: {edges: [harder_to_kill, tougher_than_nails]}}
    steps:
      - {do: damage, target: ada, amount: 26, expect: {ada: {wounds: 5, lacks: incapacitated}}}
      - {do: damage, target: ada, amount: 10, needs: {ada: 4}, dice: {ada: d8=1 d6=1/4}, expect: {ada: {has: unconscious, lacks: dead}}}
      - {do: undo}
      - {do: damage, target: ada, amount: 10, dice: {ada: d8=1 d6=1/3}, expect: {ada: {has: dead}}}

  - name: luck and great_luck come back each game night, and common_bond gives a Benny away
    cast: {ada: {edges: [luck, common_bond], bennies: 0}, bo: {edges: [great_luck], bennies: 0}}
    steps:
      - {do: give_benny, by: ada, target: bo, refused: true}
      - {do: new_night, expect: {ada: {bennies: 4}, bo: {bennies: 5}}}
      - {do: give_benny, by: ada, target: bo, expect: {ada: {bennies: 3}, bo: {bennies: 6}}}
      - {do: give_benny, by: bo, target: ada, refused: true}

  - name: beast_bond pays for those who act on the card
    cast: {ada: {edges: [beast_bond]}, bo: {}, page: {follows: ada, conditions: [shaken]}, page2: {like: page, follows: bo, conditions: [shaken]}}
    steps:
      - {do: unshake, by: page2, refused: true}
      - {do: unshake, by: page, expect: {ada: {bennies: 2}, page: {conditions: []}}}

  - name: master has a d10 Wild Die, ace ignores 2, and healer is +2
    cast: {ada: {edges: [master notice, ace, healer], wounds: 3}}
    steps:
      - {do: roll, by: ada, trait: notice, dice: {ada: d8=2 d10=7}}
      - {do: roll, by: ada, trait: piloting, needs: {ada: 7}, dice: {ada: d4=2 d6=2}}
      - {do: roll, by: ada, trait: healing, needs: {ada: 7}, dice: {ada: d4=2 d6=2}}

  - name: liquid_courage lasts an hour from a drink, and then tires for four
    cast: {ada: {edges: [liquid_courage], wounds: 1}, bo: {}}
    steps:
      - {do: drink, by: bo, refused: true}
      - {do: drink, by: ada}
      - {do: roll, by: ada, trait: vigor, needs: {ada: 4}, dice: {ada: d10=4 d6=2}}
      - {do: roll, by: ada, trait: notice, needs: {ada: 5}, dice: {ada: d8=5 d6=2}}
      - {do: damage, target: ada, amount: 6, expect: {ada: {conditions: []}}}
      - {do: pass_time, minutes: 59, expect: {ada: {fatigue: 0}}}
      - {do: pass_time, minutes: 1, expect: {ada: {fatigue: 1}}}
      - {do: pass_time, hours: 3, expect: {ada: {fatigue: 1}}}
      - {do: pass_time, hours: 1, expect: {ada: {fatigue: 0}}}

  - name: brave is +2 against Fear, and -2 on its table
    cast: {ada: {edges: [brave]}}
    steps:
      - {do: fear, targets: [ada], kind: nausea, needs: {ada: 2}, dice: {ada: d6=2/2}, expect: {ada: {conditions: []}}}
      - {do: fear, targets: [ada], kind: terror, dice: {ada: d6=1/1}, answers: {ada: {table: 6}}, expect: {ada: {conditions: [distracted]}}}  # +2 for the Critical Failure

  - name: healer is +2 on a power that heals
    cast: {seer: {edges: [healer]}, bo: {wounds: 1}}
    steps:
      - {do: cast, by: seer, power: healing, targets: [bo], needs: {seer: 2}, dice: {seer: d8=2 d6=2}, expect: {bo: {wounds: 0}}}

  - name: iron_will is +2 against a power, and not on top of brave
    cast: {seer: {}, thug: {edges: [iron_will]}, thug2: {like: thug, edges: [iron_will, brave]}}
    steps:
      - {do: start}
      - {do: cast, by: seer, power: fear, targets: [thug], needs: {thug: 2}, dice: {seer: d8=5 d6=2, thug: d10=2}}
      - {do: undo}
      - {do: cast, by: seer, power: fear, targets: [thug2], needs: {thug2: 2}, dice: {seer: d8=5 d6=2, thug2: d10=2}}

  - name: fast_healer has two rolls in six days
    cast: {ada: {edges: [fast_healer], wounds: 2}}
    steps:
      - {do: rest, who: ada, days: 6, needs: {ada: 4}, dice: {ada: d8=4/3 d6=2/2}, expect: {ada: {wounds: 0}}}

  - name: acrobat rerolls a grapple, and other Athletics only when it is used
    cast: {ada: {edges: [acrobat]}, thug: {}}
    steps:
      - {do: start}
      - {do: grapple, by: ada, target: thug, answers: {ada: {free_reroll: yes}}, dice: {ada: d8=2/5 d6=2/2, thug: d6=3}, expect: {thug: {has: entangled}}}
      - {do: roll, by: ada, trait: athletics, dice: {ada: d8=2 d6=2}, never_asked: free_reroll}
      - {do: roll, by: ada, trait: athletics, use: [acrobat], answers: {ada: {free_reroll: yes}}, dice: {ada: d8=2/2 d6=2/2}}

  - name: free_runner walks a Difficult link, and climbs at +2
    cast: {ada: {edges: [free_runner]}, thug: {zone: ford}}
    steps:
      - {do: start}
      - {do: move, by: ada, to: bog, expect: {ada: {zone: bog}}}
      - {do: roll, by: ada, trait: athletics, use: [free_runner], needs: {ada: 2}, dice: {ada: d8=2 d6=2}}

  - name: fleet_footed runs with a d8
    options: {mode: exact}
    map: null
    cast: {runner: {edges: [fleet_footed]}}
    steps:
      - {do: start}
      - {do: declare, by: runner, run: true, dice: {runner: d8=8}}
      - {do: move, by: runner, inches: 14}

  - name: danger_sense is +2 against an ambush, and a raise is Hold
    cast: {thug: {}, ada: {edges: [danger_sense]}, bo: {}}
    steps:
      - {do: start, ambushers: [thug], needs: {ada: 2}, dice: {ada: d8=6 d6=2, bo: d8=9 d6=2}, expect: {ada: {has: holding}, bo: {conditions: []}}}

  - name: humiliate, charismatic, reliable and killer_instinct each reroll their own rolls for nothing
    cast: {ada: {edges: [humiliate, charismatic]}, bo: {edges: [reliable, killer_instinct]}, thug: {}}
    steps:
      - {do: roll, by: ada, trait: taunt, answers: {ada: {free_reroll: yes}}, dice: {ada: d8=2/3 d6=2/2}, offered: {ada: {free_reroll: no yes}}}
      - {do: roll, by: ada, trait: persuasion, answers: {ada: {free_reroll: yes}}, dice: {ada: d8=2/5 d6=2/2}, expect: {ada: {bennies: 3}}}
      - {do: roll, by: bo, trait: notice, dice: {bo: d8=2 d6=2}, never_asked: free_reroll}
      - {do: support, by: bo, target: ada, trait: notice, answers: {bo: {free_reroll: yes}}, dice: {bo: d8=2/5 d6=2/2}}
      - {do: start}
      - {do: end_turn}
      - {do: test, by: bo, target: thug, trait: fighting, effect: distracted, answers: {bo: {free_reroll: yes}},
         dice: {bo: d8=4/7 d6=2/2, thug: d4=5}, expect: {thug: {has: distracted}}}

  - name: feint is resisted by Smarts when it is used, and brute resists Athletics with Strength
    cast: {ada: {edges: [feint]}, thug: {edges: [brute]}}
    steps:
      - {do: start}
      - {do: test, by: ada, target: thug, trait: fighting, effect: distracted, dice: {ada: d8=5 d6=2, thug: d4=2}}
      - {do: undo}
      - {do: test, by: ada, target: thug, trait: fighting, effect: distracted, use: [feint], dice: {ada: d8=5 d6=2, thug: d10=2}}
      - {do: undo}
      - {do: test, by: ada, target: thug, trait: athletics, effect: distracted, dice: {ada: d8=5 d6=2, thug: d12=2}}

  - name: strong_willed and iron_will do not add up, and retort answers a raise
    cast: {ada: {}, thug: {edges: [strong_willed, retort]}, thug2: {like: thug, edges: [strong_willed, iron_will]}}
    steps:
      - {do: start}
      - {do: test, by: ada, target: thug, trait: taunt, effect: vulnerable, dice: {ada: d8=5 d6=2, thug: d10=7}, expect: {ada: {has: distracted}}}
      - {do: undo}
      - {do: test, by: ada, target: thug2, trait: taunt, effect: vulnerable, dice: {ada: d8=5 d6=2, thug2: d10=3}, expect: {thug2: {conditions: []}}}
      - {do: undo}
      - {do: test, by: ada, target: thug2, trait: taunt, effect: vulnerable, dice: {ada: d8=5 d6=2, thug2: d10=2}, expect: {thug2: {has: vulnerable}}}

  - name: bolster ends the condition that is chosen
    cast: {ada: {edges: [bolster]}, bo: {conditions: [distracted, vulnerable]}, thug: {}}
    steps:
      - {do: start}
      - {do: test, by: ada, target: thug, trait: taunt, effect: distracted, answers: {ada: {bolster: bo vulnerable}},
         dice: {ada: d8=5 d6=2, thug: d10=4}, expect: {bo: {conditions: [distracted]}}}

  - name: provoke is -2 against the others, until a Joker
    cast: {ada: {edges: [provoke]}, thug: {}, bo: {}}
    steps:
      - {do: start}
      - {do: test, by: ada, target: thug, trait: taunt, effect: vulnerable, dice: {ada: d8=7 d6=2, thug: d10=3}}
      - {do: end_turn, needs: {thug: 4}, dice: {thug: d10=4}}
      - {do: attack, by: thug, weapon: cosh, target: ada, needs: {thug: 6}, dice: {thug: d6=2}}
      - {do: undo}
      - {do: attack, by: thug, weapon: cosh, target: bo, needs: {thug: 5}, dice: {thug: d6=2}}  # Parry 5, less 2 for bare hands
      - {do: end_turn}
      - {do: end_turn, cards: {ada: 2C, thug: 9C, bo: RJ}, expect: {thug: {provoked_by: null}}}

  - name: rabble_rouser tests several with one roll, as a limited action
    cast: {ada: {edges: [rabble_rouser]}, thug: {}, thug2: {like: thug}, thug3: {like: thug, zone: mill}}
    steps:
      - {do: start}
      - {do: test, by: ada, target: thug, others: [thug2], trait: fighting, effect: distracted, refused: true}
      - {do: test, by: ada, target: thug, others: [thug3], trait: taunt, effect: distracted, refused: true}
      - {do: test, by: ada, actions: 2, target: thug, others: [thug2], trait: taunt, effect: distracted,
         dice: {ada: d8=7 d6=2, thug: d10=5, thug2: d10=4}, expect: {thug: {conditions: []}, thug2: {conditions: [distracted]}}}
      - {do: test, by: ada, target: thug, others: [thug2], trait: taunt, effect: distracted, refused: true}

  - name: work_the_room has a die for a second ally, and work_the_crowd for a third
    cast: {ada: {edges: [work_the_room]}, bo: {}, page: {}, page2: {like: page}}
    steps:
      - {do: support, by: ada, target: bo, others: [page], trait: notice, refused: true}
      - {do: support, by: ada, target: bo, others: [page, page2], trait: persuasion, refused: true}
      - {do: support, by: ada, target: bo, others: [page], trait: persuasion, dice: {ada: d8=9/2 d6=4}, expect: {bo: {support: 2}, page: {support: 1}}}
      - {do: edit, who: ada, set: {edges: [work_the_crowd]}}
      - {do: support, by: ada, target: bo, others: [page, page2], trait: persuasion, dice: {ada: d8=2/3/5 d6=2}, expect: {page2: {support: 1}}}

  - name: fervor and hold_the_line reach as far as command_presence, and Wild Cards with natural_leader
    cast: {page: {zone: mill}, ada: {edges: [fervor, hold_the_line, command_presence]}, bo: {}, page2: {like: page, zone: ford},
           thug: {zone: mill, toughness: 4}}
    steps:
      - {do: start}
      - {do: attack, by: page, weapon: unarmed, target: thug, dice: {page: d6=4 d4=3}, expect: {thug: {has: shaken}}}
      - {do: damage, target: page, amount: 5, expect: {page: {conditions: []}}}
      - {do: damage, target: page2, amount: 5, expect: {page2: {has: shaken}}}
      - {do: damage, target: bo, amount: 5, expect: {bo: {has: shaken}}}
      - {do: undo}
      - {do: edit, who: ada, set: {edges: [hold_the_line, natural_leader]}}
      - {do: damage, target: bo, amount: 5, expect: {bo: {conditions: []}}}
      - {do: edit, who: ada, set: {conditions: [incapacitated]}}
      - {do: damage, target: bo, amount: 5, expect: {bo: {has: shaken}}}

  - name: inspire supports the next roll of one trait, for the Extras in range
    cast: {ada: {edges: [inspire]}, bo: {}, page: {}, page2: {like: page, zone: mill}}
    steps:
      - {do: inspire, by: bo, trait: notice, refused: true}
      - {do: inspire, by: ada, trait: notice, dice: {ada: d8=9 d6=2}}
      - {do: roll, by: page, trait: spirit, needs: {page: 4}, dice: {page: d6=4}}
      - {do: roll, by: page, trait: notice, needs: {page: 2}, dice: {page: d6=4}}
      - {do: roll, by: page, trait: notice, needs: {page: 4}, dice: {page: d6=4}}
      - {do: roll, by: page2, trait: notice, needs: {page2: 4}, dice: {page2: d6=4}}
      - {do: roll, by: bo, trait: notice, needs: {bo: 4}, dice: {bo: d8=4 d6=2}}

  - name: tactician's card replaces the worst by default, and master_tactician may keep one back
    cast: {ada: {edges: [tactician]}, page: {}, page2: {like: page}, thug: {}}
    steps:
      - {do: start, cards: {ada: 9C KC, page: 7C, page2: 3C, thug: 8C}, expect: {ada: {card: 9C}, page: {card: 7C}, page2: {card: KC}, turn: page2}}
      - {do: undo}
      - {do: edit, who: ada, set: {edges: [master_tactician]}}
      - {do: start, cards: {ada: 9C KC 2C, page: 7C, page2: 3C, thug: 8C}, answers: {ada: {spare_card: page}},
         expect: {page: {card: KC}, page2: {card: 3C}}}
