- name: a power's passives count its earlier rolls and hits
  rules: [T102]
  creatures:
    ana:
      items:
        - name: Flurry
          system:
            vs: ac
            attacks: 3
            damage: "1"
            rules: [{kind: bonus, on: attack, value: attacks}, {kind: bonus, on: damage, value: 10, when: [{kind: compare, value: hits, is: exactly, than: 1}]}]
        - name: Volley
          system: {form: personal, onUse: [{kind: grant, times: 2, rules: [{kind: bonus, on: attack, value: 3*hits}]}, {kind: tempHp, amount: attacks, to: user}]}
    orc: {side: foe}
  steps:
    - {do: use, power: Flurry, targets: [orc], dice: {d20: [15, 2, 8]}, expect: {orc.attackTotal: 10, orc.hp: 28}}
    - {do: use, power: Volley, dice: {d20: [15, 2], d8: [1]}, expect: {orc.attackTotal: 5, ana.tempHp: 2}}

- name: what a use or a trigger has inflicted is what was taken
  rules: [T102]
  creatures:
    ana:
      hp: 10
      items:
        - {name: Drain, system: {vs: ac, damage: "9", onHit: [{kind: heal, amount: inflicted, to: user}]}}
        - {type: feature, name: Thorns, system: {rules: [{kind: trigger, on: isMissed, do: [{kind: damage, amount: 6}, {kind: tempHp, amount: inflicted, to: user}]}]}}
    orc: {side: foe, resist: {all: 4}}
  steps:
    - {do: use, power: Drain, targets: [orc], dice: {d20: [15]}, expect: {ana.hp: 15}}
    - {do: use, by: orc, power: melee, targets: [ana], dice: {d20: [2]}, expect: {ana.tempHp: 2}}

- name: the die's face and the number of targets reach passives, triggers and requirements
  rules: [T102]
  creatures:
    ana:
      at: [0, 0]
      items:
        - name: Fan
          system:
            vs: ac
            maxTargets: 3
            damage: "1"
            when: [{kind: compare, value: targets, than: 2}]
            rules: [{kind: bonus, on: attack, value: -targets}, {kind: bonus, on: damage, value: 5, when: [{kind: compare, value: natural, than: 18}]}]
        - {type: feature, name: Luck, system: {rules: [{kind: trigger, on: misses, when: [{kind: compare, value: natural, is: atMost, than: 3}], do: [{kind: tempHp, amount: natural, to: user}]}]}}
    orc: {side: foe, at: [1, 0]}
    imp: {side: foe, at: [1, 1]}
  steps:
    - {do: use, power: Fan, targets: [orc], refused: Unmet}
    - {do: use, power: Fan, targets: [orc, imp], dice: {d20: [18, 17]}, expect: {orc.hp: 34, imp.hp: 39, imp.attackTotal: 15}}
    - {do: use, power: Fan, targets: [orc, imp], dice: {d20: [4, 3]}, expect: {ana.tempHp: 3}}

- name: one that can't attack several is objected to, for an area too
  rules: [T102, T114]
  creatures:
    ana:
      at: [0, 0]
      items:
        - {type: feature, name: Fixation, system: {rules: [{kind: quality, is: cannotAttack, when: [{kind: compare, value: targets, than: 2}]}]}}
        - {name: Fan, system: {vs: ac, maxTargets: 2}}
        - {name: Nova, system: {vs: ac, form: burst, size: 1}}
    orc: {side: foe, at: [1, 0]}
    imp: {side: foe, at: [1, 1]}
  steps:
    - {do: use, power: Fan, targets: [orc, imp], refused: Forbidden}
    - {do: use, power: Nova, refused: Forbidden}
    - {do: use, power: Fan, targets: [orc], dice: {d20: [5]}, expect: {orc.attackTotal: 5}}

- name: grabs are counted, and an interrupt can leave just one hit point
  rules: [T102, T105]
  creatures:
    ana:
      hp: 6
      items:
        - type: feature
          name: Hardy
          system:
            rules:
              - {kind: bonus, on: ac, value: 2*grabs}
              - {kind: trigger, on: isDamaged, when: [{kind: compare, value: amount, than: hp}], do: [{kind: reduceDamage, amount: amount-hp+1}]}
    orc: {side: foe}
  steps:
    - {do: grab, target: orc, dice: {d20: [15]}, expect: {ana.ac: 12}}
    - {do: damage, to: ana, amount: 2, expect: {ana.hp: 4}}
    - {do: damage, to: ana, amount: 30, expect: {ana.hp: 1}}

- name: the rest of a move is what this use has not travelled
  rules: [T102]
  creatures:
    ana:
      at: [0, 0]
      items: [{name: Dart, system: {vs: ac, before: [{kind: move, how: shift, squares: 3, to: user}], onUse: [{kind: move, how: shift, squares: 3-travelled, to: user}]}}]
    orc: {side: foe, at: [3, 0]}
  steps:
    - {do: use, power: Dart, routes: {ana: [[[1, 0], [2, 0]], [[1, 0]]]}, dice: {d20: [2]}, expect: {ana.at: [1, 0]}}
    - {do: use, power: Dart, routes: {ana: [[[2, 0], [2, 1], [3, 1]], [[4, 1]]]}, dice: {d20: [2]}, expect: {ana.at: [3, 1]}}

- name: piercing takes from each resistance, and never adds damage
  rules: [T37, T114]
  creatures:
    ana:
      items:
        - {type: feature, name: Heat, system: {rules: [{kind: bonus, on: piercing, value: 5, when: [{kind: damageType, type: fire}]}]}}
        - {name: Flame, system: {damage: "12", damageTypes: [fire]}}
        - {name: Frost, system: {damage: "12", damageTypes: [cold], rules: [{kind: bonus, on: piercing, value: 1}]}}
    orc: {side: foe, resist: {fire: 10, cold: 10}}
    imp: {side: foe, resist: {all: 3}}
  steps:
    - {do: use, power: Flame, targets: [orc], expect: {orc.hp: 33}}
    - {do: use, power: Frost, targets: [orc], expect: {orc.hp: 30}}
    - {do: use, power: Flame, targets: [imp], expect: {imp.hp: 28}}

- name: a curse takes away immunities, combat advantage and half of all healing
  rules: [T114]
  creatures:
    ana:
      items: [{name: Curse, system: {onUse: [{until: encounter, rules: [{kind: quality, is: noImmunity}, {kind: quality, is: noAdvantage}, {kind: quality, is: healsHalf}]}]}}]
    orc: {side: foe, immune: [fire], items: [{type: feature, name: Tireless, system: {rules: [{kind: immune, conditions: [slowed]}]}}]}
  steps:
    - {do: damage, to: orc, amount: 10, type: fire, expect: {orc.hp: 40}}
    - {do: apply, to: ana, grantsAdvantage: true}
    - {do: use, by: orc, power: melee, targets: [ana], dice: {d20: [2]}, expect: {ana.attackTotal: 4}}
    - {do: use, power: Curse, targets: [orc]}
    - {do: damage, to: orc, amount: 10, type: fire, expect: {orc.hp: 30}}
    - {do: apply, to: orc, condition: slowed, expect: {orc.conditions: [slowed]}}
    - {do: heal, to: orc, amount: 5, expect: {orc.hp: 32}}
    - {do: use, by: orc, power: melee, targets: [ana], dice: {d20: [2]}, expect: {ana.attackTotal: 2}}

- name: a range is doubled by a power's own rule or by a trait, and a reach is not
  rules: [T114]
  creatures:
    ana:
      at: [0, 0]
      items:
        - {name: Far, system: {form: ranged, range: 2, longRange: 4, vs: ac, rules: [{kind: quality, is: doubleRange}]}}
        - {name: Near, system: {form: ranged, range: 3, vs: ac}}
        - {name: Lob, system: {form: ranged, range: 3, minRange: 3, vs: ac}}
        - {type: feature, name: Arc, system: {rules: [{kind: quality, is: doubleRange, when: [{kind: any, of: [{kind: power, name: Lob}, {kind: attack, is: melee}]}]}]}}
    rat: {side: foe, at: [0, 2]}
    orc: {side: foe, at: [4, 0]}
    imp: {side: foe, at: [8, 8]}
  steps:
    - {do: use, power: Far, targets: [orc], dice: {d20: [5]}, expect: {orc.attackTotal: 5}}
    - {do: use, power: Far, targets: [imp], dice: {d20: [5]}, expect: {imp.attackTotal: 3}}
    - {do: use, power: Near, targets: [orc], refused: Range}
    - {do: use, power: Lob, targets: [orc], dice: {d20: [6]}, expect: {orc.attackTotal: 6}}
    - {do: use, power: Lob, targets: [rat], refused: TooClose}
    - {do: use, power: melee, targets: [rat], refused: Range}

- name: an area of two attacks rolls each for each target, with its own damage
  rules: [T107]
  creatures:
    ana: {at: [0, 0], items: [{name: Storm, system: {form: area, size: 1, range: 9, minRange: 3, vs: ac, attacks: 2, damage: 1d6}}]}
    orc: {side: foe, at: [3, 0]}
    imp: {side: foe, at: [3, 1]}
  steps:
    - {do: use, power: Storm, square: [2, 0], refused: TooClose}
    - {do: use, power: Storm, square: [3, 0], dice: {d20: [15, 15, 2, 15], d6: [1, 4]}, expect: {orc.hp: 35, imp.hp: 36}}

- name: a bare die and a random choice take no modifier and ask nobody
  rules: [T116]
  creatures:
    ana:
      saveBonus: 5
      items:
        - {name: Gamble, system: {form: personal, onUse: [{kind: check, die: 6, needs: 4, passed: [{kind: tempHp, amount: 1}], failed: [{kind: damage, amount: 1}]}]}}
        - {name: Chaos, system: {onUse: [{kind: choose, random: true, options: [{do: [{kind: damage, amount: 1}]}, {do: [{kind: damage, amount: 2}]}, {do: []}]}]}}
        - {name: Ray, system: {damage: "3", variants: [{label: Hot}, {label: Cold, damage: "7"}]}}
        - {name: Eyes, system: {form: personal, onUse: [{kind: grant, what: power, name: Ray, random: true}]}}
        - {name: Punch, system: {damage: "1[W]", hand: none}}
    orc: {side: foe}
  steps:
    - {do: use, power: Gamble, dice: {d6: [3]}, expect: {ana.hp: 39}}
    - {do: use, power: Gamble, dice: {d6: [4]}, expect: {ana.tempHp: 1}}
    - {do: use, power: Chaos, targets: [orc], dice: {d3: [2]}, expect: {orc.hp: 38}}
    - {do: use, power: Eyes, dice: {d2: [2]}, expect: {orc.hp: 31}}
    - {do: use, power: Punch, targets: [orc], dice: {d4: [1]}, expect: {orc.hp: 30}}
