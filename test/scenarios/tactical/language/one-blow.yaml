- name: what a hit deals later is more of its blow
  rules: [T28, T53, T120]
  creatures:
    ana:
      items:
        - name: Twist
          system: {vs: ac, damage: "8", onHit: [{kind: group, do: [{kind: damage, amount: 1d6}]}]}
    orc: {side: foe, resist: {all: 5}}
    imp: {side: foe}
  steps:
    - {do: use, power: Twist, targets: [orc], dice: {d20: [15], d6: [4]}, expect: {orc.hp: 33}}
    - {do: use, power: Twist, targets: [imp], dice: {d20: [20]}, expect: {imp.hp: 26}}
    - {do: apply, to: ana, condition: weakened}
    - {do: use, power: Twist, targets: [imp], dice: {d20: [15], d6: [4]}, expect: {imp.hp: 20}}

- name: an attack's damage to others is weakened, and spares a minion that it missed
  rules: [T45, T53]
  creatures:
    ana:
      at: [0, 0]
      items:
        - name: Splash
          system: {vs: ac, onUse: [{kind: damage, amount: 6, to: {kind: near, of: target, side: enemies, withCentre: true}}]}
    rat: {side: foe, kind: minion, at: [1, 0]}
    orc: {side: foe, at: [2, 0]}
  steps:
    - {do: apply, to: ana, condition: weakened}
    - {do: use, power: Splash, targets: [rat], dice: {d20: [2]}, expect: {rat.dead: false, orc.hp: 37}}

- name: an answer's extra damage joins the hit, and the rest of it comes after
  rules: [T105]
  creatures:
    ana:
      at: [0, 0]
      items:
        - {name: Stomp, system: {vs: ac, damage: "3", rules: [{kind: bonus, on: damage, value: 20, when: [{kind: condition, condition: prone}]}]}}
        - {name: Glare, system: {vs: will, onHit: [{conditions: [dazed]}]}}
        - {name: Trip, system: {action: free, form: personal, triggeredBy: {on: hits}, onUse: [{kind: addDamage, amount: 2}, {conditions: [prone], until: removed, to: other}]}}
    orc: {side: foe, at: [1, 0]}
    imp: {side: foe, at: [1, 1]}
  steps:
    - {do: use, power: Stomp, targets: [orc], react: {ana: Trip}, dice: {d20: [15]}, expect: {orc.hp: 35, orc.conditions: [prone]}}
    - {do: use, power: Glare, targets: [imp], react: {ana: Trip}, dice: {d20: [15]}, expect: {imp.hp: 38, imp.conditions: [dazed, prone]}}

- name: a resistance for one blow doesn't add to one's own, and is for its type alone
  rules: [T37, T105]
  creatures:
    ana:
      resist: {fire: 4}
      items: [{type: feature, name: Ward, system: {rules: [{kind: trigger, on: isDamaged, do: [{kind: reduceDamage, resists: true, types: [fire], amount: 6}]}]}}]
    orc: {side: foe, items: [{name: Brand, system: {vs: ac, damage: "5", onHit: [{kind: damage, amount: 2, types: [fire]}]}}]}
  steps:
    - {do: damage, to: ana, amount: 10, type: fire, expect: {ana.hp: 36}}
    - {do: use, by: orc, power: Brand, targets: [ana], dice: {d20: [15]}, expect: {ana.hp: 31}}

- name: a rule laid on a foe hears the blow that kills it
  rules: [T104]
  creatures:
    ana:
      hp: 10
      items: [{name: Brand, system: {onUse: [{until: encounter, rules: [{kind: trigger, on: isHit, do: [{kind: heal, amount: 5, to: other}]}]}]}}]
    orc: {side: foe, kind: monster, hp: 2}
  steps:
    - {do: use, power: Brand, targets: [orc]}
    - {do: use, power: melee, targets: [orc], dice: {d20: [15], d8: [4]}, expect: {orc.dead: true, ana.hp: 15}}

- name: an answer to an attack on several alters the roll against the one that it asked about
  rules: [T105]
  creatures:
    orc:
      side: foe
      at: [0, 0]
      items:
        - {name: Sweep, system: {form: burst, vs: ac, damage: "4"}}
        - {type: feature, name: Shy, system: {rules: [{kind: trigger, on: attacks, when: [{kind: tag, who: other, tag: elf}], do: [negate]}]}}
    ana: {at: [1, 0]}
    bo: {at: [1, 1], tags: [elf]}
  steps:
    - {do: use, by: orc, power: Sweep, dice: {d20: [15, 15]}, expect: {ana.hp: 36, bo.hp: 40}}

- name: a hit whose damage is prevented deals none later
  rules: [T105, T120]
  creatures:
    ana: {items: [{name: Twist, system: {vs: ac, damage: "8", onHit: [{kind: group, do: [{kind: damage, amount: 4}]}]}}]}
    orc: {side: foe, items: [{type: feature, name: Shell, system: {rules: [{kind: trigger, on: isHit, do: [{kind: reduceDamage, amount: 10}]}]}}]}
  steps:
    - {do: use, power: Twist, targets: [orc], dice: {d20: [15]}, expect: {orc.hp: 38}}

- name: a rule that only sets a state does so before a power's next attack
  rules: [T104, T110]
  creatures:
    ana: {items: [{name: Twice, system: {vs: ac, attacks: 2, damage: "8"}}]}
    orc:
      side: foe
      items:
        - type: feature
          name: Field
          system:
            rules:
              - {kind: resist, value: 5, when: [{kind: not, of: [{kind: state, who: bearer, name: down}]}]}
              - {kind: trigger, on: isDamaged, do: [{to: user, state: down, until: encounter}]}
  steps:
    - {do: use, power: Twice, targets: [orc], dice: {d20: [15, 15]}, expect: {orc.hp: 29}}

- name: a bonus to the damage of attacks against a creature is halved with a miss
  rules: [T35]
  creatures:
    ana: {items: [{name: Smite, system: {vs: ac, damage: "10", halfOnMiss: true}}]}
    orc: {side: foe, items: [{type: feature, name: Sore, system: {rules: [{kind: bonus, on: damageAgainst, value: 4}]}}]}
  steps:
    - {do: use, power: Smite, targets: [orc], dice: {d20: [2]}, expect: {orc.hp: 33}}

- name: extra damage needs a hit that has some, unless it says otherwise
  rules: [T105]
  creatures:
    ana:
      items:
        - {name: Glare, system: {vs: will}}
        - {type: feature, name: Edge, system: {rules: [{kind: trigger, on: hits, do: [{kind: addDamage, amount: 9}]}]}}
    orc: {side: foe, items: [{type: feature, name: Sore, system: {rules: [{kind: trigger, on: isHit, do: [{kind: addDamage, amount: 4, anyway: true}]}]}}]}
    imp: {side: foe}
  steps:
    - {do: use, power: Glare, targets: [imp], dice: {d20: [15]}, expect: {imp.hp: 40}}
    - {do: use, power: Glare, targets: [orc], dice: {d20: [15]}, expect: {orc.hp: 36}}

- name: one that has lost its resistances takes full damage
  rules: [T114]
  creatures:
    ana: {items: [{type: feature, name: Mist, system: {rules: [{kind: quality, is: halfDamage}, {kind: quality, is: noResistance, when: [{kind: condition, who: bearer, condition: prone}]}]}}]}
  steps:
    - {do: damage, to: ana, amount: 8, expect: {ana.hp: 36}}
    - {do: apply, to: ana, condition: prone}
    - {do: damage, to: ana, amount: 8, expect: {ana.hp: 28}}

- name: the weapon dice that an effect deals later are those of the weapon that put it there
  rules: [T100]
  creatures:
    ana:
      items:
        - {type: weapon, name: Axe, system: {damage: 2d6}}
        - {name: Barb, system: {vs: ac, tool: weapon, onHit: [{until: encounter, rules: [{kind: trigger, on: attacks, do: [{kind: damage, amount: "2[W]", to: bearer}]}]}]}}
    orc: {side: foe}
  steps:
    - {do: use, power: Barb, targets: [orc], dice: {d20: [15]}}
    - {do: stow, item: Axe}
    - {do: use, by: orc, power: melee, targets: [ana], dice: {d20: [2], d6: [1, 2, 3, 4]}, expect: {orc.hp: 30}}
