# Model-written. Each text, and how Turno says that it will play it. A key names the reader or the context, and
# after "|" the power's trigger.
trait:
  Any undead killed by a jackal rises as a sand pup at the start of its creator's next turn, in the square where it died.: "Whenever you kill a creature (if that enemy is undead), (you have this effect: (whenever you start your turn, (you summon “Sand Pup” (“pup”) within 5 squares, in the space of the first target, with turns of its own until removed. The effect ends)) until the end of the encounter)."
  When the jackal drops to 0 hit points, it is replaced by a sand pup.: Whenever you drop to 0 hit points, you summon “Sand Pup” (“pup”) within 5 squares, in the space of you, with turns of its own until removed.
  When the jackal is slain, each enemy adjacent to it takes 3 fire damage.: Whenever you are slain, each enemy adjacent to you takes 3 fire damage.
  The jackal does not provoke opportunity attacks when moving into a square adjacent to an enemy.: You do not provoke opportunity attacks while you are adjacent to at least one enemy after the next step.
  Until the jackal hits with bite, it gains a +1 bonus to AC.: You gain a +1 bonus to AC while you have not hit using “Bite” this encounter.
  The jackal begins each encounter with resist 5 to all damage. If the jackal takes fire damage, it loses feint.: You gain resist 5 to all damage while the bearer is not under “Feint”. Whenever you take fire damage, you gain the “Feint” state until the end of the encounter.
  The jackal gains a +1 bonus to AC while the jackal is grabbing two or more creatures.: You gain a +1 bonus to AC when your number of grabbed creatures is at least 2.
  While the jackal has cover, enemies take a -1 penalty to attack it.: You gain a +1 bonus to all defenses while you are behind cover.
  The jackal is immune to being slowed or pulled.: You are immune to slowed. You are immune to forced movement when one of these holds (the move is a pull).
  The jackal is immune to attacks from 10 squares or more away.: You are immune to physical, acid, cold, lightning, force, fire, necrotic, psychic, radiant, thunder and poison damage against a creature that is not within 9 squares of you against a melee, ranged, close or area attack. Whenever you are attacked by a creature that is not within 9 squares of you, the triggering event is wholly negated.
  If the jackal is slowed, it ignores that condition while adjacent to a bloodied enemy.: You disregard being slowed while you are slowed and you are adjacent to at least one bloodied enemy.
  Any critical hit against the jackal reduces it to 0 hit points.: Whenever you are critically hit, you suffer an outright loss of damage equal to your current hit points.
  The jackal's movement does not provoke opportunity attacks.: You do not provoke opportunity attacks when none of these holds (one of these holds (the attack is a melee attack; the attack is a ranged attack; the attack is a close attack; the attack is an area attack)).
  When an ally is attacked, the jackal shifts 2 squares to be adjacent to that ally, and then swaps places with it.: "Whenever an ally within 3 squares of you is attacked, you shift 2 squares to a square adjacent to the target and for the opponent, if by then that ally is adjacent to you: (you swap places with that ally)."
  The jackal does not count as bloodied for harmful effects.: You never seem bloodied to enemies.
  The jackal's speed on a charge is doubled.: You gain a bonus to speed equal to your speed with a charge attack.
  When the jackal moves, it ignores difficult terrain. Push enemies in squares the jackal enters by 2 squares.: You ignore difficult terrain. Whenever you enter a square, you push each enemy within 0 squares of you 2 squares.
  Whenever the jackal is hit, create a burst 2 zone of difficult terrain. This lasts until the end of its next turn.: Whenever you are hit, (you create a zone in a burst 2 around you until the end of your next turn. The zone is difficult terrain).
  The jackal has combat advantage against any creature marked by any claw power.: You gain combat advantage against a creature that is marked through “claw”.
  Allies within 3 squares of you gain a +1 bonus to AC. If they score a critical hit, they gain 5 temporary hit points.: You gain an aura 3. Each ally in the aura gains a +1 bonus to AC. Whenever an ally in the aura scores a critical hit against a creature, that ally gains 5 temporary hit points.
  Whenever a creature under hex heals or receives healing, it takes 2 necrotic damage.: Whenever a creature that is under “hex” is healed, the target takes 2 necrotic damage.
aura:
  Squares in the aura are heavily obscured.: You gain an aura 2 (heavily obscured).
  Enemies that start their turn in the aura are slowed until they leave the aura.: You gain an aura 2. Whenever an enemy starts its turn in the aura, that enemy gains the “Feint” state until the start of its next turn. Whenever an enemy leaves the aura, that enemy is freed from “Feint”. Each enemy in the aura is slowed while that enemy is your “Feint”.
  Enemies in the aura take a -1 penalty to AC. If the jackal takes cold damage, the aura is suppressed until the end of its next turn.: You gain an aura 2 while the bearer is not under “Feint”. Each enemy in the aura takes a −1 penalty to AC. Whenever you take cold damage, you gain the “Feint” state until the end of your next turn.
  When an ally in the aura takes damage that causes it to be reduced to 0 hit points or become bloodied, that ally shifts 1 square.: You gain an aura 2. Whenever an ally in the aura drops to 0 hit points (if the subject of the trigger is bloodied) (just before it happens), that ally shifts 1 square. Whenever an ally in the aura becomes bloodied (just before it happens), that ally shifts 1 square.
  If any creature in the aura, including the jackal itself, misses, the jackal gains 2 temporary hit points.: You gain an aura 2. Whenever a creature misses a creature (if the attacker is within 2 squares of you), (you gain 2 temporary hit points).
  Enemies in the aura regain half the usual number of hit points.: You gain an aura 2. Each enemy in the aura regains half as many hit points.
hit:
  1d6 damage, and the target is grabbed. The jackal can grab up to two creatures.: "1d6 damage and for the target, if by then your number of grabbed creatures is at most 1: (you grab the target (sustain minor))."
  1d6 damage, and the target is grabbed. The jackal deals an automatic 4 damage at the start of its turn each round it maintains the grab.: "1d6 damage, and you grab the target, with this effect: (whenever a creature that is you starts its turn, the target takes 4 damage) (sustain minor)."
  1d6 damage, and you gain temporary hit points equal to the damage dealt.: 1d6 damage, and you gain temporary hit points equal to the damage inflicted so far.
  1d6 damage, and the jackal can make another feint attack. The jackal can repeat this until it misses or it has hit a total of three times.: "1d6 damage, and you repeat the attack (optional), and on a hit: (you repeat the attack (optional))."
  The target is slowed until the end of its next turn, and placed under hex until the end of the encounter. If the target is already under hex, it is immobilized instead of slowed.: If the target is not under “hex”, the target is slowed until the end of its next turn. The target gains the “hex” state until the end of the encounter. If the target is under “hex”, the target is immobilized until the end of its next turn.
  The target is weakened (save ends, but with a -1 penalty to the roll).: "The target is weakened and has this effect: (the target takes a −1 penalty to saving throws (if the saving throw is against this effect)) (save ends)."
  The target is knocked prone (save ends).: The target is knocked prone and cannot stand (save ends).
  The target is dazed (save ends). While the target is dazed, if it is knocked prone it becomes stunned (save ends) instead of dazed.: "The target is dazed and has this effect: (whenever the target gains a condition (if it concerns being prone), (the target is stunned (save ends). The effect ends)) (save ends)."
  The target is dazed (save ends). If the target is moved, the effect ends and the target takes 5 damage.: "The target is dazed and has this effect: (whenever the target finishes a move (if the move is a push, the move is a pull, the move is a slide or the move is a teleport), the effect ends and the target takes 5 damage) (save ends)."
  The target takes ongoing 2 damage (save ends). This damage is cumulative (maximum 6).: The target takes ongoing 2 damage (cumulative, up to 6) (save ends).
  The target is pushed 2 squares. If the target is pushed into a wall, it falls prone.: "You push the target 2 squares and for the target, if by then the push has brought the target up against a wall: (the target is knocked prone)."
  The target is either slowed (save ends) or pushed 3 squares. If the target hits an obstruction, it takes 4 damage.: "You choose one for the target: (the target is slowed (save ends)) or “You push the target 3 squares” (you push the target 3 squares and for the target, if by then the push has brought the target up against an obstruction: (the target takes 4 damage))."
  The target is disarmed.: The target drops a weapon.
  You push the target 3 squares. Each ally that is in reach of the target at any point during its move can make a melee basic attack against it.: "You push the target 3 squares (along the way: (each ally anywhere within (the target's reach) squares of the first target makes a melee basic attack against the target))."
  The target cannot attack you until the start of your next turn unless that attack targets at least one other creature.: The target cannot attack you when it is not true that the number of targets is at least 2 until the start of your next turn.
  If the target moves more than three squares on its next turn, it takes 4 cold damage.: "The target has this effect: (whenever the target finishes a move (if the target's distance moved this turn is at least 4 and it is the target's turn), (the target takes 4 cold damage. The effect ends)) until the end of its next turn."
  The target is slowed until the end of your next turn. The jackal cannot use bite if it has used feint this encounter.: left
  Shift 1 square and repeat the attack.: You shift 1 square and repeat the attack against the target.
  1d6 damage (this does not require a hit).: left
effect:
  The jackal cannot use bite if it has used feint this encounter.: You cannot use powers with “Bite” until the end of the encounter.
  "Choose three allies. Each ally chooses one: it can make a melee basic attack against the target or charge it.": "Up to 3 allies within 5 squares of you choose one: (the target makes a melee basic attack against the first target) or (the target makes a charge attack against the first target)."
  One ally within 5 squares can make a basic attack or charge against the target.: "An ally within 5 squares of you chooses one: (the target makes a basic attack against the first target) or (the target makes a charge attack against the first target)."
  If the target is not bloodied by this attack, this power is not expended.: "If none of these holds (none of these holds (the target is bloodied or dead)), for the target: (you regain the use of this power). If none of these holds (the target is bloodied or dead), for the target, if by then none of these holds (the target is bloodied or dead): (you regain the use of this power)."
  The target can only hit you with a natural 20 until the end of the encounter.: Until the end of the encounter, whenever the target hits a creature that is you (if the natural roll is at most 19), the triggering event is negated.
  The target loses its next minor action.: "The target has this effect: (whenever the target starts its turn, (the target loses a minor action. The effect ends)) until the end of the encounter."
  Each ally within 2 squares of you makes a melee basic attack against a creature of its choice, or a ranged basic attack against the target.: "Each ally within 2 squares of you chooses one: (the target makes a melee basic attack) or (the target makes a ranged basic attack against the first target)."
  Until the end of your next turn, when the target hits, one ally within 3 squares of you makes a basic attack as an immediate interrupt.: Until the end of your next turn, whenever the target hits a creature (just before it happens), an ally within 3 squares of you makes a basic attack (paying an immediate interrupt).
  You learn the target's defenses and powers.: You learn the target's defenses and powers.
  Until the end of your next turn, when the target attacks, one ally within 3 squares of you makes a basic attack as an immediate reaction.: Until the end of your next turn, whenever the target attacks, an ally within 3 squares of you makes a basic attack (paying an immediate reaction).
  You gain temporary hit points equal to the damage dealt.: left
ally:
  The target makes a basic attack against one creature that damaged you this turn.: The target makes a basic attack (only if the target has damaged you this turn).
  You and the target shift 2 squares. You and the target must be adjacent at the end of the shift.: The target shifts 2 squares and you shift 2 squares to a square adjacent to the target.
  The target can spend a healing surge. It can either use its surge value as a damage bonus on its next hit or regain hit points.: "For the target, if by then the target's remaining healing surges is at least 1: (the target chooses one: (the target spends a healing surge) or (the target loses a healing surge and gains a bonus to damage rolls equal to the target's healing surge value when the attack is not a missed attack until the end of the encounter or until the bonus is used) or (nothing))."
  The target makes a basic attack against an enemy of your choice.: "For an enemy anywhere: (the first target makes a basic attack against the target)."
  The target can shift 2 squares. The target can make a basic attack before or after the move.: "The target chooses one: (the target shifts 2 squares and makes a basic attack (optional)) or (the target makes a basic attack (optional) and shifts 2 squares)."
allies:
  Each ally can shift 1 square.: The target shifts 1 square.
personal:
  You take the form of a Large boar, with a land speed of 7 and darkvision. While in this form, you gain a +1 bonus to AC. You remain in the form until you drop to 0 hit points or take a new form. You can leave this form as a minor action.: "You gain the “form” state, take up a space 2 squares wide, gain a walking speed of 7, have the senses “darkvision”, gain a +1 bonus to AC and have a power (a minor action; personal; effect: (you are freed from this effect)) until you drop to 0 hit points. You can have only one “form” at a time."
  You take the form of a Small hawk or Huge roc until the end of the encounter.: "You choose one for you: “1 × 1” (you gain the “form” state and take up a space 1 square wide until the end of the encounter. You can have only one “form” at a time) or “3 × 3” (you gain the “form” state and take up a space 3 squares wide until the end of the encounter. You can have only one “form” at a time)."
  The jackal can take the shape of a hyena or a nomad, or its original form. It loses its bite attack in nomad form.: "You choose one for you: “hyena” (you gain the “Feint” state until removed. You can have only one “Feint” at a time) or “nomad” (you gain the “Feint” state and cannot use powers with “Bite” until removed. You can have only one “Feint” at a time) or (you are freed from “Feint”)."
  You gain a +4 bonus to Will. Whenever an attack misses you, the bonus decreases by 2.: "You have this effect: (you gain a +4 bonus to Will. Whenever you are missed, (the effect ends. The bearer has this effect: (you gain a +2 bonus to Will. Whenever you are missed, (the effect ends)) until the end of the encounter)) until the end of the encounter."
  You gain a +3 bonus to your next attack roll. If that attack misses, this power is not expended.: You gain a +3 bonus to attack rolls until the end of the encounter or until the bonus is used. Until the end of the encounter or until you roll an attack, whenever you miss a creature, you regain the use of this power.
  Roll twice for your next attack roll or skill check and use the higher result.: "You have this effect: (whenever you roll an attack, (the triggering roll is made again, keeping the higher result. The effect ends). Whenever you make a skill check, (the triggering roll is made again, keeping the higher result. The effect ends)) until the end of the encounter."
  You gain a +2 bonus to Stealth checks until the end of the encounter. End this power early to reroll a Stealth check and use the second result.: Until the end of the encounter, you gain a +2 bonus to Stealth checks and whenever you make a skill check (if the check is a Stealth check), if you wish, the triggering roll is made again, keeping the second result and you are freed from this effect.
  Your next hit is a critical hit. If you deal damage of at least the target's bloodied value with that hit, it dies.: Until the end of the encounter or until you hit a creature, you turn each hit into a critical hit and whenever you deal damage with a melee, ranged, close or area attack (if the triggering amount is at least half the target's maximum hit points and the attack is not a missed attack), the target is dead until removed.
  Use one of your encounter or daily powers. You can choose a power that is already expended.: "You choose one for you: “You use an encounter power” (you use an encounter power, without expending it) or “You use a daily power” (you use a daily power, without expending it)."
  Teleport to a square adjacent to an enemy that is taking ongoing cold damage.: "For an enemy anywhere that is taking ongoing damage (cold): (you teleport to a square adjacent to the target)."
  The jackal shifts 5 squares in a straight line.: You shift 5 squares in a straight line.
  The jackal recovers from all conditions.: You are freed from all conditions.
  The jackal heals to its maximum hit points.: You regain hit points equal to your maximum hit points − your current hit points.
  The jackal is invisible until it completes a move.: You are invisible until you finish a move (if none of these holds (the move is a push; the move is a pull; the move is a slide)).
  You deal 1d6 extra damage on a hit until the end of your next turn.: You gain a +1d6 bonus to damage rolls when the attack is not a missed attack until the end of your next turn.
  You and one adjacent ally shift 2 squares. You and the ally must be adjacent at the end of the shift.: "For an ally adjacent to you: (the target shifts 2 squares and you shift 2 squares to a square adjacent to the target). If you are not adjacent to at least one ally, you shift 2 squares."
  Your attacks ignore the first 3 points of energy resistance until the end of your next turn.: You gain a +3 bonus to resistance ignored when the damage does not include physical damage until the end of your next turn.
  You gain resistance 2 to cold (4 at level 11) until the end of the encounter.: "You gain resist (2, from level 11: 4) to cold damage until the end of the encounter."
stance:
  You become a Huge creature. You gain a +1 bonus to reach.: You take up a space 3 squares wide and gain a +1 bonus to reach until the stance ends.
  The jackal cannot move or be moved. Its AC increases to 20.: You are immobilized, are immune to forced movement and gain a bonus to AC equal to 20 − your AC until the stance ends.
  When the jackal moves (willingly or not), at the end of the move the jackal can shift 1 square.: Until the stance ends, whenever you finish a move, if you wish, you shift 1 square.
  If the jackal is missed, the jackal makes a Bluff check against its enemies' passive Perception. On a success, it is invisible until it next acts.: "Until the stance ends, whenever you are missed, you roll a Bluff check against DC (your enemies' best passive Perception), on a success: (you have this effect: (whenever you move, the bearer is freed from this effect. Whenever you stand up, the bearer is freed from this effect. You are invisible) until you attack)."
  You can mark one enemy within 3 squares. Enemies you have marked deal half damage with melee attacks.: "An enemy within 3 squares of you is marked until the end of the encounter. You have this effect: (you gain an aura over the whole map. Each enemy in the aura deals half damage when that enemy is marked by you and the attack is a melee attack) until the stance ends."
  You gain a +1 bonus to AC. If you end your turn without having moved at least 3 squares, this stance ends.: You gain a +1 bonus to AC until the stance ends or until you end your turn (if it is not true that the target's distance moved this turn is at least 3).
personal | An ally is hit by an attack:
  You are hit by the attack instead.: The attack targets you instead and the triggering roll succeeds.
  You can shift 3 squares to be adjacent to that ally, and then swap places with it.: "You shift 3 squares to a square adjacent to that ally and for you, if by then that ally is adjacent to you: (you swap places with that ally)."
personal | You are hit by an attack:
  You gain a +1 bonus to AC against that attack. If this causes the attack to miss, you gain 3 temporary hit points.: If one of these holds (the attack is against AC), the triggering roll takes a −1 penalty. Until the end of this turn or until you are attacked, whenever you are missed, you gain 3 temporary hit points.
personal | You drop to 0 hit points:
  The jackal's current hit point total is set to 1.: The damage is reduced by the triggering amount − your current hit points + 1.
"personal | You are affected by one of the following conditions that a save can end: slowed or weakened":
  You gain a +2 bonus to the saving throw until you succeed.: If it concerns being slowed, you gain a +2 bonus to saving throws against being slowed until the end of the encounter or until you make a successful saving throw (if it concerns being slowed). If it concerns being weakened, you gain a +2 bonus to saving throws against being weakened until the end of the encounter or until you make a successful saving throw (if it concerns being weakened).
personal | You roll initiative:
  You gain a +3 bonus to initiative.: You have your initiative changed by 3.
trigger:
  An enemy makes its first attack of the encounter: An enemy attacks (if the attacker has not attacked this encounter) (just before it happens)
  You roll a natural 17 to 19 on an attack: You roll an attack (if the natural roll is at least 17 and the natural roll is at most 19)
  An enemy does not move during its turn: An enemy ends its turn (if the opponent has not moved this turn)
  A creature is killed within your aura: A creature is slain (if the triggering creature is within 2 squares of you and the triggering creature is not you)
  You are killed: You drop to 0 hit points
  You are bloodied by a non-critical hit: You become bloodied (if the attack is not a critical hit and one of these holds (the attack is a melee attack; the attack is a ranged attack; the attack is a close attack; the attack is an area attack) and the attack is not a missed attack)
  You are targeted by an area effect: You are attacked with a close or area attack
  You hit a creature that damaged you this turn: You hit a creature (if that enemy has damaged you this turn)
tests:
  The jackal can use this power only while hidden: You are hidden
  If the target has no healing surges, it is immune to this attack: It is not true that the target's remaining healing surges is at most 0
  The target is flanked: The target is flanked
