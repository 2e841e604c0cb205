- name: a free use of a spent power offers its variants, and the power stays a daily one
  rules: [T106, T116]
  creatures:
    ana:
      items:
        - { name: Bolt, system: { usage: daily, damage: "1", variants: [{ label: Heavy, damage: "5" }] } }
        - {
            name: Encore,
            system:
              { form: personal, onUse: [{ kind: grant, to: user, what: power, name: Bolt, free: true }] },
          }
        - {
            type: feature,
            name: Zeal,
            system: { rules: [{ kind: bonus, on: damage, value: 2, when: [{ kind: attack, is: daily }] }] },
          }
    orc: { side: foe }
  steps:
    - { do: use, power: Bolt, targets: [orc], expect: { orc.hp: 37 } }
    - { do: use, power: Encore, pick: { ana: [Heavy] }, expect: { orc.hp: 30 } }

- name: a charge offers a basic attack's variants
  rules: [T87, T116]
  creatures:
    ana:
      {
        at: [0, 0],
        items:
          [
            {
              name: Flail,
              system: { basic: true, vs: ac, damage: "1", variants: [{ label: Heavy, damage: "5" }] },
            },
          ],
      }
    orc: { side: foe, at: [3, 0] }
  steps:
    - {
        do: charge,
        power: Flail,
        target: orc,
        path: [[1, 0], [2, 0]],
        pick: { ana: [Heavy] },
        dice: { d20: [15] },
        expect: { orc.hp: 35 },
      }

- name: a flyer dives, strikes and climbs again
  rules: [T121]
  creatures:
    hawk:
      at: [0, 0]
      elevation: 3
      fly: 8
      items:
        [
          {
            name: Swoop,
            system:
              {
                form: personal,
                onUse: [{ kind: move, how: fly, squares: 6, during: [grant], spares: true }],
              },
          },
        ]
    orc: { side: foe, at: [2, 1] }
  steps:
    - {
        do: use,
        power: Swoop,
        routes: { hawk: [[[1, 0]], [[1, 0]]] },
        pick: { hawk: ["0", "2"] },
        dice: { d20: [15], d8: [4] },
        expect: { orc.hp: 36, hawk.elevation: 2, hawk.at: [1, 0] },
      }
    - { do: undo }
    - {
        do: use,
        power: Swoop,
        routes: { hawk: [[[1, 0]], [[0, 0]]] },
        pick: { hawk: ["0", "4"] },
        dice: { d20: [15], d8: [4] },
        expect: { orc.hp: 36, hawk.elevation: 0 },
      }

- name: a user who is included anyway may be named too
  rules: [T108]
  creatures:
    ana:
      {
        items:
          [
            {
              name: Huddle,
              system:
                {
                  form: ranged,
                  range: 5,
                  affects: allies,
                  withUser: true,
                  onUse: [{ kind: tempHp, amount: 5 }],
                },
            },
          ],
      }
    bo: {}
    cy: {}
  steps:
    - { do: use, power: Huddle, targets: [ana, bo, cy], refused: TooMany }
    - { do: use, power: Huddle, targets: [ana, bo], expect: { ana.tempHp: 5, bo.tempHp: 5, cy.tempHp: 0 } }

- name: harm for a creature beside the target doesn't fall on the user for want of another
  rules: [T108]
  creatures:
    ana:
      {
        at: [0, 0],
        items:
          [
            {
              name: Splash,
              system:
                {
                  onUse:
                    [
                      {
                        kind: damage,
                        amount: 4,
                        to: { kind: near, of: target, within: 1, side: creatures, count: 1 },
                      },
                    ],
                },
            },
          ],
      }
    orc: { side: foe, at: [1, 0] }
  steps:
    - { do: use, power: Splash, targets: [orc], expect: { ana.hp: 40, orc.hp: 40 } }

- name: each of two like auras answers its own maker
  rules: [T111]
  creatures:
    ana: { at: [1, 0] }
    orc:
      side: foe
      at: [0, 0]
      items: &embers
        - type: feature
          name: Embers
          system:
            {
              rules:
                [
                  {
                    kind: aura,
                    size: 1,
                    rules:
                      [
                        {
                          kind: trigger,
                          on: attacks,
                          whose: anyone,
                          when: [{ kind: is, who: triggerer, role: user }],
                          do: [{ kind: damage, amount: 3, to: bearer }],
                        },
                      ],
                  },
                ],
            }
    imp: { side: foe, at: [2, 0], items: *embers }
  steps:
    - { do: use, by: orc, power: melee, targets: [ana], dice: { d20: [2] }, expect: { ana.hp: 37 } }
    - { do: use, by: imp, power: melee, targets: [ana], dice: { d20: [2] }, expect: { ana.hp: 34 } }

- name: a test for concealment fails against a close attack
  rules: [T31]
  creatures:
    ana:
      items:
        - { name: Boom, system: { form: burst, size: 1, vs: ac, damage: "1" } }
        - { name: Jab, system: { vs: ac, damage: "1" } }
    orc:
      {
        side: foe,
        items:
          [
            {
              type: feature,
              name: Lurk,
              system:
                {
                  rules:
                    [
                      {
                        kind: bonus,
                        on: ac,
                        value: 9,
                        when: [{ kind: screened, who: user, by: concealment }],
                      },
                    ],
                },
            },
          ],
      }
  steps:
    - { do: use, power: Jab, targets: [orc], concealment: light, dice: { d20: [15] }, expect: { orc.hp: 40 } }
    - {
        do: use,
        power: Boom,
        targets: [orc],
        concealment: light,
        dice: { d20: [15] },
        expect: { orc.hp: 39 },
      }

- name: one who is under an aura's rattled penalty is rattled
  rules: [T109]
  creatures:
    ana:
      at: [0, 0]
      items:
        - {
            type: feature,
            name: Drone,
            system:
              {
                rules:
                  [
                    {
                      kind: aura,
                      size: 1,
                      rules: [{ kind: bonus, on: attack, value: -2, type: other, typeName: rattled }],
                    },
                  ],
              },
          }
        - {
            name: Glare,
            system:
              {
                form: ranged,
                range: 5,
                onUse: [{ kind: damage, amount: 4, when: [{ kind: state, name: rattled }] }],
              },
          }
    orc: { side: foe, at: [1, 0] }
    imp: { side: foe, at: [4, 0] }
  steps:
    - { do: use, power: Glare, targets: [imp], expect: { imp.hp: 40 } }
    - { do: use, power: Glare, targets: [orc], expect: { orc.hp: 36 } }
