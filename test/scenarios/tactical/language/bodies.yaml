- name: a creature grows where there is room, reaches farther, and shrinks back
  rules: [T123]
  map: {blocked: [[3, 2]]}
  creatures:
    ana: {at: [2, 2], items: [{name: Grow, system: {action: minor, form: personal, onUse: [{until: targetTurnStart, rules: [{kind: size, value: 2}]}]}}]}
    orc: {side: foe, at: [0, 2]}
  steps:
    - {do: start, order: [ana, orc]}
    - {do: use, power: melee, targets: [orc], refused: Range}
    - &grow {do: use, power: Grow, expect: {ana.size: 2, ana.at: [1, 2]}}
    - {do: undo, expect: {ana.size: 1, ana.at: [2, 2]}}
    - *grow
    - {do: use, power: melee, targets: [orc], dice: {d20: [2]}}
    - {do: next, times: 2, expect: {ana.size: 1, ana.at: [1, 2]}}

- name: with no room it grows only once there is some, and the latest size counts
  rules: [T123]
  map: {blocked: [[1, 2], [2, 1]]}
  creatures:
    ana:
      at: [2, 2]
      items:
        - {name: Grow, system: {form: personal, onUse: [{until: removed, rules: [{kind: size, value: 2}]}]}}
        - {name: Shrink, system: {form: personal, onUse: [{until: removed, state: small, rules: [{kind: size, value: 1}]}]}}
        - {name: Revert, system: {form: personal, onUse: [{kind: end, name: small}]}}
    orc: {side: foe, at: [3, 3]}
  steps:
    - {do: use, power: Grow, expect: {ana.size: 1}}
    - {do: slide, target: orc, path: [[4, 4]], expect: {ana.size: 2, ana.at: [2, 2]}}
    - {do: use, power: Shrink, expect: {ana.size: 1}}
    - {do: use, power: Revert, expect: {ana.size: 2}}

- name: a form has its own land speed, and off the map its size still counts
  rules: [T114, T123]
  creatures:
    ana:
      items:
        - name: Bear
          system: {form: personal, onUse: [{until: encounter, rules: [{kind: speed, mode: walk, value: 4}, {kind: size, value: 2}, {kind: bonus, on: speed, value: 1}]}]}
  steps:
    - {do: use, power: Bear, expect: {ana.speed: 5, ana.size: 2}}
    - {do: apply, to: ana, condition: slowed, expect: {ana.speed: 2}}

- name: a summon can borrow its summoner's numbers, share a square, provoke, and vanish as it drops
  rules: [T113]
  creatures:
    ana:
      at: [0, 0]
      level: 4
      defenses: {ac: 19}
      items:
        - name: Call
          system:
            form: personal
            provokes: true
            onUse:
              - {kind: summon, creature: wolf, shares: true, borrows: true, hp: surgeValue, rules: [{kind: trigger, on: isDropped, do: [{kind: restore, what: surge, amount: -1}]}]}
        - {name: Count, system: {action: free, form: personal, onUse: [{kind: tempHp, amount: 1, when: [{kind: not, of: [{kind: near, side: allies, within: 9, condition: dead}]}]}]}}
    orc: {side: foe, at: [1, 0]}
    wolf: {kind: monster, reserve: true}
  steps:
    - {do: start, order: [ana, orc]}
    - {do: use, power: Call, pick: {ana: [[1, 0]]}, expect: {asked: [orc], wolf#1.at: [1, 0], wolf#1.hp: 10, wolf#1.maxHp: 10, wolf#1.ac: 19}}
    - {do: damage, to: wolf#1, amount: 10, expect: {ana.surges: 5}}
    - {do: use, power: Count, expect: {ana.tempHp: 1}}

- name: a rule hides only one who has somewhere to hide
  rules: [T117]
  creatures:
    ana: {at: [0, 0], items: [{name: Fade, system: {form: personal, onUse: [hide]}}]}
    orc: {side: foe, at: [3, 0]}
  steps:
    - {do: use, power: Fade, expect: {ana.hiding: false}}
    - {do: apply, to: ana, concealment: light}
    - {do: use, power: Fade, dice: {d20: [15]}, expect: {ana.hiding: true, ana.checkTotal: 15}}
