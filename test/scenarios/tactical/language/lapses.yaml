- name: an effect that ends on an attack is gone before the power's next attack
  rules: [T110]
  creatures:
    ana:
      items:
        - {
            name: Hone,
            system:
              {
                form: personal,
                onUse:
                  [
                    {
                      to: user,
                      until: encounter,
                      endsOn: { on: attacks },
                      rules: [{ kind: bonus, on: damage, value: 10 }],
                    },
                  ],
              },
          }
        - { name: Flurry, system: { vs: ac, attacks: 3, damage: "1" } }
        - { name: Follow, system: { vs: ac, damage: "1", onHit: [{ kind: attack, vs: ac, damage: "1" }] } }
        - { name: Sweep, system: { vs: ac, maxTargets: 2, damage: "1" } }
    orc: { side: foe }
    imp: { side: foe }
    elf: { side: foe }
  steps:
    - &hone { do: use, power: Hone }
    - { do: use, power: Flurry, targets: [orc], dice: { d20: [15, 15, 15] }, expect: { orc.hp: 27 } }
    - *hone
    - { do: use, power: Follow, targets: [imp], dice: { d20: [15, 15] }, expect: { imp.hp: 28 } }
    - *hone
    - {
        do: use,
        power: Sweep,
        targets: [imp, elf],
        dice: { d20: [15, 15] },
        expect: { imp.hp: 17, elf.hp: 29 },
      }

- name: an effect that ends on a hit makes one hit critical, and its trigger hears of that one
  rules: [T110]
  creatures:
    ana:
      items:
        - name: Poise
          system:
            form: personal
            onUse:
              - to: user
                until: encounter
                endsOn: { on: hits }
                rules:
                  [
                    { kind: quality, is: alwaysCrits },
                    { kind: trigger, on: damages, do: [{ kind: damage, amount: 10 }] },
                  ]
        - { name: Flurry, system: { vs: ac, attacks: 3, damage: 1d6 } }
        - { name: Sweep, system: { vs: ac, maxTargets: 2, damage: 1d6 } }
    orc: { side: foe }
    imp: { side: foe }
    elf: { side: foe }
  steps:
    - { do: use, power: Poise }
    - { do: use, power: Flurry, targets: [orc], dice: { d20: [2, 15, 15], d6: [1] }, expect: { orc.hp: 23 } }
    - { do: use, power: Poise }
    - {
        do: use,
        power: Sweep,
        targets: [imp, elf],
        dice: { d20: [15, 15], d6: [1] },
        expect: { imp.hp: 24, elf.hp: 39 },
      }

- name: a daze that ends in the turn has cost only the action that was taken
  rules: [T57]
  creatures:
    ana:
      {
        items:
          [
            {
              name: Shake,
              system: { action: move, form: personal, onUse: [{ kind: end, condition: dazed, to: user }] },
            },
          ],
      }
    orc: { side: foe }
  steps:
    - { do: start, order: [ana, orc] }
    - { do: apply, to: ana, condition: dazed }
    - { do: use, power: Shake }
    - { do: action, cost: standard }
    - { do: action, cost: move, refused: Action }
    - { do: action, cost: minor }

- name: what is bound to a grab ends with it, and outlasts its renewal
  rules: [T81]
  creatures:
    ana:
      items:
        - { name: Seize, system: { onUse: [grab] } }
        - name: Wring
          system:
            onUse:
              - until: encounter
                rules:
                  [
                    {
                      kind: bonus,
                      on: ac,
                      value: -3,
                      when: [&held { kind: condition, who: bearer, condition: grabbed }],
                    },
                  ]
                endsOn: { on: turnEnds, when: [{ kind: not, of: [*held] }] }
    orc: { side: foe }
  steps:
    - { do: use, power: Seize, targets: [orc] }
    - { do: use, power: Wring, targets: [orc], expect: { orc.ac: 7 } }
    - { do: use, power: Seize, targets: [orc], expect: { orc.ac: 7 } }
    - { do: release, target: orc, expect: { orc.ac: 10 } }
    - { do: use, power: Seize, targets: [orc], expect: { orc.ac: 10 } }

- name: a swap leaves one square and enters another
  rules: [T77]
  creatures:
    ana:
      at: [0, 0]
      items: [{ name: Trade, system: { affects: allies, onUse: [swap] } }]
    bo:
      at: [1, 0]
      items:
        [
          {
            name: Root,
            system:
              {
                form: personal,
                onUse:
                  [
                    {
                      to: user,
                      until: encounter,
                      endsOn: { on: leaves },
                      rules: [{ kind: bonus, on: ac, value: 2 }],
                    },
                  ],
              },
          },
        ]
    orc:
      side: foe
      at: [2, 0]
      items:
        [
          {
            type: feature,
            name: Heat,
            system:
              {
                rules:
                  [
                    {
                      kind: aura,
                      size: 1,
                      rules:
                        [{ kind: trigger, on: entersArea, do: [{ kind: damage, amount: 3, to: bearer }] }],
                    },
                  ],
              },
          },
        ]
  steps:
    - { do: use, by: bo, power: Root, expect: { bo.ac: 12 } }
    - {
        do: use,
        by: ana,
        power: Trade,
        targets: [bo],
        expect: { bo.ac: 10, ana.hp: 37, bo.hp: 40, asked: [] },
      }

- name: ongoing damage that adds up to a cap leaves another power's alone
  rules: [T38]
  creatures:
    ana:
      items:
        - { name: Gash, system: { onUse: [{ until: save, rules: [{ kind: ongoing, value: 5 }] }] } }
        - {
            name: Nick,
            system:
              { onUse: [{ until: encounter, rules: [{ kind: ongoing, value: 3, adds: true, most: 9 }] }] },
          }
    orc: { side: foe }
  steps:
    - { do: use, power: Gash, targets: [orc] }
    - { do: use, power: Nick, targets: [orc], expect: { orc.ongoing: { physical: 5 } } }
    - { do: use, power: Nick, targets: [orc], expect: { orc.ongoing: { physical: 6 } } }

- name: ongoing damage that adds up with no cap takes in any of its type
  rules: [T38]
  creatures:
    ana:
      items:
        - { name: Gash, system: { onUse: [{ until: save, rules: [{ kind: ongoing, value: 5 }] }] } }
        - {
            name: Worsen,
            system: { onUse: [{ until: save, rules: [{ kind: ongoing, value: 3, adds: true }] }] },
          }
    orc: { side: foe }
  steps:
    - { do: use, power: Gash, targets: [orc] }
    - { do: use, power: Worsen, targets: [orc], expect: { orc.ongoing: { physical: 8 } } }

- name: a grabber that ends the grab ends only its own
  rules: [T81]
  creatures:
    ana: { at: [1, 0] }
    crab:
      side: foe
      at: [0, 0]
      items: &claws
        - { name: Pinch, system: { onUse: [{ kind: grab }] } }
        - { name: Toss, system: { onUse: [{ kind: end, condition: grabbed }] } }
    prawn: { side: foe, at: [2, 0], items: *claws }
  steps:
    - { do: use, by: crab, power: Pinch, targets: [ana] }
    - { do: use, by: prawn, power: Pinch, targets: [ana] }
    - { do: use, by: crab, power: Toss, targets: [ana], expect: { ana.conditions: [immobilized] } }
    - { do: use, by: prawn, power: Toss, targets: [ana], expect: { ana.conditions: [] } }
