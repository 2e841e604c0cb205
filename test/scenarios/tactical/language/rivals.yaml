- name: of penalties with one name the worst counts, and others add up
  rules: [T02]
  creatures:
    ana:
      items:
        - {name: Howl, system: {onUse: [{rules: [{kind: bonus, on: ac, value: -2, type: other, typeName: shaken}, {kind: bonus, on: will, value: -2, type: power}]}]}}
        - {name: Din, system: {onUse: [{rules: [{kind: bonus, on: ac, value: -3, type: other, typeName: Shaken}, {kind: bonus, on: will, value: -3, type: power}]}]}}
    orc: {side: foe}
  steps:
    - {do: use, power: Howl, targets: [orc]}
    - {do: use, power: Din, targets: [orc], expect: {orc.ac: 7, orc.will: 5}}

- name: auras about their makers count for each, but their damage and penalties once
  rules: [T111]
  creatures:
    one:
      side: foe
      at: [0, 0]
      items: &swarm
        - type: feature
          name: Swarm
          system:
            rules:
              - kind: aura
                rules:
                  - {kind: quality, is: grantsAdvantage, when: [is]}
                  - {kind: bonus, on: will, value: -1}
                  - {kind: trigger, on: turnStarts, do: [{kind: grant, against: bearer}]}
                  - {kind: trigger, on: turnEnds, do: [{kind: damage, amount: 5, to: bearer}]}
    two: {side: foe, at: [0, 2], items: *swarm}
    ana: {at: [1, 1]}
  steps:
    - {do: start, order: [one, two, ana], expect: {ana.will: 9}}
    - {do: next, times: 2, dice: {d20: [8, 8], d8: [1, 2]}, expect: {ana.hp: 37}}
    - {do: next, expect: {ana.hp: 32}}

- name: a rule about the next step doesn't spare a ranged attack
  rules: [T15]
  creatures:
    ana:
      at: [0, 0]
      items:
        - {name: Dart, system: {form: ranged, range: 5}}
        - {type: feature, name: Ranks, system: {rules: [{kind: quality, is: neverProvokes, when: [{kind: near, who: user, side: allies, ahead: true}]}]}}
    bo: {at: [1, 0]}
    orc: {side: foe, at: [0, 1]}
  steps:
    - {do: start, order: [ana, bo, orc]}
    - {do: use, power: Dart, targets: [orc], expect: {asked: [orc]}}

- name: in an area, tests of a target are made before anything happens to it
  rules: [T101, T119]
  creatures:
    ana:
      at: [0, 0]
      items:
        - name: Lull
          system:
            form: burst
            size: 1
            onUse:
              - {conditions: [slowed]}
              - {kind: remind, text: It sleeps., when: &slow [{kind: condition, condition: slowed}]}
              - {kind: damage, amount: 1, to: user, when: *slow}
    orc: {side: foe, at: [1, 0]}
    imp: {side: foe, at: [0, 1]}
  steps:
    - {do: use, power: Lull, expect: {ana.reminders: [], ana.hp: 40}}
    - {do: use, power: Lull, expect: {ana.reminders: [It sleeps., It sleeps.], ana.hp: 39}}

- name: a stance that sets a defense does so again, and a forbidden area is objected to
  rules: [T102, T114]
  creatures:
    ana:
      at: [0, 0]
      items:
        - {name: Nova, system: {form: burst, size: 1, vs: ac}}
        - name: Deploy
          system:
            form: personal
            onUse: [{stance: true, until: encounter, rules: [{kind: bonus, on: ac, value: 29-ac}, {kind: quality, is: cannotAttack, when: [{kind: power, name: Nova}]}]}]
    orc: {side: foe, at: [1, 0]}
  steps:
    - &deploy {do: use, power: Deploy, expect: {ana.ac: 29}}
    - *deploy
    - {do: use, power: Nova, refused: Forbidden}

- name: an attack that is negated wholly, or turned on another of an area's targets, leaves that one out
  rules: [T105]
  creatures:
    ana: {at: [0, 0], items: [{name: Nova, system: {form: burst, size: 1, vs: ac, damage: "10", halfOnMiss: true}}]}
    bot: {side: foe, at: [1, 0], items: [{type: feature, name: Logic, system: {rules: [{kind: trigger, on: isAttacked, do: [{kind: negate, wholly: true}]}]}}]}
    orc: {side: foe, at: [0, 1]}
    guard:
      side: foe
      at: [1, 1]
      items: [{type: feature, name: Shield, system: {rules: [{kind: trigger, on: isAttacked, whose: ally, when: [{kind: tag, who: triggerer, tag: orc}], do: [{kind: redirect, to: user}]}]}}]
  steps:
    - {do: use, power: Nova, dice: {d20: [15]}, expect: {bot.hp: 40, orc.hp: 40, guard.hp: 30}}

- name: with no room to change places, the attack isn't turned
  rules: [T105]
  creatures:
    ana: {at: [0, 0]}
    orc: {side: foe, at: [1, 0]}
    rat: {at: [1, 1]}
    bat: {at: [1, -1]}
    guard:
      side: foe
      at: [2, 0]
      size: 2
      items: [{type: feature, name: Shield, system: {rules: [{kind: trigger, on: isAttacked, whose: ally, do: [{kind: swap, to: triggerer}, {kind: redirect, to: user}]}]}}]
  steps:
    - {do: use, power: melee, targets: [orc], dice: {d20: [15], d8: [3]}, expect: {orc.hp: 37, guard.hp: 40}}

- name: an interrupt finds one who stands up still prone
  rules: [T88]
  creatures:
    ana: {}
    eel: {side: foe, items: [{name: Snap, system: {action: interrupt, triggeredBy: {on: standsUp, whose: enemy}, vs: ac}}]}
  steps:
    - {do: start, order: [ana, eel]}
    - {do: apply, to: ana, condition: prone}
    - {do: stand, react: {eel: Snap}, dice: {d20: [5]}, expect: {ana.attackTotal: 7, ana.conditions: []}}

- name: a push can count as blocked by whatever forbids it
  rules: [T101]
  creatures:
    ana: {at: [0, 0], items: [{name: Slam, system: {onUse: [{kind: damage, amount: 1, when: [blocked]}, {kind: damage, amount: 10, when: [{kind: blocked, anyCause: true}]}]}}]}
    orc: {side: foe, at: [1, 0]}
  steps:
    - {do: use, power: Slam, targets: [orc], expect: {orc.hp: 40}}
    - {do: apply, to: orc, condition: restrained}
    - {do: use, power: Slam, targets: [orc], expect: {orc.hp: 30}}

- name: one that is brought back doesn't hear of the blow that killed it
  rules: [T104]
  creatures:
    pod:
      kind: monster
      items:
        - type: feature
          name: Field
          system: {rules: [{kind: trigger, on: isDamaged, do: [{state: down, until: encounter, to: user}]}, {kind: trigger, on: isDropped, do: [{kind: heal, amount: 20, to: user}]}]}
  steps:
    - {do: damage, to: pod, amount: 50, expect: {pod.hp: 20, pod.states: []}}
    - {do: damage, to: pod, amount: 1, expect: {pod.states: [down]}}

- name: a dazed creature that has lost its move action still has one action
  rules: [T106]
  creatures:
    ana: {items: [{type: feature, name: Slow, system: {rules: [{kind: trigger, on: turnStarts, do: [{kind: restore, what: move, amount: -1}]}]}}]}
  steps:
    - {do: apply, to: ana, condition: dazed}
    - {do: start, order: [ana]}
    - {do: action, cost: standard}
    - {do: action, cost: minor, refused: Action}

- name: preventing all damage stops a loss even on a hit that has none, and shaking off immobility leaves a grab
  rules: [T81, T120]
  creatures:
    ana: {}
    orc:
      side: foe
      items:
        - {name: Shreds, system: {action: free, form: personal, triggeredBy: {on: isHit}, onUse: [{kind: reduceDamage, amount: 999}]}}
        - {type: feature, name: Nerve, system: {rules: [{kind: trigger, on: isHit, do: [{kind: damage, loses: true, amount: 9, to: user}]}]}}
        - {name: Hulk, system: {form: personal, onUse: [{kind: end, condition: immobilized}]}}
  steps:
    - {do: grab, target: orc, dice: {d20: [15]}, expect: {orc.hp: 31}}
    - {do: grab, target: orc, dice: {d20: [15]}, react: {orc: Shreds}, expect: {orc.hp: 31}}
    - {do: use, by: orc, power: Hulk, expect: {orc.held: true, orc.conditions: [immobilized]}}

- name: a death by failed saves is a kill of whoever dropped it
  rules: [T45, T104]
  creatures:
    ghost: {side: foe, items: [{type: feature, name: Reap, system: {rules: [{kind: trigger, on: kills, do: [{kind: tempHp, amount: 5, to: user}]}]}}]}
    ana: {hp: 1}
  steps:
    - {do: start, order: [ghost, ana]}
    - {do: use, power: melee, targets: [ana], dice: {d20: [15], d8: [2]}}
    - {do: next, times: 4, dice: {d20: [2, 2]}, expect: {ghost.tempHp: 0}}
    - {do: next, times: 2, dice: {d20: [2]}, expect: {ghost.tempHp: 5}}

- name: a free use that misses gives back no use, and a repeat that misses leads to no further move
  rules: [T106]
  creatures:
    ana:
      at: [0, 0]
      items:
        - {name: Sure, system: {usage: daily, spent: 1, vs: ac, onUse: [{kind: restore, when: [{kind: compare, value: hits, is: atMost, than: 0}]}]}}
        - {name: Again, system: {form: personal, onUse: [{kind: grant, what: daily, free: true}]}}
        - {name: Feint, system: {vs: ac, onMiss: [{kind: move, how: shift, to: user}, {kind: grant, what: again, against: target}]}}
    orc: {side: foe, at: [1, 0]}
  steps:
    - {do: use, power: Again, dice: {d20: [2]}}
    - {do: use, power: Sure, targets: [orc], refused: daily}
    - {do: use, power: Feint, targets: [orc], routes: {ana: [[[0, 1]], [[0, 2]]]}, dice: {d20: [2, 2]}, expect: {ana.at: [0, 1]}}

- name: the only ally of an answer is still asked about its surge
  rules: [T43]
  creatures:
    ana: {items: [{name: Cheer, system: {action: free, affects: allies, triggeredBy: {on: hits}, when: [{kind: not, of: [is]}], onUse: [{kind: surge, can: true}]}}]}
    bo: {hp: 39}
    orc: {side: foe}
  steps:
    - {do: use, power: melee, targets: [orc], react: {ana: Cheer}, pick: {bo: ["no"]}, dice: {d20: [15], d8: [1]}, expect: {bo.surges: 6}}
