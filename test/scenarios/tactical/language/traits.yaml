- name: formulas reach a defense, and the sharpest enemy's passive Perception
  rules: [T102]
  creatures:
    ana: {defenses: {will: 17}, items: [{name: Read, system: {onUse: [{kind: damage, amount: will-target.ac}, {kind: tempHp, amount: notice, to: user}]}}]}
    bo: {abilities: {wis: 30}}
    orc: {side: foe, defenses: {ac: 12}}
    imp: {side: foe, abilities: {wis: 16}}
    rat: {side: foe, kind: monster, hp: 0, abilities: {wis: 30}}
  steps:
    - {do: use, power: Read, targets: [orc], expect: {orc.hp: 35, ana.tempHp: 13}}

- name: one that hides its wounds is bloodied to its own rules, and not to its enemies'
  rules: [T114]
  creatures:
    ana:
      items:
        - type: feature
          name: Scent
          system:
            rules:
              - {kind: bonus, on: attack, value: 2, when: [{kind: condition, condition: bloodied}]}
              - {kind: trigger, on: isBloodied, whose: enemy, do: [{kind: tempHp, amount: 5, to: user}]}
    orc:
      side: foe
      items: [{type: feature, name: Stoic, system: {rules: [{kind: quality, is: hidesWounds}, {kind: bonus, on: ac, value: 1, when: [{kind: condition, who: user, condition: bloodied}]}]}}]
  steps:
    - {do: damage, to: orc, amount: 20, expect: {ana.tempHp: 0, orc.ac: 11}}
    - {do: use, power: melee, targets: [orc], dice: {d20: [2]}, expect: {orc.attackTotal: 2}}

- name: a move ends once, where it ends, however many legs it has
  rules: [T104]
  creatures:
    ana:
      at: [0, 0]
      items:
        - {name: Hop, system: {form: personal, onUse: [{kind: move, how: shift, squares: 3, during: [{kind: tempHp, amount: 1}]}]}}
        - {type: feature, name: Stomp, system: {rules: [{kind: trigger, on: moveEnds, do: [{kind: damage, amount: 1, to: {kind: near, within: 1}}]}]}}
    orc: {side: foe, at: [2, 1]}
  steps:
    - {do: move, path: [[1, 0], [2, 0], [3, 0], [4, 0]], expect: {orc.hp: 40}}
    - {do: slide, by: orc, target: ana, path: [[3, 0]], expect: {orc.hp: 39}}
    - {do: use, power: Hop, routes: {ana: [[[2, 0]], [[1, 0]]]}, expect: {orc.hp: 38}}
    - {do: use, power: Hop, expect: {orc.hp: 38}}

- name: a suppressed condition takes what it implies along, and is back afterwards
  rules: [T114]
  creatures:
    ana: {items: [{type: feature, name: Rage, system: {rules: [{kind: suppress, conditions: [restrained], when: [{kind: condition, who: user, condition: bloodied}]}]}}]}
  steps:
    - {do: apply, to: ana, condition: [restrained, slowed]}
    - {do: damage, to: ana, amount: 20, expect: {ana.conditions: [slowed]}}
    - {do: heal, to: ana, amount: 5, expect: {ana.conditions: [slowed, restrained, immobilized]}}

- name: a weapon that is picked, or all that is held, is let go
  rules: [T115]
  creatures:
    ana:
      items:
        - {name: Disarm, system: {onUse: [drop]}}
        - {name: Scare, system: {onUse: [{kind: drop, all: true}]}}
        - {name: Pommel, system: {damage: "1", when: [{kind: weapon, tag: a una mano}]}}
        - {type: weapon, name: Maul, system: {properties: [twoHanded]}}
    orc:
      side: foe
      items:
        - {type: weapon, name: Axe}
        - {type: weapon, name: Knife}
        - {name: Pommel, system: {damage: "1", when: [{kind: weapon, tag: one-handed}]}}
  steps:
    - {do: use, power: Pommel, targets: [orc], refused: Unmet}
    - {do: use, by: orc, power: Pommel, targets: [ana], expect: {ana.hp: 39}}
    - {do: use, power: Disarm, targets: [orc], pick: {ana: [Knife]}, expect: {orc.hands: [Axe, null]}}
    - {do: undo}
    - {do: use, power: Scare, targets: [orc], expect: {orc.hands: [null, null]}}

- name: ongoing damage adds up to its cap, and a cure ends every condition but dying
  rules: [T38, T110]
  creatures:
    ana:
      items:
        - {name: Gash, system: {onUse: [{rules: [{kind: ongoing, value: 5, adds: true, most: 8}]}]}}
        - {name: Cure, system: {onUse: [{kind: end, all: true}]}}
    bo: {hp: 0}
    orc: {side: foe}
  steps:
    - &gash {do: use, power: Gash, targets: [orc]}
    - *gash
    - {do: use, power: Gash, targets: [orc], expect: {orc.ongoing: {physical: 8}}}
    - {do: apply, to: orc, condition: [dazed, slowed], bonus: 2, on: ac}
    - {do: use, power: Cure, targets: [orc], expect: {orc.ongoing: {physical: 8}, orc.conditions: [], orc.ac: 12}}
    - {do: use, power: Cure, targets: [bo], expect: {bo.conditions: [dying, unconscious, helpless, prone]}}

- name: a helpful answer that isn't for its owner goes to an ally
  rules: [T108]
  creatures:
    ana:
      items:
        - name: Martyr
          system: {action: free, affects: allies, triggeredBy: {on: isHit}, when: [{kind: not, of: [is]}], onUse: [{kind: tempHp, amount: 5}]}
    bo: {}
    orc: {side: foe}
  steps:
    - {do: use, by: orc, power: melee, targets: [ana], react: {ana: Martyr}, dice: {d20: [15], d8: [1]}, expect: {bo.tempHp: 5, ana.tempHp: 0}}

- name: the tests of a first variant keep the plain power from being repeated
  rules: [T116]
  creatures:
    ana:
      items:
        - name: Arts
          system:
            damage: "1"
            variants:
              - {label: Jab, when: [{kind: not, of: [{kind: state, who: user, name: jab}]}]}
              - {label: Kick, damage: "5", when: [{kind: not, of: [{kind: state, who: user, name: kick}]}], onUse: [{state: kick, until: encounter, to: user}]}
            onUse: [{state: jab, until: encounter, to: user}]
    orc: {side: foe}
  steps:
    - {do: use, power: Arts, targets: [orc], expect: {orc.hp: 39}}
    - {do: use, power: Arts, targets: [orc], expect: {orc.hp: 34}}
    - {do: use, power: Arts, targets: [orc], refused: Unmet}

- name: what is done on sustaining counts its own hits
  rules: [T110]
  creatures:
    ana:
      items:
        - name: Blade
          system:
            onUse:
              - until: sustainMinor
                state: cut
                sustain: [{kind: attack, form: melee, vs: ac}, {kind: group, if: [{kind: compare, value: hits, is: atMost, than: 0}], do: [end]}]
    orc: {side: foe}
  steps:
    - {do: use, power: Blade, targets: [orc]}
    - {do: sustain, power: Blade, dice: {d20: [15]}, expect: {orc.states: [cut]}}
    - {do: sustain, power: Blade, dice: {d20: [2]}, expect: {orc.states: []}}
