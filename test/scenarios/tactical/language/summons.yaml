- name: a summon with no turns of its own shares its summoner's, and can be dismissed while it can't act
  rules: [T12, T14, T113]
  creatures:
    ana:
      at: [0, 0]
      items:
        - name: Call
          system:
            form: personal
            action: move
            onUse:
              - kind: summon
                creature: wolf
                rules:
                  - {kind: trigger, on: turnEnds, do: [{kind: tempHp, amount: 1, to: user}]}
                  - {kind: power, name: Dismiss, power: {action: none, cost: [{of: minor}], form: personal, onUse: [end]}}
    orc: {side: foe, at: [2, 0]}
    wolf: {kind: monster, reserve: true, items: [{name: Howl, system: {onUse: [{conditions: [slowed], until: sourceTurnEnd}]}}]}
  steps:
    - {do: start, order: [orc, ana]}
    - {do: next}
    - {do: use, power: Call, pick: {ana: [[1, 0]]}}
    - {do: use, by: wolf#1, power: Howl, targets: [orc]}
    - {do: apply, to: wolf#1, condition: stunned, ongoing: 5, until: save}
    - {do: next, dice: {d20: [3]}, expect: {orc.conditions: [slowed], ana.tempHp: 1}}
    - {do: next, expect: {wolf#1.hp: 35}}
    - {do: next, dice: {d20: [15]}, expect: {orc.conditions: [], wolf#1.conditions: []}}
    - {do: apply, to: wolf#1, condition: stunned}
    - {do: use, by: wolf#1, power: Dismiss, refused: Turn}
    - {do: next}
    - {do: use, by: wolf#1, power: Dismiss}

- name: a summon spends its summoner's surges, takes the actions that it is given, and answers a fall entered by hand
  rules: [T43, T106, T113]
  creatures: &party
    ana:
      at: [0, 0]
      items:
        - {name: Call, system: {form: personal, onUse: [{kind: summon, creature: wolf, borrows: true, hp: 20}]}}
        - {name: Tend, system: {action: free, affects: allies, onUse: [surge, {kind: restore, what: standard, to: target}]}}
    orc: {side: foe, at: [2, 0]}
    wolf:
      kind: monster
      reserve: true
      items: [{name: Burst, system: {action: reaction, form: personal, triggeredBy: {on: isDropped}, onUse: [{kind: damage, amount: 3, to: {kind: near, side: enemies}}]}}]
  steps:
    - &start {do: start, order: [ana, orc]}
    - &call {do: use, power: Call, pick: {ana: [[1, 0]]}}
    - {do: damage, to: wolf#1, amount: 10}
    - {do: use, power: Tend, targets: [wolf#1], expect: {wolf#1.hp: 15, ana.surges: 5}}
    - {do: surge, by: wolf#1, expect: {wolf#1.hp: 20, ana.surges: 4}}
    - {do: use, by: wolf#1, power: melee, targets: [orc], dice: {d20: [2]}}
    - {do: damage, to: wolf#1, amount: 20, react: {wolf#1: Burst}, expect: {orc.hp: 37}}

- name: a dead summoner's summon goes on suffering when that turn would have come
  rules: [T17, T113]
  creatures: *party
  steps:
    - *start
    - *call
    - {do: next}
    - {do: apply, to: wolf#1, ongoing: 4}
    - {do: damage, to: ana, amount: 99}
    - {do: next, expect: {turn: orc, wolf#1.hp: 16}}
