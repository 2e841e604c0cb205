- name: an answer to a blow's later damage alters it
  rules: [T105, T120]
  creatures:
    orc: {side: foe, items: [{name: Twist, system: {vs: ac, damage: "3", onHit: [{kind: group, do: [{kind: damage, amount: 9, types: [fire]}]}]}}]}
    ana: {resist: {physical: 5}, items: [{name: Pane, system: {action: interrupt, form: personal, triggeredBy: {on: isDamaged}, onUse: [{kind: reduceDamage, amount: 5}]}}]}
  steps:
    - {do: use, power: Twist, targets: [ana], react: {ana: Pane}, dice: {d20: [15]}, expect: {ana.hp: 36}}

- name: an answer to a fall from a blow's later damage prevents it
  rules: [T105]
  creatures:
    orc:
      side: foe
      text: |
        Claw (standard; at-will)
        +5 vs. AC; 6 damage, and the target is knocked prone. If the target is bloodied after this attack, it takes 5 extra damage.
    ana:
      hp: 9
      items: [{name: Hold, system: {action: interrupt, usage: daily, form: personal, triggeredBy: {on: isDropped}, onUse: [negate]}}]
  steps:
    - {do: use, power: Claw, targets: [ana], react: {ana: Hold}, dice: {d20: [15]}, expect: {ana.hp: 3}}

- name: a rule that reduces damage comes before it with all that it does
  rules: [T105]
  creatures:
    orc: {side: foe, powers: {axe: {vs: ac, damage: "10"}}}
    ana:
      text: |
        Brace (free, when an attack hits you; encounter)
        The damage is reduced by 2, and you gain 5 temporary hit points.
  steps:
    - {do: use, power: axe, targets: [ana], react: {ana: Brace}, dice: {d20: [15]}, expect: {ana.hp: 37, ana.tempHp: 0}}

- name: an attack that is turned aside leaves the power's next one as it was
  rules: [T105]
  creatures:
    orc: {side: foe, at: [0,0], powers: {flurry: {vs: ac, damage: "4", attacks: 4}}}
    bo: {at: [1,1]}
    ana:
      at: [1,0]
      text: |
        Not Me (immediate interrupt, when you are targeted by a melee attack; encounter)
        An ally adjacent to you becomes the target instead.
        Thorns
        Whenever an enemy hits you, that enemy takes 2 damage.
    cy:
      at: [0,1]
      items: [{type: feature, name: Ward, system: {rules: [{kind: trigger, on: isHit, do: [{kind: reduceDamage, amount: 3}]}]}}]
  steps:
    - {do: use, power: flurry, targets: [bo, ana], react: {ana: Not Me}, pick: {ana: [cy]}, dice: {d20: [15,15,15,15]}, expect: {bo.hp: 32, cy.hp: 39, ana.hp: 36, orc.hp: 38}}

- name: an area that its first target escapes is told of once
  rules: [T104]
  creatures:
    orc: {side: foe, at: [0,0], powers: {sweep: {range: burst 1, vs: ac, damage: "4"}}}
    ana: {at: [1,0], items: [{name: Slip, system: {action: interrupt, form: personal, triggeredBy: {on: isAttacked}, onUse: [{kind: move, how: shift, squares: 1, to: user}]}}]}
    bo: {at: [0,1]}
    cy:
      at: [5,5]
      items: [{type: feature, name: Oath, system: {rules: [{kind: trigger, on: attacks, whose: enemy, before: true, do: [{kind: damage, amount: 3, to: triggerer}]}]}}]
  steps:
    - {do: use, power: sweep, react: {ana: Slip}, routes: {ana: [[2,0]]}, dice: {d20: [15]}, expect: {orc.hp: 37}}

- name: voiding one of an area's two attacks leaves the other
  rules: [T105]
  creatures:
    orc: {side: foe, at: [0,0], powers: {sweep: {range: burst 1, attacks: 2, vs: ac, damage: "4"}}}
    bo: {at: [0,1]}
    ana: {at: [1,0], items: [{name: Nope, system: {action: interrupt, usage: encounter, form: personal, triggeredBy: {on: isAttacked}, onUse: [{kind: negate, wholly: true}]}}]}
  steps:
    - {do: use, power: sweep, react: {ana: Nope}, dice: {d20: [15, 15, 15]}, expect: {bo.hp: 32, ana.hp: 36}}

- name: the dead don't answer with what an ally gave them
  rules: [T104]
  creatures:
    ana: {items: [{name: Bless, system: {affects: allies, onUse: [{until: encounter, rules: [{kind: trigger, on: isHit, do: [{kind: damage, amount: 5, to: other}]}]}]}}]}
    bo: {kind: monster, hp: 2}
    orc: {side: foe}
  steps:
    - {do: use, power: Bless, targets: [bo]}
    - {do: use, by: orc, power: melee, targets: [bo], dice: {d20: [15], d8: [4]}, expect: {bo.dead: true, orc.hp: 40}}

- name: a power's user isn't asked about the attack that it grants itself
  rules: [T106]
  creatures:
    ana:
      at: [0,0]
      text: |
        All In
        Encounter
        Standard Action Close burst 2
        Target: You and each ally in the burst
        Effect: Each target makes a melee basic attack.
    bo: {at: [0,1]}
    orc: {side: foe, at: [1,0]}
  steps:
    - {do: use, power: All In, react: {bo: All In}, dice: {d20: [15, 15], d8: [3, 4]}, expect: {orc.hp: 33}}

- name: a counterattack that can't reach isn't offered
  rules: [T104, T106]
  creatures:
    orc: {side: foe, at: [4, 0], powers: {bow: {range: ranged 9, vs: ac}}}
    imp: {side: foe, at: [1, 0]}
    ana:
      at: [0, 0]
      items:
        - {type: feature, name: Riposte, system: {rules: [{kind: trigger, on: isMissed, action: reaction, do: [{kind: grant, against: other}]}]}}
        - {type: feature, name: Jab, system: {rules: [{kind: trigger, on: isMissed, action: reaction, do: [{kind: attack, form: melee, to: other}]}]}}
  steps:
    - {do: use, power: bow, targets: [ana], dice: {d20: [2]}, expect: {asked: []}}
    - {do: use, by: imp, power: melee, targets: [ana], dice: {d20: [2]}, expect: {asked: [ana]}}

- name: what waits for an attack to end comes after the effects that it uses up
  rules: [T105, T110]
  creatures:
    ana:
      items:
        - {name: Focus, system: {form: personal, onUse: [{until: encounter, endsOn: {on: hits}, rules: [{kind: quality, is: alwaysCrits}]}]}}
        - {name: More, system: {action: free, usage: encounter, form: personal, triggeredBy: {on: hits}, onUse: [{kind: addDamage, amount: 1}, {kind: grant, against: other}]}}
    orc: {side: foe}
  steps:
    - {do: use, power: Focus}
    - {do: use, power: melee, targets: [orc], react: {ana: More}, dice: {d20: [15, 15], d8: [2]}, expect: {orc.hp: 29}}
