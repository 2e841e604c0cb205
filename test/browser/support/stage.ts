import { allQuiet } from "../../host/harness/table.js";

/**
 * Sets up creatures written as in a scenario file, through the GM's page, and gives their ids by name.
 * `owners` maps a creature to a player's name, `tokens` to token changes, and `order` starts a fight.
 */
export function stageFight(gm, { owners = {}, tokens = {}, order = null, options = null, ...scenario }) {
  return gm.evaluate(
    async ({ owners, tokens, order, options, scenario }) => {
      const ruleset = scenario.ruleset ?? "tactical";
      if (game.settings.get("turno", "ruleset") !== ruleset)
        await game.settings.set("turno", "ruleset", ruleset);
      if (options) await game.settings.set("turno", "options", { [ruleset]: options });
      const set = await (await game.turno.scenarios()).setUp(scenario);
      const scene = game.scenes.get(set.scene);

      for (const [name, player] of Object.entries(owners)) {
        const actor = game.actors.get(set.ids[name].split(".").at(-1));
        await actor.update({ ownership: { [game.users.getName(player).id]: 3 } });
      }
      for (const [name, changes] of Object.entries(tokens)) await scene.tokens.getName(name).update(changes);
      await scene?.activate();

      if (order) {
        const creatures = order.map((name) => set.ids[name]);
        const commands = [
          { type: "join", creatures },
          { type: "arrange", order: creatures },
          { type: "start" },
        ];
        for (const command of commands) {
          const outcome = await game.turno.send(command);
          if (outcome.status !== "done") throw new Error(`${command.type}: ${JSON.stringify(outcome)}`);
        }
      }
      return set.ids;
    },
    { owners, tokens, order, options, scenario },
  );
}

/** Sends a command from a page, with no dialog, and gives its outcome once every page has heard of it. */
export async function send(page, command, options = {}) {
  const outcome = await page.evaluate((args) => game.turno.send(...args), [command, options]);
  await allQuiet();
  return outcome;
}

/** What a page knows of a creature. */
export function look(page, id) {
  return page.evaluate((id) => {
    const actor = fromUuidSync(id);
    const { hp } = actor.system;
    return {
      hp: hp.value,
      statuses: [...actor.statuses].sort(),
      effects: actor.effects.size,
      system: actor.toObject().system,
    };
  }, id);
}
