- name: a condition is told by a word of its power's name, and ongoing damage by its type
  rules: [T101]
  creatures:
    ana:
      items:
        - {name: Warden's Sigil, system: {onUse: [{conditions: [marked], until: encounter}]}}
        - {name: Sigilless, system: {onUse: [{conditions: [marked], until: encounter}]}}
        - name: Probe
          system:
            onUse:
              - {kind: damage, amount: 1, when: [{kind: condition, condition: marked, name: sigil}]}
              - {kind: damage, amount: 10, when: [{kind: condition, condition: ongoing, types: [fire, acid]}]}
    orc: {side: foe}
    imp: {side: foe}
  steps:
    - {do: use, power: Warden's Sigil, targets: [orc]}
    - {do: use, power: Sigilless, targets: [imp]}
    - {do: apply, to: orc, ongoing: 5, type: cold}
    - {do: apply, to: imp, ongoing: 5, type: acid}
    - {do: use, power: Probe, targets: [orc], expect: {orc.hp: 39}}
    - {do: use, power: Probe, targets: [imp], expect: {imp.hp: 30}}

- name: those near can be asked for a condition, and a hero is a humanoid
  rules: [T101]
  creatures:
    ana:
      at: [0, 0]
      items:
        - type: feature
          name: Guardian
          system:
            rules:
              - {kind: bonus, on: ac, value: 2, when: [{kind: near, who: user, side: allies, condition: prone}]}
              - {kind: bonus, on: will, value: 1, when: [{kind: tag, who: user, tag: umanoide}]}
    bo: {at: [1, 0]}
    cy: {at: [3, 0]}
  steps:
    - {do: apply, to: cy, condition: prone, expect: {ana.ac: 10, ana.will: 11}}
    - {do: apply, to: bo, condition: prone, expect: {ana.ac: 12}}

- name: a step towards an ally's side provokes nobody, and a step away from it does
  rules: [T101, T114]
  creatures:
    ana:
      at: [0, 0]
      items: [{type: feature, name: Ranks, system: {rules: [{kind: quality, is: neverProvokes, when: [{kind: near, who: user, side: allies, ahead: true}]}]}}]
    bo: {at: [2, 0]}
    orc: {side: foe, at: [0, 1]}
  steps:
    - {do: start, order: [ana, bo, orc]}
    - {do: move, path: [[1, 0]], expect: {asked: []}}
    - {do: move, path: [[0, 0]], expect: {asked: [orc]}}

- name: a creature is flanked only by two enemies who can act
  rules: [T32, T101]
  creatures:
    ana: {at: [1, 0], items: [{type: feature, name: Cornered, system: {rules: [{kind: bonus, on: will, value: 3, when: [{kind: flanked, who: user}]}]}}]}
    orc: {side: foe, at: [0, 0]}
    imp: {side: foe, at: [2, 1]}
  steps:
    - {expect: {ana.will: 10}}
    - {do: slide, target: imp, path: [[2, 0]], expect: {ana.will: 13}}
    - {do: apply, to: imp, condition: stunned, expect: {ana.will: 10}}

- name: only who is under the user's space is below it
  rules: [T101, T121]
  creatures:
    roc:
      at: [0, 0]
      size: 2
      fly: 6
      elevation: 2
      items: [{name: Drop, system: {form: personal, onUse: [{kind: damage, amount: 5, to: {kind: near, within: 5, when: [below]}}]}}]
    orc: {side: foe, at: [1, 1]}
    imp: {side: foe, at: [2, 1]}
    bat: {side: foe, at: [0, 0], fly: 6, elevation: 5}
  steps:
    - {do: use, power: Drop, expect: {orc.hp: 35, imp.hp: 40, bat.hp: 40}}

- name: cover is from the attacker, by the map or as declared, and concealment comes from an aura too
  rules: [T30, T31, T101, T111]
  creatures:
    ana:
      at: [0, 0]
      items:
        - name: Seek
          system:
            form: ranged
            range: 10
            vs: ac
            onUse: [{kind: damage, amount: 1, when: [{kind: screened, by: cover}]}, {kind: damage, amount: 10, when: [{kind: screened, by: concealment}]}]
    orc: {side: foe, at: [4, 0]}
    imp: {side: foe, at: [5, 0]}
    fog: {side: foe, at: [0, 6], items: [{type: feature, name: Mist, system: {rules: [{kind: aura, conceals: light}]}}]}
    elf: {side: foe, at: [1, 5]}
  steps:
    - {do: use, power: Seek, targets: [orc], dice: {d20: [5]}, expect: {orc.hp: 40, orc.attackTotal: 5}}
    - {do: use, power: Seek, targets: [imp], dice: {d20: [5]}, expect: {imp.hp: 39, imp.attackTotal: 3}}
    - {do: use, power: Seek, targets: [orc], cover: light, dice: {d20: [5]}, expect: {orc.hp: 39}}
    - {do: use, power: Seek, targets: [elf], dice: {d20: [5]}, expect: {elf.hp: 30, elf.attackTotal: 3}}
    - {do: use, power: Seek, targets: [fog], cover: none, dice: {d20: [5]}, expect: {fog.hp: 30}}

- name: a hit counts until its victim's turn after the next, and an undo forgets it
  rules: [T122]
  creatures:
    ana:
      items: [{type: feature, name: Vengeance, system: {rules: [{kind: bonus, on: attack, value: 4, when: [{kind: did, on: hits, with: user, since: round}]}]}}]
    orc: {side: foe}
    bo: {}
  steps:
    - {do: start, order: [orc, ana, bo]}
    - &hit {do: use, power: melee, targets: [ana], dice: {d20: [15], d8: [1]}}
    - {do: undo}
    - {do: use, power: melee, targets: [bo], dice: {d20: [15], d8: [1]}}
    - {do: next}
    - &plain {do: use, power: melee, targets: [orc], dice: {d20: [2]}, expect: {orc.attackTotal: 2}}
    - {do: next, times: 2}
    - *hit
    - {do: next}
    - {do: use, power: melee, targets: [orc], dice: {d20: [2]}, expect: {orc.attackTotal: 6}}
    - {do: next, times: 3}
    - *plain

- name: a power can need another to have hit in this turn
  rules: [T122]
  creatures:
    ana:
      items:
        - {name: Claw, system: {action: free, vs: ac}}
        - {name: Rend, system: {action: free, when: [{kind: did, who: user, on: hits, with: target, name: claw, since: turn}], onUse: [{kind: damage, amount: 5}]}}
    orc: {side: foe}
  steps:
    - {do: start, order: [ana, orc]}
    - {do: use, power: melee, targets: [orc], dice: {d20: [15], d8: [1]}}
    - &no {do: use, by: ana, power: Rend, targets: [orc], refused: Unmet}
    - {do: use, power: Claw, targets: [orc], dice: {d20: [15]}}
    - {do: use, power: Rend, targets: [orc], expect: {orc.hp: 34}}
    - {do: next}
    - *no

- name: a trigger looks back from before its own event, and one who has had no turn is known
  rules: [T122]
  creatures:
    ana:
      items:
        - type: feature
          name: Wary
          system:
            rules:
              - {kind: trigger, on: isDamaged, when: [{kind: did, who: user, on: isDamaged}], do: [{kind: tempHp, amount: 9, to: user}]}
              - {kind: quality, is: hasAdvantage, when: [{kind: not, of: [{kind: did, on: turnEnds}]}]}
    orc: {side: foe}
  steps:
    - {do: start, order: [ana, orc]}
    - {do: use, power: melee, targets: [orc], dice: {d20: [2]}, expect: {orc.attackTotal: 4}}
    - {do: next}
    - {do: use, power: melee, targets: [ana], dice: {d20: [15], d8: [1]}, expect: {ana.tempHp: 0}}
    - {do: next}
    - {do: use, power: melee, targets: [orc], dice: {d20: [2]}, expect: {orc.attackTotal: 2}}
    - {do: damage, to: ana, amount: 1, expect: {ana.tempHp: 9}}

- name: a save knows the power behind its effect, and healing can be heard of one in a state
  rules: [T101, T104]
  creatures:
    ana:
      at: [0, 0]
      items:
        - {name: Hex, system: {action: free, onUse: [{state: hexed, until: save}]}}
        - type: feature
          name: Blight
          system:
            rules:
              - kind: aura
                rules:
                  - {kind: bonus, on: saves, value: -5, when: [{kind: power, name: Hex}]}
                  - {kind: trigger, on: isHealed, when: [{kind: state, who: triggerer, name: hexed}], do: [{kind: damage, amount: 2, to: bearer}]}
    orc: {side: foe, at: [1, 0], hp: 10}
  steps:
    - {do: start, order: [orc, ana]}
    - {do: heal, to: orc, amount: 5, expect: {orc.hp: 15}}
    - {do: apply, to: orc, condition: slowed, until: save}
    - {do: use, by: ana, power: Hex, targets: [orc]}
    - {do: heal, to: orc, amount: 5, expect: {orc.hp: 18}}
    - {do: next, dice: {d20: [12, 12]}, expect: {orc.conditions: [], orc.states: [hexed]}}

- name: a push can be blocked by anything, or only by walls
  rules: [T101]
  map: {blocked: [[2, 0], [2, 2], [0, 2], [1, 2], [0, 0], [1, 0]]}
  creatures:
    ana:
      at: [0, 1]
      items:
        - name: Slam
          system: {onUse: [{kind: damage, amount: 1, when: [blocked]}, {kind: damage, amount: 10, when: [{kind: blocked, walls: true}]}]}
        - {name: Wall, system: {form: wall, size: 1, range: 5, onUse: [{kind: zone, until: encounter, blocksMovement: true}]}}
    orc: {side: foe, at: [1, 1]}
    imp: {side: foe, at: [2, 1]}
  steps:
    - {do: use, power: Slam, targets: [orc], expect: {orc.hp: 39}}
    - {do: slide, target: imp, path: [[3, 1]]}
    - {do: use, power: Wall, squares: [[2, 1]]}
    - {do: use, power: Slam, targets: [orc], expect: {orc.hp: 28}}

- name: an opportunity attack knows the move that provoked it
  rules: [T15, T101]
  creatures:
    ana:
      at: [0, 0]
      items:
        - {name: Dart, system: {form: ranged, range: 5, damage: "1"}}
        - {type: feature, name: Nimble, system: {rules: [{kind: bonus, on: ac, value: 4, when: [{kind: moving, how: walk}]}]}}
    orc: {side: foe, at: [1, 0]}
  steps:
    - {do: start, order: [ana, orc]}
    - {do: use, power: Dart, targets: [orc], react: {orc: opportunity}, dice: {d20: [12], d8: [1]}, expect: {ana.outcome: hit}}
    - {do: undo}
    - {do: move, path: [[0, 1]], react: {orc: opportunity}, dice: {d20: [12]}, expect: {ana.outcome: miss}}
