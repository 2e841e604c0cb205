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

- name: a grant of any power offers a helpful one, a free one, and one that moves first
  rules: [T106]
  creatures:
    ana:
      at: [0, 0]
      items:
        - {name: Any, system: {form: personal, onUse: [{kind: grant, what: encounter}]}}
        - {name: Mend, system: {usage: encounter, affects: allies, when: [{kind: condition, condition: bloodied}], onUse: [heal]}}
        - {name: Brace, system: {usage: encounter, action: free, form: personal, onUse: [tempHp]}}
        - {name: Rush, system: {usage: encounter, before: [{kind: move, how: shift, squares: 2, to: user}], vs: ac, damage: "4"}}
    bo: {at: [0, 1], hp: 10}
    orc: {side: foe, at: [3, 0]}
  steps:
    - {do: use, power: Any, pick: {ana: [Mend]}, expect: {bo.hp: 15}}
    - {do: use, power: Any, pick: {ana: [Brace]}, expect: {ana.tempHp: 5}}
    - {do: use, power: Any, routes: {ana: [[1, 0], [2, 0]]}, dice: {d20: [15]}, expect: {orc.hp: 36}}

- name: all encounter powers come back whole, with the limit that they share
  rules: [T103]
  creatures:
    ana:
      items:
        - {name: Anew, system: {form: personal, onUse: [{kind: restore, what: encounter, amount: 30}]}}
        - {name: Twice, system: {usage: encounter, uses: 2, spent: 2, form: personal}}
        - {name: Boon, system: {usage: encounter, limit: {per: encounter, shared: Gift}, form: personal, onUse: [tempHp]}}
  steps:
    - {do: use, power: Boon}
    - {do: use, power: Anew}
    - {do: use, power: Twice}
    - {do: use, power: Twice}
    - {do: use, power: Boon}
    - {do: use, power: Boon, refused: true}

- name: a negated death save fails
  rules: [T45, T105]
  creatures:
    ana: {hp: 0}
    orc: {side: foe, items: [{type: feature, name: Doom, system: {rules: [{kind: trigger, on: saves, whose: enemy, do: [negate]}]}}]}
  steps:
    - {do: deathSave, by: ana, dice: {d20: [20]}, expect: {ana.deathFailures: 1, ana.hp: 0}}

- name: the attacks that were due to a target since killed go to the others
  rules: [T21]
  creatures:
    ana: {powers: {volley: {vs: ac, attacks: 3, damage: "4"}}}
    rat: {side: foe, kind: minion}
    orc: {side: foe}
  steps:
    - {do: use, power: volley, targets: [rat, orc], dice: {d20: [15, 15, 15]}, expect: {rat.dead: true, orc.hp: 32}}
