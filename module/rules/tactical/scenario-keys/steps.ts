import { take } from "../../common/scenario.ts";
import type { Square } from "../../kernel/board.ts";
import type { Keys, StepContext } from "../../kernel/scenario.ts";
import { creatureOf } from "../../kernel/state.ts";
import type { Command } from "../../kernel/table.ts";
import { Refusal, type Phrase } from "../../kernel/text.ts";
import { findPower, ownPowers } from "../creature/powers.ts";
import type { Tactical } from "../model.ts";
import { picksOf, squaresOf } from "./answers.ts";
import { effectOf, listOf } from "./creatures.ts";

type Context = StepContext<Tactical>;

/** The id of the power with this name. `Smoke zone` is the one that moves that power's zone. Other names, such as `melee`, stand for themselves. */
function powerId({ state }: Context, owner: string, name: string): string {
  return (
    ownPowers(state, creatureOf(state, owner)).find(
      ({ label }) =>
        (typeof label === "string" ? label : `${(label as Phrase).params?.power as string} zone`) === name,
    )?.id ?? name
  );
}

export function commandsOf(step: string, keys: Keys, context: Context): Command[] | null {
  const { state, by } = context;
  const ids = (key: string): string[] => listOf<string>(keys, key).map((name) => context.id(name));
  const id = (key: string): string | undefined => ids(key)[0];
  const path = (key = "path"): Square[] => squaresOf(keys.get(key));
  const one = (args: object): Command[] => [{ type: step, by, ...args }];
  const to = (args: object): Command[] => [{ type: step, to: id("to") ?? by, ...args }];
  const power = (): string | undefined => {
    const name = keys.get<string>("power");
    const found = name && powerId(context, by, name);
    // A misspelt name is a fault of the file, not something that the rules refuse.
    if (found && found !== "other" && !findPower(state, creatureOf(state, by), found)) {
      throw new Refusal("TURNO.Tactical.No.Power", { power: name });
    }
    return found;
  };
  const declared = (): object => ({
    ...take(keys, "cover", "concealment", "bonus"),
    advantage: keys.get("advantage") ? "yes" : "auto",
  });
  const aimed = (): object => {
    const square = keys.get<number[]>("square");
    return {
      targets: ids("targets"),
      square: square && squaresOf([square])[0],
      squares: path("squares"),
      ...take(keys, "height"),
      ...declared(),
    };
  };
  const against = (): object => ({ target: id("target"), ...declared() });

  const item = (): object => {
    const name = keys.get<string>("item");
    return { item: creatureOf(state, by).items.find((each) => each.name === name)?.id ?? name };
  };
  // A pick that nothing asks for is no fault.
  picksOf(keys, context);

  switch (step) {
    case "equip":
      return one({ ...item(), ...take(keys, "hand") });
    case "stow":
    case "reload":
      return one(item());
    case "start":
      // Every ruleset's `start` may have it, but here no experience hangs on a fight.
      keys.get("award");

      return ids("surprised").length > 0 ? [{ type: "surprise", creatures: ids("surprised") }] : [];
    case "next":
      return saveOrder(listOf(keys, "saveOrder"), context);
    case "end":
    case "undo":
      return [];
    case "damage": {
      const [damageType = "physical", ...damageTypes] = listOf<string>(keys, "type");
      return to({ amount: keys.get("amount"), damageType, damageTypes });
    }
    case "heal":
    case "tempHp":
      return to(take(keys, "amount"));
    case "fall":
      return to(take(keys, "metres"));
    case "apply":
      return to({ source: id("source") ?? by, ...effectOf(keys) });
    case "action":
      return one(take(keys, "cost"));
    case "use":
      return one({ power: power(), ...aimed() });
    case "trigger":
      return one(aimed());
    case "ready":
      return one({ power: power() });
    case "sustain": {
      const name = keys.get<string>("power");
      return one({ origin: name === "grab" || name === undefined ? name : `power:${name}` });
    }
    case "move":
      return one({ ...take(keys, "mode", "double", "dragged", "height"), path: path() });
    case "push":
    case "pull":
    case "slide":
      return one({ target: id("target"), path: path() });
    case "check":
      return one(take(keys, "skill", "ability", "bonus"));
    case "hide":
    case "secondWind":
    case "totalDefense":
    case "actionPoint":
    case "surge":
    case "deathSave":
      return one({});
    case "delay":
      return one({ after: id("after") });
    case "grab":
      return one(against());
    case "release":
      return one({ target: id("target") });
    case "opportunity":
    case "coup":
      return one({ ...against(), power: power() });
    case "charge":
      return one({ ...against(), power: power(), path: path() });
    case "bullRush":
      return one({ ...against(), path: path() });
    case "moveGrabbed":
      return one({ ...against(), path: path(), targetPath: path("targetPath") });
    case "escape":
      return one({ target: id("target"), skill: keys.get("skill"), path: path() });
    case "stand":
      return one({ path: path() });
    case "aid": {
      const skill = keys.get("skill");
      return one({
        ally: id("ally"),
        enemy: id("enemy"),
        skill,
        with: keys.get("with") ?? (skill ? "skill" : "attack"),
      });
    }
    case "milestone":
      return [
        {
          type: step,
          creatures: [...state.creatures.values()].flatMap((each) => (each.type === "hero" ? [each.id] : [])),
        },
      ];
    case "rest": {
      const spend = keys.nested("spend");
      const surges = new Map(spend.names().map((name) => [context.id(name), spend.get(name)]));
      const resting = [...state.creatures.keys()].map((creature) => ({
        creature,
        spend: surges.get(creature) ?? 0,
      }));
      return [{ type: "partyRest", kind: keys.get("kind"), resting }];
    }
    default:
      return null;
  }
}

/** Positions count from 1, among the save-ends effects of whoever's turn is ending, oldest first. */
function saveOrder(positions: number[], { state }: Context): Command[] {
  const by = state.fight?.turn;
  if (!by || positions.length === 0) return [];
  const effects = creatureOf(state, by)
    .effects.filter(({ until }) => until === "save")
    .sort((a, b) => a.since - b.since);
  return [{ type: "saveOrder", by, order: positions.map((position) => effects[position - 1]?.id ?? "") }];
}
