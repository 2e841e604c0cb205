- name: one that can't approach may go round or away, and can still be pulled
  rules: [T126]
  creatures:
    ana:
      at: [0, 0]
      items: [{name: Dread, system: {form: ranged, range: 9, onUse: [{until: encounter, rules: [{kind: quality, is: cannotApproach, when: [is]}]}]}}]
    orc: {side: foe, at: [3, 0], teleport: 5}
    bo: {at: [3, 4]}
  steps:
    - {do: use, power: Dread, targets: [orc]}
    - {do: move, by: orc, path: [[2, 0]], refused: Approach}
    - {do: move, by: orc, mode: teleport, path: [[1, 1]], refused: Approach}
    - {do: move, by: orc, path: [[3, 1], [3, 2]], expect: {orc.at: [3, 2]}}
    - {do: pull, target: orc, path: [[2, 1]], expect: {orc.at: [2, 1]}}

- name: a move can have to end within some squares, or go straight
  rules: [T106]
  creatures: &runners
    ana:
      at: [0, 0]
      items:
        - {name: Close, system: {form: ranged, range: 9, onUse: [{kind: move, how: shift, squares: 3, beside: target, within: 3, to: user}]}}
        - {name: Dash, system: {form: personal, onUse: [{kind: move, how: shift, squares: 3, straight: true}]}}
    orc: {side: foe, at: [5, 0]}
  steps:
    - {do: use, power: Close, targets: [orc], routes: {ana: [[1, 0], [2, 0]]}, expect: {ana.at: [2, 0]}}
    - {do: use, power: Dash, routes: {ana: [[3, 1], [4, 2]]}, expect: {ana.at: [4, 2]}}
    - {do: use, power: Dash, routes: {ana: [[4, 3], [5, 4]]}, refused: Straight}

- name: a move that would end too far off is objected to
  rules: [T106]
  creatures: *runners
  steps:
    - {do: use, power: Close, targets: [orc], routes: {ana: [[1, 0]]}, refused: EndWithin}

- name: what happens along a push is about the one who is pushed
  rules: [T107]
  creatures:
    ana:
      at: [0, 0]
      items: [{name: Bowl, system: {onUse: [{kind: move, how: push, squares: 3, along: [{kind: damage, amount: 2, to: {kind: near, of: target, side: enemies, within: 1}}]}]}}]
    orc: {side: foe, at: [1, 0]}
    imp: {side: foe, at: [3, 1]}
    rat: {side: foe, at: [0, 2]}
    bat: {side: foe, at: [0, 1]}
  steps:
    - {do: use, power: Bowl, targets: [orc], routes: {orc: [[2, 0], [3, 0], [4, 0]]}, expect: {imp.hp: 38, bat.hp: 38, rat.hp: 40, orc.hp: 40}}

- name: a melee power whose opening move makes its attack on the way makes no other
  rules: [T107]
  creatures:
    ana:
      at: [0, 0]
      items:
        - name: Run Past
          system:
            vs: ac
            damage: "3"
            before: [{kind: move, how: shift, squares: 4, to: user, along: [{kind: group, to: {kind: near, side: enemies, within: 1}, do: [{kind: grant, what: again, against: target}]}]}]
            onUse: [{kind: tempHp, amount: hits, to: user}]
        - {name: Swoop, system: {vs: ac, damage: "5", before: [{kind: move, how: shift, squares: 4, to: user, during: [{kind: grant, what: again}]}]}}
    orc: {side: foe, at: [2, 1]}
    imp: {side: foe, at: [5, 1]}
  steps:
    - {do: use, power: Run Past, routes: {ana: [[1, 0], [2, 0], [3, 0], [4, 0]]}, dice: {d20: [15, 15]}, expect: {orc.hp: 37, imp.hp: 37, ana.tempHp: 2}}
    - {do: use, power: Swoop, routes: {ana: [[[3, 0]], [[4, 0]]]}, dice: {d20: [15]}, expect: {orc.hp: 32, imp.hp: 37, ana.at: [4, 0]}}

- name: a power that is a charge runs up, adds 1, and goes as far as its rules and traits say
  rules: [T87]
  creatures:
    ana:
      at: [0, 0]
      speed: 2
      items:
        - {name: Gore, system: {charge: true, vs: ac, damage: "7", rules: [{kind: bonus, on: speed, value: 1, when: [{kind: attack, is: charge}]}]}}
        - {name: Poke, system: {vs: ac}}
        - {type: feature, name: Eager, system: {rules: [{kind: bonus, on: speed, value: 1, when: [{kind: attack, is: charge}]}]}}
    orc: {side: foe, at: [5, 0]}
    imp: {side: foe, at: [9, 9]}
  steps:
    - {do: start, order: [ana, orc, imp], expect: {ana.speed: 2}}
    - {do: charge, target: orc, path: &run [[1, 0], [2, 0], [3, 0], [4, 0]], refused: TooFar}
    - {do: charge, power: Poke, target: orc, path: *run, refused: NotBasic}
    - {do: use, power: Gore, targets: [imp], refused: Charge}
    - {do: charge, power: Gore, target: orc, path: *run, dice: {d20: [9]}, expect: &gored {orc.hp: 33, orc.attackTotal: 10, ana.at: [4, 0]}}
    - {do: undo}
    - {do: use, power: Gore, targets: [orc], routes: {ana: *run}, dice: {d20: [9]}, expect: *gored}
    - {do: action, cost: standard, refused: Action}

- name: a charge power is a charge when it is granted or triggered
  rules: [T87, T106]
  creatures:
    ana:
      at: [0, 0]
      items:
        - {name: Gore, system: {charge: true, vs: ac, damage: "7"}}
        - {name: Rage, system: {form: personal, onUse: [{kind: grant, what: power, name: Gore}]}}
        - {name: Retort, system: {charge: true, action: reaction, triggeredBy: {on: isDamaged}, vs: ac, damage: "1"}}
    orc: {side: foe, at: [3, 0], items: [{name: Spit, system: {form: ranged, range: 9, damage: "1"}}]}
  steps:
    - {do: use, power: Rage, routes: &way {ana: [[1, 0], [2, 0]]}, dice: {d20: [9]}, expect: {orc.hp: 33}}
    - {do: undo}
    - {do: use, by: orc, power: Spit, targets: [ana], react: {ana: Retort}, routes: *way, dice: {d20: [9]}, expect: {orc.hp: 39, ana.at: [2, 0]}}

- name: a charge whose run-up is declined makes no attack, even on one who is in reach
  rules: [T87]
  creatures:
    ana: {at: [0, 0], items: [{name: Gore, system: {charge: true, vs: ac, damage: "7"}}]}
    orc: {side: foe, at: [1, 0]}
  steps:
    - {do: use, power: Gore, targets: [orc], expect: {orc.attackTotal: null}}
