- name: a kill has its attack's facts, and a hero who only drops is not killed
  rules: [T104]
  creatures:
    ana:
      items:
        - {type: feature, name: Reaper, system: {rules: [{kind: trigger, on: kills, when: [{kind: attack, is: melee}, {kind: tag, tag: undead}], do: [{kind: tempHp, amount: 5, to: user}]}]}}
    elf: {side: foe, hp: 1, tags: [undead]}
    rat: {side: foe, kind: monster, hp: 1}
    orc: {side: foe, kind: monster, hp: 1, tags: [undead]}
  steps:
    - {do: use, power: melee, targets: [elf], dice: {d20: [15], d8: [2]}, expect: {ana.tempHp: 0}}
    - {do: use, power: melee, targets: [rat], dice: {d20: [15], d8: [2]}, expect: {ana.tempHp: 0}}
    - {do: use, power: melee, targets: [orc], dice: {d20: [15], d8: [2]}, expect: {ana.tempHp: 5}}

- name: the dead hear their own death and fall, once, even with an immediate action
  rules: [T104]
  creatures:
    ana: {at: [0, 0]}
    orc:
      side: foe
      kind: monster
      at: [1, 0]
      hp: 1
      items:
        - type: feature
          name: Burst
          system:
            rules:
              - {kind: trigger, on: dies, do: [{kind: damage, amount: 5, to: near}]}
              - {kind: trigger, on: isDropped, do: [{kind: damage, amount: 2, to: other}]}
        - {name: Last Bite, system: {action: reaction, triggeredBy: {on: dies}, vs: ac, damage: "1"}}
  steps:
    - {do: start, order: [ana, orc]}
    - {do: use, power: melee, targets: [orc], react: {orc: Last Bite}, dice: {d20: [15, 15], d8: [2]}, expect: {ana.hp: 32}}
    - {do: damage, to: orc, amount: 3, expect: {ana.hp: 32}}

- name: a third failed death save, a coup de grâce and a deadly condition are deaths too
  rules: [T45, T86, T104]
  creatures:
    ana:
      items:
        - {type: feature, name: Mourner, system: {rules: [{kind: trigger, on: dies, whose: anyone, do: [{kind: heal, amount: 1, to: user}]}]}}
        - {name: Doom, system: {onUse: [{conditions: [dead], until: removed}]}}
        - {name: Finish, system: {vs: ac, damage: "21"}}
      hp: 10
    bo: {hp: 0}
    elf: {side: foe}
    orc: {side: foe}
  steps:
    - {do: deathSave, by: bo, dice: {d20: [2]}}
    - {do: deathSave, by: bo, dice: {d20: [2]}, expect: {ana.hp: 10}}
    - {do: deathSave, by: bo, dice: {d20: [2]}, expect: {ana.hp: 11}}
    - {do: use, power: Doom, targets: [elf], expect: {ana.hp: 12}}
    - {do: apply, to: orc, condition: helpless}
    - {do: coup, target: orc, power: Finish, expect: {orc.hp: 19, orc.dead: true, ana.hp: 13}}

- name: a milestone is each hero's own event
  rules: [T19]
  creatures:
    ana: {items: [{type: feature, name: Resolve, system: {rules: [{kind: trigger, on: milestone, do: [{kind: tempHp, amount: 3, to: user}]}]}}]}
    bo: {}
  steps:
    - {do: start, order: [ana, bo]}
    - {do: end, expect: {ana.tempHp: 0}}
    - {do: start, order: [ana, bo]}
    - {do: end, expect: {ana.tempHp: 3, bo.tempHp: 0}}

- name: a monster that stays up fights on, and dies by its foe's hand when that ends
  rules: [T124]
  creatures:
    ana: {items: [{type: feature, name: Reaper, system: {rules: [{kind: trigger, on: kills, do: [{kind: tempHp, amount: 5, to: user}]}]}}]}
    orc:
      side: foe
      kind: monster
      hp: 1
      items:
        - type: feature
          name: Fury
          system: {rules: [{kind: trigger, on: isDropped, do: [{to: user, until: targetTurnEnd, rules: [{kind: quality, is: staysUp}]}]}]}
  steps:
    - {do: start, order: [ana, orc]}
    - {do: use, power: melee, targets: [orc], dice: {d20: [15], d8: [5]}, expect: {orc.hp: -4, orc.dead: false, orc.conditions: [], ana.tempHp: 0}}
    - {do: next, expect: {turn: orc}}
    - {do: use, power: melee, targets: [ana], dice: {d20: [15], d8: [2]}, expect: {ana.hp: 38}}
    - {do: next, expect: {orc.dead: true, ana.tempHp: 5}}
    - {do: undo, expect: {orc.dead: false}}

- name: a hero that stays up makes no death saves, falls when it ends, and still dies of too much damage
  rules: [T124]
  creatures:
    ana: &tough {hp: 5, items: [{name: Defy, system: {action: free, form: personal, onUse: [{until: targetTurnStart, rules: [{kind: quality, is: staysUp}]}]}}]}
    bo: *tough
  steps:
    - {do: start, order: [ana, bo]}
    - {do: use, power: Defy}
    - {do: damage, to: ana, amount: 10, expect: {ana.conditions: []}}
    - {do: next}
    - {do: use, power: Defy}
    - {do: damage, to: bo, amount: 25, expect: {bo.dead: true}}
    - {do: next, expect: {ana.conditions: [dying, unconscious, helpless, prone]}}

- name: staying up can come from an aura, and hang on the damage
  rules: [T124]
  creatures:
    ana: {at: [0, 5]}
    elf:
      side: foe
      at: [0, 0]
      items: [{type: feature, name: Undying, system: {rules: [{kind: aura, affects: allies, rules: [{kind: quality, is: staysUp, when: [{kind: not, of: [{kind: damageType, type: radiant}]}]}]}]}}]
    orc: {side: foe, kind: monster, at: [1, 0]}
    imp: {side: foe, kind: monster, at: [0, 1]}
  steps:
    - {do: damage, to: orc, amount: 40, expect: {orc.dead: false}}
    - {do: damage, to: imp, amount: 40, type: radiant, expect: {imp.dead: true}}
    - {do: move, by: orc, path: [[2, 0]], expect: {orc.dead: true, imp.dead: true}}

- name: what comes of a death appears in its space, and outlasts its summoner
  rules: [T113]
  creatures:
    ana: {at: [0, 0]}
    ooze:
      side: foe
      kind: monster
      at: [4, 4]
      items:
        - type: feature
          name: Split
          system: {rules: [{kind: trigger, on: dies, do: [&split {kind: summon, creature: blob, at: user, until: removed, ownTurns: true}, *split]}]}
    blob: {side: foe, kind: monster, reserve: true}
  steps:
    - {do: start, order: [ana, ooze]}
    - {do: damage, to: ooze, amount: 40, expect: {blob#1.at: [4, 4], blob#2.at: [4, 3]}}
    - {do: next, times: 3, expect: {turn: ana, blob#1.hp: 40}}
    - {do: end, expect: {blob#2.hp: 40}}

- name: one that feeds on deaths is not brought back by its own
  rules: [T104]
  creatures:
    ana: {}
    fiend:
      side: foe
      kind: monster
      hp: 10
      items: [{type: feature, name: Feed, system: {rules: [{kind: trigger, on: dies, whose: anyone, do: [{kind: heal, amount: 5, to: user}]}]}}]
  steps:
    - {do: damage, to: ana, amount: 70, expect: {fiend.hp: 15}}
    - {do: damage, to: fiend, amount: 15, expect: {fiend.dead: true}}

- name: the model for a summoning hears nothing itself
  rules: [T104]
  creatures:
    ana: {at: [0, 0]}
    orc: {side: foe, kind: monster, at: [1, 0]}
    wraith:
      side: foe
      kind: monster
      reserve: true
      items: [{type: feature, name: Feed, system: {rules: [{kind: trigger, on: dies, whose: anyone, do: [{kind: tempHp, amount: 5, to: user}]}]}}]
  steps:
    - {do: start, order: [ana, orc]}
    - {do: damage, to: orc, amount: 70, expect: {wraith.tempHp: 0}}

- name: what a state does goes on after its maker's death
  rules: [T104]
  creatures:
    ana: {}
    witch:
      side: foe
      kind: monster
      items:
        - name: Hex
          system:
            onUse: [{state: hexed, until: encounter}]
            rules: [{kind: trigger, on: isHealed, whose: anyone, when: [{kind: state, who: triggerer, name: hexed}], do: [{conditions: [slowed], until: save, to: triggerer}]}]
  steps:
    - {do: use, by: witch, power: Hex, targets: [ana]}
    - {do: damage, to: witch, amount: 40, expect: {witch.dead: true}}
    - {do: damage, to: ana, amount: 10}
    - {do: heal, to: ana, amount: 5, expect: {ana.conditions: [slowed]}}
