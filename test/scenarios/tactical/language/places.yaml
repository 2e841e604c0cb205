- name: one who leaves an area by an interrupt is left out of it
  rules: [T16, T105]
  creatures:
    orc: {side: foe, at: [0, 0], items: [{name: Sweep, system: {form: burst, vs: ac, damage: "4"}}]}
    ana:
      at: [1, 0]
      items: [{name: Blink, system: {action: interrupt, form: personal, triggeredBy: {on: isAttacked}, onUse: [{kind: move, how: teleport, squares: 2, to: user}]}}]
    bo: {at: [0, 1]}
  steps:
    - {do: use, by: orc, power: Sweep, react: {ana: Blink}, routes: {ana: [[1, 1]]}, dice: {d20: [15, 15]}, expect: {ana.hp: 36, bo.hp: 36}}
    - {do: use, by: orc, power: Sweep, react: {ana: Blink}, routes: {ana: [[3, 1]]}, dice: {d20: [15]}, expect: {ana.hp: 36, bo.hp: 32}}

- name: a swap with a larger creature leaves them side by side
  rules: [T77]
  creatures:
    ana: {at: [0, 0], items: [{name: Turn, system: {onUse: [swap]}}]}
    bo: {at: [0, 1]}
    ogre: {side: foe, at: [1, 0], size: 2}
  steps:
    - {do: use, power: Turn, targets: [ogre], expect: {ana.at: [1, 1], ogre.at: [0, -1]}}

- name: a voice reaches past a wall, and sight doesn't
  rules: [T30, T117]
  map: {blocked: [[1, -3], [1, -2], [1, -1], [1, 0], [1, 1], [1, 2], [1, 3]]}
  creatures:
    ana:
      at: [0, 0]
      items:
        - {name: Shout, system: {form: burst, size: 9, affects: allies, rules: [{kind: quality, is: ignoresWalls}], onUse: [{kind: tempHp, amount: 3}]}}
        - {name: Wave, system: {form: personal, onUse: [{kind: tempHp, amount: 7, to: {kind: near, within: null, withUser: true, when: [seen]}}]}}
        - {name: Hop, system: {form: personal, onUse: [{kind: move, how: teleport, squares: 4, to: user, rules: [{kind: quality, is: needsSight}]}]}}
    bo: {at: [2, 0]}
    cy: {at: [0, 2]}
  steps:
    - {do: use, power: Shout, expect: {bo.tempHp: 3}}
    - {do: use, power: Hop, routes: {ana: [[0, -1]]}, expect: {ana.at: [0, -1]}}
    - {do: use, power: Wave, expect: {ana.tempHp: 7, bo.tempHp: 3, cy.tempHp: 7}}
    - {do: use, power: Hop, routes: {ana: [[3, 0]]}, refused: OutOfSight}

- name: immunity to a keyword keeps off an aura that has it
  rules: [T111, T114]
  creatures:
    orc:
      side: foe
      at: [0, 0]
      items: [{type: feature, name: Dread, system: {keywords: Fear, rules: [{kind: aura, affects: enemies, rules: [{kind: bonus, on: ac, value: -2}]}]}}]
    ana: {at: [1, 0], items: [{type: feature, name: Brave, system: {rules: [{kind: immune, keywords: fear}]}}]}
    bo: {at: [0, 1]}
  steps:
    - {do: action, cost: free, expect: {ana.ac: 10, bo.ac: 8}}

- name: what happens along a move happens to those beside one who can't make it
  rules: [T107]
  creatures:
    ana:
      at: [0, 0]
      items: [{name: Whirl, system: {form: personal, onUse: [{kind: move, how: shift, squares: 3, to: user, along: [{kind: damage, amount: 2, to: {kind: near, side: enemies}}]}]}}]
    orc: {side: foe, at: [1, 0]}
  steps:
    - {do: apply, to: ana, condition: immobilized}
    - {do: use, power: Whirl, expect: {orc.hp: 38}}

- name: one that can't teleport can be teleported by a foe
  rules: [T77]
  creatures:
    ana: {at: [0, 0], items: [{name: Fling, system: {onUse: [{kind: move, how: teleport, squares: 3}]}}]}
    orc: {side: foe, at: [1, 0], items: [{type: feature, name: Chain, system: {rules: [{kind: quality, is: cannotTeleport}]}}]}
  steps:
    - {do: use, power: Fling, targets: [orc], routes: {orc: [[4, 0]]}, expect: {orc.at: [4, 0]}}

- name: a rule that ignores cover and concealment ignores the declared too
  rules: [T30, T31]
  creatures:
    ana: {items: [{type: feature, name: Eye, system: {rules: [{kind: quality, is: ignoresCover}, {kind: quality, is: ignoresConcealment}]}}]}
    orc: {side: foe}
  steps:
    - {do: use, power: melee, targets: [orc], cover: light, concealment: light, dice: {d20: [5]}, expect: {orc.attackTotal: 5}}
    - {do: use, power: melee, targets: [orc], cover: superior, dice: {d20: [8]}, expect: {orc.attackTotal: 3}}
