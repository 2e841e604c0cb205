// The words for tests, and for the creatures and events that tests describe.
import { isSame } from "../../grammar/reader.ts";
import { FACT_KINDS, livingTest } from "../fields.ts";
import { answering, DOING, mentionOf, sifting, SUFFERING, withRoles } from "../roles.ts";
import { listIn, type Crowd, type Data, type Occasion, type Saying, type Who } from "../syntax.ts";
import { bearerIn, saying, wordsOf, type Voice } from "./voice.ts";

const MODIFIERS = ["condition", "state", "tag", "side", "is", "distance", "near"];
const SIDE_OF: Record<string, string> = {
  anyone: "creatures",
  enemy: "enemies",
  ally: "allies",
  party: "allies",
};

/** The fact of a test that is one, or is the denial of one. */
function factOf(test: Data): Data | undefined {
  const [only, second] = test.kind === "not" ? listIn(test.of) : [test];
  return only && !second && !["all", "any", "not"].includes(String(only.kind)) ? only : undefined;
}

/** The conditions of "slowed or dazed". */
function alternativesOf({ kind, of }: Data): Data[] | undefined {
  const members = kind === "any" ? listIn(of) : [];
  const isAlike = members.every(
    (member) =>
      member.kind === "condition" &&
      member.who === members[0]?.who &&
      !member.by &&
      !member.byAlly &&
      !member.name &&
      listIn(member.types).length === 0,
  );
  return members.length > 1 && isAlike ? members : undefined;
}

function testWords(test: Data, voice: Voice): Saying {
  const fact = factOf(test);
  const alternatives = voice.isFlowing && alternativesOf(test);
  if (alternatives) {
    const of = alternatives.map(({ kind, condition }) => ({ kind, condition }));
    return { kind: "any", who: mentionOf(alternatives[0]?.who, voice), of };
  }
  const [, sized] =
    (voice.isFlowing && fact?.kind === "compare" && /^(target\.|)size$/.exec(String(fact.value))) || [];
  if (sized !== undefined && fact === test && fact.is === "atMost" && [1, 2, 3].includes(fact.than as number))
    return { kind: "size", who: mentionOf(sized ? "target" : "user", voice), size: fact.than };
  const [, mover] = (voice.isFlowing && /^(target\.|)moved$/.exec(String(test.value))) || [];
  if (mover !== undefined && test.is === "atMost" && test.than === 0)
    return { kind: "moved", not: true, who: mentionOf(mover ? "target" : "user", voice) };
  const [first] = listIn(test.of);
  if (voice.isFlowing && first && isSame(test, livingTest(first.who)))
    return { kind: "living", who: mentionOf(first.who, voice) };
  if (!fact)
    return saying({ kind: String(test.kind) }, { of: listIn(test.of).map((one) => testWords(one, voice)) });
  const words = wordsOf(fact, FACT_KINDS[String(fact.kind)], { role: (role) => mentionOf(role, voice) });
  return saying(words, {
    kind: fact.kind,
    not: fact !== test,
    actor: fact.kind === "gear" && bearerIn(voice),
    holder: fact.kind === "advantage" && voice.isFlowing && voice.attacker,
  });
}

export function testsWords(tests: Data[], voice: Voice): Saying[] {
  const [only, second] = tests;
  const isEither = voice.isFlowing && !second && only?.kind === "any" && !alternativesOf(only);
  const members = isEither ? listIn(only.of) : [];
  if (members.length > 1) return [{ kind: "either", of: members.map((test) => testWords(test, voice)) }];
  return tests.map((test) => testWords(test, voice));
}

function aside(tests: Data[], voice: Voice): Saying[] {
  return tests.length > 0 ? [{ kind: "aside", of: testsWords(tests, voice) }] : [];
}

/** Takes the tests at the start of a list that pass. */
function takeWhile(tests: Data[], passes: (test: Data) => unknown): Data[] {
  const end = tests.findIndex((test) => !passes(test));
  return tests.splice(0, end < 0 ? tests.length : end);
}

/** Takes the tests at the start of a list that describe the creature in this role. */
function takeModifiers(tests: Data[], role: string, voice: Voice): Saying[] {
  const describes = (test: Data): boolean => {
    const fact = factOf(test) ?? alternativesOf(test)?.[0];
    return voice.isFlowing && fact?.who === role && MODIFIERS.includes(String(fact.kind));
  };
  const isSeen = (test: Data): boolean =>
    voice.isFlowing && isSame(test, { kind: "seen", who: role, viewer: "user" });
  return takeWhile(tests, (test) => describes(test) || isSeen(test)).map((test) =>
    saying(testWords(test, voice), { who: undefined }),
  );
}

function takeCrowd(tests: Data[], role: string, voice: Voice): Crowd | undefined {
  const [first] = tests;
  const hasSide =
    voice.isFlowing && first?.kind === "side" && first.who === role && first.side !== "creatures";
  const side = hasSide ? String(tests.shift()?.side) : "creatures";
  const when = takeModifiers(tests, role, voice);
  return hasSide || when.length > 0 ? saying({ count: 1, side }, { when }) : undefined;
}

/** "A melee attack that does not include you", or "fire damage". */
function takeAttack(tests: Data[], voice: Voice): Saying | undefined {
  if (!voice.isFlowing) return undefined;
  const isWord = ({ kind, of }: Data): boolean =>
    kind === "any"
      ? listIn(of).length > 1 && listIn(of).every((one) => one.kind !== "any" && isWord(one))
      : kind === "attack" || kind === "keyword";
  const words = (taken: Data[]): Saying[] => taken.map((test) => testWords(test, voice));
  const [first] = tests;
  if (first && ["damageType", "about", "power"].includes(String(first.kind)))
    return { of: words(tests.splice(0, 1)) };
  const of = words(takeWhile(tests, isWord));
  const rest = words(
    takeWhile(
      tests,
      (test) => factOf(test)?.kind === "includes" || test.kind === "defense" || test.kind === "weapon",
    ),
  );
  return of.length + rest.length > 0 ? saying({}, { of, rest }) : undefined;
}

/** When a passive holds. With `isOffensive`, the attack in question is the bearer's. */
export function circumstancesOf(given: Data[], isOffensive: boolean, outer: Voice): Saying[] {
  const voice = { ...outer, attacker: isOffensive ? bearerIn(outer) : undefined };
  const tests = [...given];
  const all: Saying[] = [];
  while (tests.length > 0 && voice.isFlowing) {
    const attack = takeAttack(tests, voice);
    const [first] = tests;
    const isOne = !attack && first?.kind === "is" && first.who === "target" && first.role === "user";
    const who = attack
      ? undefined
      : isOne
        ? mentionOf(tests.shift()?.role, voice)
        : takeCrowd(tests, "target", voice);
    if (attack) all.push({ kind: isOffensive ? "with" : "versus", ...attack });
    else if (who) all.push({ kind: "against", who });
    else {
      const isLasting = tests.every((test) => factOf(test)?.who ?? factOf(test)?.kind === "gear");
      all.push({ kind: isLasting ? "while" : "when", of: testsWords(tests.splice(0), voice) });
    }
  }
  return [...all, ...aside(tests, voice)];
}

export function insideWords(side: unknown, place: string, count = 0): Crowd {
  return { count, side: String(side), when: [{ kind: "inside", place }] };
}

export function selectorWords(selector: Data, voice: Voice): Who {
  const { kind, count, side, within, of, withUser, withCentre, random } = selector;
  if (kind === "hit") return { kind, times: selector.times };
  if (kind === "inZone") {
    const crowd = insideWords(side, "zone");
    return { ...crowd, when: [...(crowd.when ?? []), ...siftingWords(listIn(selector.when), voice)] };
  }
  if (kind !== "near" && kind !== "inArea") return mentionOf(kind, voice);
  const centre = mentionOf(of, voice);
  const place =
    kind === "inArea"
      ? { kind }
      : within === null
        ? saying({ kind: "anywhere" }, { of: of !== "user" && centre })
        : { kind: "distance", within, of: centre };
  return saying({ count, side } as Crowd, {
    when: [place, ...siftingWords(listIn(selector.when), voice)],
    withUser,
    withCentre,
    random,
  });
}

/** What each candidate must be. */
export function siftingWords(given: Data[], voice: Voice): Saying[] {
  const [tests, inner] = [[...given], sifting(voice)];
  return [...takeModifiers(tests, "target", inner), ...aside(tests, inner)];
}

/** With `me`, those are the words for the bearer. */
export function eventWords(event: Data, voice: Voice, me: Who = bearerIn(voice)): Occasion {
  const { whose, within, before } = event;
  const on = String(event.on);
  const tests = [...listIn(event.when)];
  const happening: Data = { on };
  let subject = me;
  if (whose !== "me") {
    const near = within === null ? [] : [{ kind: "distance", within, of: bearerIn(voice) }];
    const isSquares = on === "enters" || on === "leaves";
    const when = [...(isSquares ? [] : near), ...takeModifiers(tests, "triggerer", voice)];
    subject = saying({ count: 1, side: SIDE_OF[String(whose)] }, { when, withUser: whose === "party" });
    saying(happening, { at: isSquares && near });
  }
  if (DOING.includes(on) || SUFFERING.includes(on)) {
    const anyone = DOING.includes(on) &&
      on !== "attacks" &&
      on !== "damages" && { count: 1, side: "creatures" };
    const object =
      (whose === "me" || on !== "attacks" ? takeCrowd(tests, "other", voice) : undefined) ?? anyone;
    const isTyped = voice.isFlowing && /damage/i.test(on) && tests[0]?.kind === "damageType";
    saying(happening, { object, types: isTyped && [tests.shift()?.type], using: takeAttack(tests, voice) });
  } else if (
    voice.isFlowing &&
    (on === "saves" || on === "checks") &&
    tests[0] &&
    factOf(tests[0])?.kind === "succeeds"
  ) {
    happening.succeeds = tests.shift()?.kind !== "not";
  }
  const heard = withRoles(answering(voice, { on, whose }), { target: voice.roles.target });
  return saying(
    { subject, does: [happening] },
    {
      before,
      when: aside(tests, {
        ...heard,
        attacker: whose === "me" && DOING.includes(on) ? bearerIn(voice) : undefined,
      }),
    },
  );
}
