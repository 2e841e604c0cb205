- name: a monster with two basic attacks picks one for an opportunity attack, a grant and by hand
  rules: [T15, T20, T106]
  creatures:
    ana: {at: [0, 0]}
    orc:
      side: foe
      kind: monster
      at: [1, 0]
      items:
        - {name: Bite, system: {basic: true, vs: ac, damage: "3"}}
        - {name: Tail, system: {basic: true, vs: ac, damage: "5"}}
        - {name: Lash, system: {form: personal, onUse: [grant]}}
        - {name: Maul, system: {vs: ac, damage: "9"}}
  steps:
    - {do: move, path: [[0, 1]], react: {orc: opportunity}, dice: {d20: [15]}, expect: {ana.hp: 37}}
    - {do: move, path: [[0, 0]], react: {orc: Tail}, dice: {d20: [15]}, expect: {ana.hp: 32}}
    - {do: use, by: orc, power: Lash, pick: {orc: [Tail]}, dice: {d20: [15]}, expect: {ana.hp: 27}}
    - {do: opportunity, by: orc, target: ana, power: Tail, dice: {d20: [15]}, expect: {ana.hp: 22}}
    - {do: opportunity, by: orc, target: ana, power: Maul, refused: NotBasic}

- name: a hero's power that can be a basic attack leaves it the plain one
  rules: [T20, T106]
  creatures:
    ana:
      at: [0, 0]
      items:
        - {name: Swipe, system: {basic: true, level: 1, vs: ac, damage: "3", when: [{kind: condition, condition: prone}]}}
        - {name: Again, system: {form: personal, onUse: [grant]}}
    orc: {side: foe, at: [1, 0]}
  steps:
    - {do: use, power: Again, dice: {d20: [15], d8: [6]}, expect: {orc.hp: 34}}
    - {do: use, power: plainMelee, targets: [orc], dice: {d20: [15], d8: [2]}, expect: {orc.hp: 32}}
    - {do: apply, to: orc, condition: prone}
    - {do: use, power: melee, targets: [orc], dice: {d20: [15]}, expect: {orc.hp: 29}}

- name: a bonus of the weapon's dice counts in an attack made with no weapon
  rules: [T35]
  creatures:
    ana:
      items:
        - {name: Spark, system: {vs: ac, damage: "2"}}
        - {type: feature, name: Edge, system: {rules: [{kind: bonus, on: damage, value: "1[W]"}]}}
    orc: {side: foe}
  steps:
    - {do: use, power: Spark, targets: [orc], dice: {d20: [15], d8: [5]}, expect: {orc.hp: 33}}

- name: a power that hurts with no roll is an attack
  rules: [T20, T104]
  creatures:
    ana:
      items:
        - {name: Squeeze, system: {damage: "4"}}
        - {name: Hush, system: {onUse: [{until: encounter, to: user, rules: [{kind: quality, is: cannotAttack}]}]}}
    orc:
      side: foe
      items:
        - {type: feature, name: Spines, system: {rules: [{kind: trigger, on: isAttacked, do: [{kind: damage, amount: 2, to: other}]}]}}
        - {name: Duck, system: {action: interrupt, form: personal, triggeredBy: {on: isAttacked}, onUse: [{kind: addToRoll, amount: -2}]}}
  steps:
    - {do: use, power: Squeeze, targets: [orc], expect: {orc.hp: 36, ana.hp: 38, asked: []}}
    - {do: use, power: Hush, targets: [orc]}
    - {do: use, power: Squeeze, targets: [orc], refused: Forbidden}
