- name: initiative changes at once, unless that would cost or give a turn in this round
  rules: [T125]
  creatures:
    ana: {items: [{name: Hasten, system: {action: free, onUse: [{kind: initiative, amount: 6}]}}]}
    bo: {}
    cy: {}
    orc: {side: foe}
  steps:
    - {do: start, dice: {d20: [18, 14, 5, 10]}, expect: {order: [ana, bo, orc, cy]}}
    - {do: use, power: Hasten, targets: [cy], expect: {cy.initiative: 11, order: [ana, bo, cy, orc]}}
    - {do: use, power: Hasten, targets: [bo], expect: {bo.initiative: 14}}
    - {do: next, expect: {turn: bo}}
    - {do: next, times: 3, expect: {round: 2, turn: bo, bo.initiative: 20, order: [bo, ana, cy, orc]}}

- name: an ally acts right after the user, even one who has acted
  rules: [T125]
  creatures:
    bo: {}
    ana: {items: [{name: Now, system: {action: free, affects: allies, onUse: [{kind: initiative, next: true}]}}]}
    orc: {side: foe}
  steps:
    - {do: start, order: [bo, ana, orc]}
    - {do: action, cost: standard}
    - {do: next}
    - {do: use, power: Now, targets: [ana], expect: {order: [bo, ana, orc]}}
    - {do: use, power: Now, targets: [bo], expect: {order: [ana, bo, orc], turn: ana}}
    - {do: next, expect: {turn: bo}}
    - {do: action, cost: standard}
    - {do: next, expect: {turn: orc, round: 1}}

- name: a variant takes its own action, even when the power's is gone
  rules: [T116]
  creatures:
    ana: {items: [{name: Bolt, system: {damage: "5", variants: [{label: Quick, action: minor, damage: "1"}]}}]}
    orc: {side: foe}
  steps:
    - {do: start, order: [ana, orc]}
    - &quick {do: use, power: Bolt, targets: [orc], pick: {ana: [Quick]}}
    - {do: use, power: Bolt, targets: [orc], pick: {ana: [Bolt]}, expect: {orc.hp: 34}}
    - {do: use, power: Bolt, targets: [orc], expect: {orc.hp: 33}}
    - {do: use, power: Bolt, targets: [orc], refused: Action}

- name: an action given to an ally is taken at once, and only once
  rules: [T106]
  creatures:
    ana: {at: [0, 0], items: [{name: Go, system: {affects: allies, onUse: [{kind: restore, what: move, to: target}]}}]}
    bo: {at: [1, 0]}
  steps:
    - {do: start, order: [ana, bo]}
    - {do: use, power: Go, targets: [bo]}
    - {do: move, by: bo, path: [[2, 0]], expect: {bo.at: [2, 0]}}
    - {do: move, by: bo, path: [[3, 0]], refused: Turn}

- name: a grant can be of a daily power, and only of a power and a target that pass its tests
  rules: [T106]
  creatures:
    ana:
      items:
        - name: Order
          system: {affects: allies, onUse: [{kind: grant, to: target, what: daily, only: [{kind: keyword, tag: fire}, {kind: condition, condition: bloodied}]}]}
    bo:
      items:
        - {name: Spark, system: {keywords: fire, damage: "1"}}
        - {name: Ice, system: {usage: daily, damage: "2"}}
        - {name: Blaze, system: {usage: daily, keywords: fire, damage: "9"}}
    orc: {side: foe}
    imp: {side: foe, hp: 21}
  steps:
    - {do: use, power: Order, targets: [bo], expect: {asked: []}}
    - {do: damage, to: imp, amount: 1}
    - {do: use, power: Order, targets: [bo], react: {bo: Order}, expect: {orc.hp: 40, imp.hp: 11}}

- name: a repeated attack can be repeated from a grant's hit, and doesn't repeat itself
  rules: [T106]
  creatures:
    ana:
      items: [{name: Frenzy, system: {vs: ac, damage: "1", onHit: [{kind: grant, what: again, against: target, onHit: [{kind: grant, what: again, against: target}]}]}}]
    orc: {side: foe}
  steps:
    - {do: use, power: Frenzy, targets: [orc], dice: {d20: [15, 15, 15]}, expect: {orc.hp: 37}}

- name: sustaining can cost a second action, and attack some of those in the zone
  rules: [T110, T112]
  creatures:
    ana:
      at: [0, 0]
      items:
        - name: Tempest
          system:
            action: free
            form: area
            size: 1
            range: 10
            onUse:
              - kind: zone
                until: sustainStandard
                upkeepCost: [{of: move}]
                sustain: [{kind: attack, form: area, to: {kind: inZone, when: [{kind: not, of: [{kind: tag, tag: air}]}]}, vs: ac, damage: 1d6}]
    orc: {side: foe, at: [5, 0]}
    imp: {side: foe, at: [5, 1]}
    gust: {side: foe, at: [6, 1], tags: [air]}
  steps:
    - {do: start, order: [ana, orc, imp, gust]}
    - {do: use, power: Tempest, square: [5, 0]}
    - {do: next, times: 4}
    - {do: action, cost: move}
    - {do: sustain, power: Tempest, refused: Action}
    - {do: undo}
    - {do: sustain, power: Tempest, dice: {d20: [15, 15], d6: [3]}, expect: {orc.hp: 37, imp.hp: 37, gust.hp: 40}}
    - {do: action, cost: move, refused: Action}

- name: a daily power that an effect gives is fresh with each new effect
  rules: [T103, T109]
  creatures:
    ana:
      items: [{name: Form, system: {form: personal, onUse: [{until: encounter, rules: [{kind: power, name: Roar, power: {usage: daily, damage: "3"}}]}]}}]
    orc: {side: foe}
  steps:
    - {do: use, power: Form}
    - {do: use, power: Roar, targets: [orc]}
    - {do: use, power: Roar, targets: [orc], refused: daily}
    - {do: use, power: Form}
    - {do: use, power: Roar, targets: [orc], expect: {orc.hp: 34}}

- name: a grant can cost its taker an immediate action, and is not offered without one
  rules: [T106]
  creatures:
    ana: {items: [{name: Cue, system: {action: free, affects: allies, onUse: [{kind: grant, to: target, paid: interrupt}]}}]}
    bo: {}
    orc: {side: foe}
  steps:
    - {do: start, order: [ana, bo, orc]}
    - {do: use, power: Cue, targets: [bo], expect: {asked: [bo]}}
    - {do: use, power: Cue, targets: [bo], react: {bo: Cue}, dice: {d20: [15], d8: [3]}, expect: {orc.hp: 37}}
    - {do: use, power: Cue, targets: [bo], expect: {asked: []}}

- name: learning a creature's numbers changes nothing
  rules: [T127]
  creatures:
    ana: {items: [{name: Study, system: {onUse: [{kind: reveal, of: [defenses, attacks, resistances, powers]}]}}]}
    orc: {side: foe, resist: {fire: 5}}
  steps:
    - {do: use, power: Study, targets: [orc], expect: {orc.hp: 40, asked: []}}
