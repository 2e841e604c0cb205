- name: the primary target is kept through groups, and a selector's own tests can ask for it
  rules: [T108]
  creatures:
    ana:
      at: [0, 0]
      items:
        - name: Chain
          system:
            onUse:
              - kind: group
                to: {kind: near, side: enemies, within: 5, when: [{kind: distance, of: primary, within: 1}, {kind: not, of: [{kind: is, role: primary}]}]}
                do: [{kind: damage, amount: 2}, {kind: group, do: [{kind: damage, amount: 3, to: primary}]}]
    orc: {side: foe, at: [1, 0]}
    imp: {side: foe, at: [2, 0]}
    elf: {side: foe, at: [0, 3]}
  steps:
    - {do: use, power: Chain, targets: [orc], expect: {orc.hp: 37, imp.hp: 38, elf.hp: 40}}

- name: with nothing turned to another the primary is each target, and in a secondary attack the first
  rules: [T107, T108]
  creatures:
    ana:
      at: [0, 0]
      items:
        - {name: Sweep, system: {form: burst, size: 1, onUse: [{kind: damage, amount: 1, to: primary}]}}
        - name: Ricochet
          system:
            vs: ac
            onHit: [{kind: attack, to: {kind: near, of: target, side: enemies, within: 1}, vs: ac, onHit: [{kind: damage, amount: 5, to: primary}]}]
    orc: {side: foe, at: [1, 0]}
    imp: {side: foe, at: [1, 1]}
  steps:
    - {do: use, power: Sweep, expect: {orc.hp: 39, imp.hp: 39}}
    - {do: use, power: Ricochet, targets: [orc], dice: {d20: [15, 15]}, expect: {orc.hp: 34, imp.hp: 39}}

- name: an effect on the allies remembers the power's target, even once it has died
  rules: [T100, T108]
  creatures:
    ana:
      items:
        - name: Point
          system:
            onUse:
              - to: {kind: near, side: allies, within: null}
                until: encounter
                rules:
                  - {kind: bonus, on: attack, value: 3, when: [{kind: is, role: primary}]}
                  - {kind: trigger, on: dies, whose: enemy, when: [{kind: is, who: triggerer, role: primary}], do: [{kind: tempHp, amount: 4, to: bearer}]}
    bo: {}
    orc: {side: foe, kind: monster}
    imp: {side: foe, kind: monster}
  steps:
    - {do: use, power: Point, targets: [orc]}
    - {do: use, by: bo, power: melee, targets: [orc], dice: {d20: [2]}, expect: {orc.attackTotal: 5}}
    - {do: use, by: bo, power: melee, targets: [imp], dice: {d20: [2]}, expect: {imp.attackTotal: 2}}
    - {do: damage, to: imp, amount: 40, expect: {bo.tempHp: 0}}
    - {do: damage, to: orc, amount: 40, expect: {bo.tempHp: 4}}

- name: a trigger's effect remembers the foe of its event, for its power and its aftereffect
  rules: [T108, T110]
  creatures:
    ana:
      items:
        - type: feature
          name: Grudge
          system:
            rules:
              - kind: trigger
                on: isHit
                do:
                  - to: user
                    until: encounter
                    endsOn: {on: attacks}
                    aftereffect: [{kind: damage, amount: 1, to: primary}]
                    rules: [{kind: power, name: Repay, power: {when: [{kind: is, role: primary}], onUse: [{kind: damage, amount: 6}]}}]
    orc: {side: foe}
    imp: {side: foe}
  steps:
    - {do: use, by: orc, power: melee, targets: [ana], dice: {d20: [15], d8: [1]}}
    - {do: use, power: Repay, targets: [imp], refused: Unmet}
    - {do: use, power: Repay, targets: [orc], expect: {orc.hp: 33, imp.hp: 40}}

- name: a stance has no target to remember, so its primary is that of each event
  rules: [T108]
  creatures:
    ana:
      at: [0, 0]
      items:
        - name: Splash
          system:
            form: personal
            onUse:
              - until: encounter
                rules: [{kind: trigger, on: hits, do: [{kind: damage, amount: 2, to: {kind: near, side: enemies, when: [{kind: not, of: [{kind: is, role: primary}]}]}}]}]
    orc: {side: foe, at: [1, 0]}
    imp: {side: foe, at: [1, 1]}
  steps:
    - {do: use, power: Splash}
    - {do: use, power: melee, targets: [orc], dice: {d20: [15], d8: [1]}, expect: {orc.hp: 39, imp.hp: 38}}
