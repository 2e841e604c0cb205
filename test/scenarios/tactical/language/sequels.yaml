- name: a power that comes back if it misses is spent by a hit, even a secondary one
  rules: [T107]
  creatures:
    ana:
      items:
        - {name: Sure, system: {usage: daily, vs: ac, onUse: &back [{kind: restore, when: [{kind: compare, value: hits, is: atMost, than: 0}]}]}}
        - {name: Twice, system: {usage: daily, vs: ac, onMiss: [{kind: attack, vs: ac}], onUse: *back}}
    orc: {side: foe}
  steps:
    - {do: use, power: Sure, targets: [orc], dice: {d20: [2]}}
    - {do: use, power: Sure, targets: [orc], dice: {d20: [15]}}
    - {do: use, power: Sure, targets: [orc], refused: daily}
    - {do: use, power: Twice, targets: [orc], dice: {d20: [2, 15]}}
    - {do: use, power: Twice, targets: [orc], refused: daily}

- name: a flyby spares its target on the way in, and attacks the one that it spared
  rules: [T107]
  creatures:
    hawk:
      at: [0, 0]
      items: [{name: Swoop, system: {form: personal, onUse: [{kind: move, how: walk, squares: 5, during: [grant], spares: true}]}}]
    imp: {side: foe, at: [3, 1]}
    orc: {side: foe, at: [1, 1]}
  steps:
    - {do: start, order: [hawk, orc, imp]}
    - {do: use, power: Swoop, routes: {hawk: [[[1, 0], [2, 0]], []]}, pick: {hawk: [orc]}, dice: {d20: [15], d8: [4]}, expect: {orc.hp: 36, imp.hp: 40, asked: []}}
    - {do: undo}
    - {do: use, power: Swoop, routes: {hawk: [[[1, 0], [2, 0]], []]}, pick: {hawk: [imp]}, dice: {d20: [15], d8: [4]}, expect: {orc.hp: 40, imp.hp: 36, asked: [orc]}}

- name: a long grab holds within its reach, and a power for the grabbed reaches them
  rules: [T81]
  creatures:
    eel:
      at: [0, 0]
      items:
        - {name: Coil, system: {range: 3, onUse: [grab]}}
        - {name: Crush, system: {when: [{kind: condition, condition: grabbed, by: user}], damage: "5"}}
    orc: {side: foe, at: [1, 0]}
  steps:
    - {do: use, power: Coil, targets: [orc]}
    - {do: slide, target: orc, path: [[2, 0], [3, 0]], expect: {orc.held: true}}
    - {do: use, power: Crush, targets: [orc], expect: {orc.hp: 35}}
    - {do: use, power: melee, targets: [orc], refused: Range}
    - {do: slide, target: orc, path: [[4, 0]], expect: {orc.held: false}}

- name: a monster's answer to its fall can attack, or bring it back
  rules: [T104]
  creatures:
    ana: {}
    boar: {side: foe, kind: monster, hp: 1, items: [{type: feature, name: Spite, system: {rules: [{kind: trigger, on: isDropped, do: [grant]}]}}]}
    lord:
      side: foe
      kind: monster
      items: [{name: Rally, system: {action: reaction, usage: encounter, form: personal, triggeredBy: {on: isDropped}, onUse: [{kind: heal, amount: 15}]}}]
  steps:
    - {do: start, order: [ana, boar, lord]}
    - {do: damage, to: boar, amount: 5, dice: {d20: [15], d8: [3]}, expect: {ana.hp: 37, boar.dead: true}}
    - {do: damage, to: lord, amount: 60, react: {lord: Rally}, expect: {lord.hp: 15, lord.dead: false}}
    - {do: damage, to: lord, amount: 60, expect: {lord.dead: true}}
    - {do: heal, to: lord, amount: 60, expect: {lord.dead: true}}

- name: an aura's attack reaches its edge, and two auras of one trait both count
  rules: [T106, T111]
  creatures:
    ana:
      at: [0, 0]
      items:
        - type: feature
          name: Swarm
          system:
            rules:
              - {kind: aura, size: 3, rules: [{kind: trigger, on: turnStarts, do: [{kind: grant, against: bearer}]}]}
              - {kind: aura, size: 3, rules: [{kind: bonus, on: will, value: -2}]}
    orc: {side: foe, at: [3, 0]}
  steps:
    - {do: start, order: [ana, orc], expect: {orc.will: 8}}
    - {do: next, dice: {d20: [15], d8: [3]}, expect: {orc.hp: 37}}

- name: heavy concealment is light from beside it, and total from farther
  rules: [T112]
  creatures:
    ana: {at: [0, 0]}
    bo: {at: [5, 0], powers: {bolt: {range: ranged 9, vs: ac}}}
    hag: {side: foe, at: [1, 0], items: [{type: feature, name: Sleet, system: {rules: [{kind: aura, conceals: heavy}]}}]}
  steps:
    - {do: use, power: melee, targets: [hag], dice: {d20: [8]}, expect: {hag.attackTotal: 6}}
    - {do: use, by: bo, power: bolt, targets: [hag], dice: {d20: [8]}, expect: {hag.attackTotal: 3}}

- name: a penalty to an effect's own save leaves the same power's other effect alone
  rules: [T110]
  creatures:
    orc: {side: foe}
    ana:
      items:
        - name: Screech
          system: {action: free, onUse: [{conditions: [slowed]}, {conditions: [deafened], rules: [{kind: bonus, on: saves, value: -2, when: [ownSave]}]}]}
  steps:
    - {do: start, order: [orc, ana]}
    - {do: use, by: ana, power: Screech, targets: [orc]}
    - {do: next, dice: {d20: [11, 11]}, expect: {orc.conditions: [deafened]}}

- name: a stated total takes a bonus that varies
  rules: [T101, T102]
  creatures:
    ogre:
      kind: monster
      at: [0, 0]
      items:
        - {name: Bite, system: {vs: ac, attackBonus: 5}}
        - {type: feature, name: Pack, system: {rules: [{kind: bonus, on: attack, value: target.allies}, {kind: bonus, on: attack, value: 9}]}}
    wolf: {at: [1, 1]}
    orc: {side: foe, at: [1, 0]}
  steps:
    - {do: use, power: Bite, targets: [orc], dice: {d20: [2]}, expect: {orc.attackTotal: 8}}

- name: a power's own rule can keep it from provoking, and a runner is running until its next turn
  rules: [T15, T72]
  creatures:
    ana:
      at: [0, 0]
      items:
        - {name: Ray, system: {form: ranged, range: 5, damage: "1", rules: [{kind: quality, is: neverProvokes}]}}
        - {type: feature, name: Flash, system: {rules: [{kind: bonus, on: ac, value: 4, when: [{kind: moving, how: run}]}]}}
    orc: {side: foe, at: [1, 0]}
  steps:
    - {do: start, order: [ana, orc]}
    - {do: use, power: Ray, targets: [orc], expect: {asked: [], ana.ac: 10}}
    - {do: move, mode: run, path: [[0, 1]]}
    - {do: next, expect: {ana.ac: 14}}
    - {do: next, expect: {ana.ac: 10}}

- name: a loss of hit points passes temporary ones and resistance, unless the hit's damage was all prevented
  rules: [T120]
  creatures:
    ana: {items: [{type: feature, name: Nerve, system: {rules: [{kind: trigger, on: hits, do: [{kind: damage, loses: true, amount: 10}]}]}}]}
    orc: {side: foe, resist: {all: 3}}
  steps:
    - {do: tempHp, to: orc, amount: 20}
    - {do: use, power: melee, targets: [orc], dice: {d20: [15], d8: [3]}, expect: {orc.hp: 40}}
    - {do: use, power: melee, targets: [orc], dice: {d20: [15], d8: [4]}, expect: {orc.hp: 30, orc.tempHp: 19}}

- name: a negated attack is a miss, and still deals half
  rules: [T105]
  creatures:
    ana: {items: [{name: Blast, system: {vs: ac, damage: "10", halfOnMiss: true}}]}
    orc: {side: foe, items: [{type: feature, name: Deflect, system: {rules: [{kind: trigger, on: isHit, do: [negate]}]}}]}
  steps:
    - {do: use, power: Blast, targets: [orc], dice: {d20: [15]}, expect: {orc.hp: 35}}

- name: what a power needs of its user is met before it does anything
  rules: [T107]
  creatures:
    ana:
      items:
        - {name: Gaze, system: {damage: "5", when: [{kind: not, of: [{kind: state, who: user, name: used}]}], before: [{state: used, until: encounter, to: user}]}}
        - {name: Glare, system: {form: personal, onUse: [{kind: grant, what: power, name: Gaze, times: 2}]}}
    orc: {side: foe}
  steps:
    - {do: use, power: Glare, expect: {orc.hp: 35}}
