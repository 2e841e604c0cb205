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

- name: a move that is stopped can't be dragged on
  rules: [T70, T105]
  creatures:
    ana: {at: [0, 0]}
    orc:
      side: foe
      at: [5, 5]
      items: [{type: feature, name: Halt, system: {rules: [{kind: trigger, on: moves, whose: enemy, limit: {per: encounter}, do: [stop]}]}}]
  steps:
    - {do: start, order: [ana, orc]}
    - {do: action, cost: standard}
    - {do: move, dragged: true, path: [[1, 0]], expect: {ana.at: [0, 0]}}
    - {do: move, dragged: true, path: [[1, 0]], refused: Action}

- name: a move stops short of one that it has pushed into its last square
  rules: [T107]
  creatures:
    ana:
      at: [0, 0]
      items:
        - name: Plough
          system: {form: personal, onUse: [{kind: move, how: shift, squares: 4, to: user, rules: [{kind: quality, is: passesThrough}], along: [{kind: move, how: slide, squares: 2, to: {kind: near, side: enemies}}]}]}
    orc: {side: foe, at: [2, 0]}
  steps:
    - {do: use, power: Plough, routes: {ana: [[1, 0], [2, 0], [3, 0], [4, 0]], orc: [[3, 0], [4, 0]]}, expect: {orc.at: [4, 0], ana.at: [3, 0]}}

- name: a flier that moves its speed flies
  rules: [T107]
  creatures:
    ana: {at: [0, 0], speed: 1, fly: 3, items: [{name: Swoop, system: {form: personal, onUse: [{kind: move, how: walk, squares: speed, to: user}]}}]}
  steps:
    - {do: use, power: Swoop, routes: {ana: [[1, 0], [2, 0], [3, 0]]}, expect: {ana.at: [3, 0]}}

- name: an answer to a hit is tested where its parties stood
  rules: [T104]
  creatures:
    ana:
      at: [0, 0]
      items:
        - {name: Shove, system: {vs: ac, onHit: [{kind: move, how: push, squares: 2}]}}
        - {name: Hook, system: {form: ranged, range: 5, vs: ac, onHit: [{kind: move, how: pull, squares: 2}]}}
    orc:
      side: foe
      at: [1, 0]
      items: [{type: feature, name: Spines, system: {rules: [{kind: trigger, on: isHit, when: [{kind: distance, who: other}], do: [{kind: damage, amount: 3, to: other}]}]}}]
  steps:
    - {do: use, power: Shove, targets: [orc], routes: {orc: [[2, 0], [3, 0]]}, dice: {d20: [15]}, expect: {ana.hp: 37}}
    - {do: use, power: Hook, targets: [orc], routes: {orc: [[2, 0], [1, 0]]}, dice: {d20: [15]}, expect: {ana.hp: 37, orc.at: [1, 0]}}

- name: a power can ask for the dead, and a swap takes the place of one that it has killed
  rules: [T108]
  creatures:
    ana:
      at: [0, 0]
      items:
        - {name: Dance, system: {vs: ac, damage: "50", onHit: [swap]}}
        - {name: Mourn, system: {form: burst, size: 2, picks: 1, when: [{kind: condition, condition: dead}], onUse: [{kind: tempHp, amount: 2, to: user}]}}
    rat: {side: foe, kind: monster, at: [1, 0]}
  steps:
    - {do: use, power: Dance, targets: [rat], dice: {d20: [15]}, expect: {ana.at: [1, 0]}}
    - {do: use, power: Mourn, targets: [rat], expect: {ana.tempHp: 2}}

- name: a power that stands its user up fails for one that can't stand
  rules: [T88]
  creatures:
    ana: {items: [{name: Spring, system: {form: personal, onUse: [{kind: end, condition: prone, to: user}]}}]}
    orc: {side: foe, items: [{name: Pin, system: {onUse: [{until: removed, rules: [{kind: quality, is: cannotStand}]}]}}]}
  steps:
    - {do: apply, to: ana, condition: prone}
    - {do: use, power: Spring, expect: {ana.conditions: []}}
    - {do: apply, to: ana, condition: prone}
    - {do: use, by: orc, power: Pin, targets: [ana]}
    - {do: use, power: Spring, expect: {ana.conditions: [prone]}}

- name: sustaining a ranged attack provokes
  rules: [T15, T107]
  creatures:
    ana: {at: [0, 0], items: [{name: Rain, system: {form: personal, onUse: [{until: sustainMinor, sustain: [{kind: attack, form: ranged, range: 5, to: {kind: near, side: enemies}}]}]}}]}
    orc: {side: foe, at: [1, 0]}
  steps:
    - {do: start, order: [ana, orc]}
    - {do: use, power: Rain}
    - {do: next, times: 2}
    - {do: sustain, power: Rain, dice: {d20: [2]}, expect: {asked: [orc]}}

- name: an aura for the whole map, and a pick with no distance, reach past walls
  rules: [T108, T111]
  map: {blocked: [[1, -3], [1, -2], [1, -1], [1, 0], [1, 1], [1, 2], [1, 3]]}
  creatures:
    ana:
      at: [0, 0]
      items:
        - {type: feature, name: Lead, system: {rules: [{kind: aura, everywhere: true, rules: [{kind: bonus, on: ac}]}, {kind: aura, size: 30, rules: [{kind: bonus, on: will}]}]}}
        - {name: Cheer, system: {form: personal, onUse: [{kind: tempHp, amount: 3, to: {kind: near, within: null}}]}}
    bo: {at: [2, 0]}
  steps:
    - {do: use, power: Cheer, expect: {bo.tempHp: 3, bo.ac: 11, bo.will: 10}}

- name: one that is downed falls though that ends its flight, and one whose flight just ends stays
  rules: [T121]
  creatures:
    ana: {at: [0, 0], items: [{name: Wings, system: {action: minor, form: personal, onUse: [{until: thisTurn, endsOn: {on: isDropped}, rules: [{kind: speed, mode: fly, value: 6}]}]}}]}
    orc: {side: foe, at: [5, 5]}
  steps:
    - {do: start, order: [ana, orc]}
    - {do: use, power: Wings}
    - {do: move, mode: fly, path: [[1, 0], [2, 0]], height: 2}
    - {do: next, times: 2, expect: {ana.elevation: 2, ana.hp: 40}}
    - {do: use, power: Wings}
    - {do: damage, to: ana, amount: 40, dice: {d10: [6]}, expect: {ana.elevation: 0, ana.hp: -6}}

- name: a bull rush is shortened like any push, and one that is hauled off has been moved
  rules: [T82, T84]
  creatures:
    ana: {at: [0, 0]}
    orc:
      side: foe
      at: [1, 0]
      items:
        - type: feature
          name: Shell
          system: {rules: [{kind: bonus, on: forced, value: -1}, {kind: trigger, on: moveEnds, do: [{kind: tempHp, amount: 2, to: user}]}]}
  steps:
    - {do: bullRush, target: orc, path: [[2, 0]], refused: TooFar}
    - {do: grab, target: orc, dice: {d20: [15]}}
    - {do: moveGrabbed, path: [[-1, 0]], dice: {d20: [15]}, expect: {orc.tempHp: 2}}

- name: difficult terrain counts in the squares that a use has travelled
  rules: [T76, T102]
  map: {difficult: [[1, 0], [2, 0]]}
  creatures:
    ana:
      at: [0, 0]
      items: [{name: Dart, system: {form: personal, onUse: [{kind: move, how: shift, squares: 6, to: user}, {kind: tempHp, amount: travelled, to: user}]}}]
  steps:
    - {do: use, power: Dart, routes: {ana: [[1, 0], [2, 0]]}, expect: {ana.tempHp: 4}}

- name: an area that catches nobody is an attack all the same
  rules: [T104]
  creatures:
    ana:
      at: [0, 0]
      items:
        - {name: Blaze, system: {form: area, range: 9, vs: ac, damage: "1"}}
        - {type: feature, name: Glow, system: {rules: [{kind: trigger, on: attacks, do: [{kind: tempHp, amount: 2, to: user}]}]}}
  steps:
    - {do: use, power: Blaze, square: [5, 5], expect: {ana.tempHp: 2}}

- name: the immobilized swap places only by a teleport
  rules: [T55, T77]
  creatures:
    ana: {at: [0, 0], items: [{name: Turn, system: {onUse: [swap]}}, {name: Blink, system: {keywords: Teleportation, onUse: [swap]}}]}
    orc: {side: foe, at: [1, 0]}
  steps:
    - {do: apply, to: ana, condition: immobilized}
    - {do: use, power: Turn, targets: [orc], expect: {ana.at: [0, 0]}}
    - {do: use, power: Blink, targets: [orc], expect: {ana.at: [1, 0]}}

- name: an aura's owner sees through it
  rules: [T31, T111]
  creatures:
    ana: {at: [0, 0], items: [{type: feature, name: Sleet, system: {rules: [{kind: aura, conceals: light}]}}]}
    orc: {side: foe, at: [1, 0]}
  steps:
    - {do: use, power: melee, targets: [orc], dice: {d20: [5]}, expect: {orc.attackTotal: 5}}
    - {do: use, by: orc, power: melee, targets: [ana], dice: {d20: [5]}, expect: {ana.attackTotal: 3}}
