- name: a stat block's attacks name its weapons
  rules: [T101]
  creatures:
    ogre:
      import: |
        Ogre
        Level 1 Brute
        HP 40
        AC 10, Fortitude 10, Reflex 10, Will 10
        Speed 6
        Great Club (standard; at-will) +5 vs. AC; 4 damage.
        Stout: The ogre gains a +2 bonus to Will while wielding a club.
        Keen: The ogre gains a +2 bonus to Reflex while wielding a spear.
  steps:
    - {expect: {ogre.will: 12, ogre.reflex: 10}}

- name: each who can spend a surge is asked, but for one who was picked for that alone
  rules: [T43, T108]
  creatures:
    ana:
      at: [0, 0]
      items:
        - {name: Rally, system: {form: burst, size: 3, affects: allies, onUse: [{kind: surge, can: true}]}}
        - {name: Word, system: {affects: allies, onUse: [{kind: surge, can: true}]}}
    bo: {at: [1, 0], hp: 10}
    cy: {at: [2, 0], hp: 10}
  steps:
    - {do: use, power: Rally, pick: {bo: ["no"]}, expect: {bo.hp: 10, cy.hp: 20}}
    - {do: use, power: Word, targets: [bo], pick: {bo: ["no"]}, expect: {bo.hp: 20}}

- name: a burst for one ally is for its user only if it says so, and objects to a pick that it would leave out
  rules: [T24]
  options: {helpfulBurstSkipsUser: true}
  creatures:
    ana:
      at: [0, 0]
      items:
        - {name: Lift, system: {form: burst, size: 3, picks: 1, affects: allies, orUser: true, onUse: [{kind: tempHp, amount: 5}]}}
        - {name: Boost, system: {form: burst, size: 3, picks: 1, affects: allies, onUse: [{kind: tempHp, amount: 9}]}}
  steps:
    - {do: use, power: Boost, targets: [ana], refused: Side}
    - {do: use, power: Lift, targets: [ana], expect: {ana.tempHp: 5}}

- name: an answer in a burst goes to the allies that its user picks
  rules: [T108]
  creatures:
    ana:
      at: [0, 0]
      items:
        - name: Martyr
          system: {action: free, form: burst, size: 3, picks: 1, affects: allies, triggeredBy: {on: isDamaged}, when: [{kind: not, of: [is]}], onUse: [{kind: tempHp, amount: 5}]}
        - name: Stand
          system: {action: free, form: burst, size: 3, picks: 2, affects: allies, triggeredBy: {on: isHealed}, onUse: [{kind: tempHp, amount: 7}]}
    bo: {at: [1, 0]}
    cy: {at: [2, 0]}
  steps:
    - {do: start, order: [ana, bo, cy]}
    - {do: damage, to: ana, amount: 5, react: {ana: Martyr}, pick: {ana: [cy]}, expect: {ana.tempHp: 0, bo.tempHp: 0, cy.tempHp: 5}}
    - {do: heal, to: ana, amount: 5, react: {ana: Stand}, pick: {ana: [bo, cy]}, expect: {ana.tempHp: 0, bo.tempHp: 7, cy.tempHp: 7}}

- name: a freely aimed answer is for whom its user picks, or for all in reach
  rules: [T108]
  creatures:
    ana:
      at: [0, 0]
      items:
        - {name: Shot, system: {form: ranged, range: 9, vs: ac, rules: [{kind: quality, is: neverProvokes}]}}
        - {name: Lash, system: {action: free, freeAim: true, affects: enemies, triggeredBy: {on: hits}, damage: "3"}}
        - {name: Whirl, system: {action: free, freeAim: true, affects: enemies, maxTargets: 0, triggeredBy: {on: misses}, damage: "1"}}
    far: {side: foe, at: [5, 0]}
    orc: {side: foe, at: [0, 1]}
    imp: {side: foe, at: [1, 1]}
  steps:
    - {do: use, power: Shot, targets: [far], dice: {d20: [15]}, react: {ana: Lash}, pick: {ana: [imp]}, expect: {far.hp: 40, orc.hp: 40, imp.hp: 37}}
    - {do: use, power: Shot, targets: [far], dice: {d20: [2]}, react: {ana: Whirl}, pick: {ana: [imp]}, expect: {far.hp: 40, orc.hp: 39, imp.hp: 36}}

- name: a granted attack goes neither at the ally that the power helps, nor unasked at its first target
  rules: [T106]
  creatures:
    ana:
      items:
        - {name: Back, system: {affects: allies, onUse: [grant]}}
        - {name: Waltz, system: {vs: ac, damage: "1", onHit: [{kind: grant, what: again}]}}
        - {name: More, system: {onUse: [{kind: grant, can: true}]}}
    bo: {}
    orc: {side: foe}
    imp: {side: foe}
  steps:
    - {do: use, power: Back, targets: [bo], dice: {d20: [15], d8: [2]}, expect: {bo.hp: 40, orc.hp: 38}}
    - {do: use, power: Waltz, targets: [orc], pick: {ana: [imp]}, dice: {d20: [15, 15]}, expect: {orc.hp: 37, imp.hp: 39}}
    - {do: use, power: More, targets: [orc], expect: {asked: [ana]}}
    - {do: use, power: More, targets: [orc], react: {ana: More}, pick: {ana: [imp]}, dice: {d20: [15], d8: [2]}, expect: {orc.hp: 37, imp.hp: 37}}

- name: one who has chosen to attack isn't asked again
  rules: [T106, T116]
  creatures:
    ana: {items: [{name: Decree, system: {affects: allies, onUse: [{kind: choose, byRecipient: true, options: [{label: Strike, do: [{kind: grant, to: target}]}, {label: Nothing}]}]}}]}
    bo: {}
    orc: {side: foe}
  steps:
    - {do: use, power: Decree, targets: [bo], pick: {bo: [Strike]}, dice: {d20: [15], d8: [2]}, expect: {orc.hp: 38, asked: []}}

- name: a sustained attack on a different target leaves out the last one
  rules: [T110]
  creatures:
    ana:
      items: [{name: Flow, system: {vs: ac, damage: "1", onUse: [{to: user, until: sustainMinor, sustain: [{kind: grant, what: again, distinct: true}]}]}}]
    orc: {side: foe}
    imp: {side: foe}
  steps:
    - {do: use, power: Flow, targets: [orc], dice: {d20: [15]}}
    - {do: sustain, power: Flow, dice: {d20: [15]}, expect: {orc.hp: 39, imp.hp: 39}}
    - {do: sustain, power: Flow, dice: {d20: [15]}, expect: {orc.hp: 38, imp.hp: 39}}

- name: an action gained as the fight starts is there in the first turn, and not in the next
  rules: [T106]
  creatures:
    ana: {items: [{type: feature, name: Fast, system: {rules: [{kind: trigger, on: fightStarts, do: [{kind: restore, what: standard}]}]}}]}
  steps:
    - {do: start, order: [ana]}
    - &act {do: action, cost: standard}
    - *act
    - {do: next}
    - *act
    - {do: action, cost: standard, refused: Action}

- name: a basic area stands in for the ranged basic attack
  rules: [T20, T106]
  creatures:
    ana:
      at: [0, 0]
      items:
        - {name: Scorch, system: {basic: true, form: area, size: 1, range: 9, vs: ac, damage: "4"}}
        - {name: Relay, system: {form: personal, onUse: [{kind: grant, what: ranged}]}}
    orc: {side: foe, at: [4, 0]}
  steps:
    - {do: use, power: Relay, pick: {ana: [[4, 0]]}, dice: {d20: [15]}, expect: {orc.hp: 36}}
    - {do: charge, power: Scorch, target: orc, path: [[1, 0], [2, 0]], refused: NotBasic}
