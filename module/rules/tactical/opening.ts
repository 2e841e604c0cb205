import { showParty } from "../common/party/shown.ts";
import { defineOpening } from "../kernel/outline.ts";
import { sensesOf } from "./creature/sight.ts";
import { controller } from "./creature/stats.ts";
import { movement } from "./movement/drag.ts";
import { derive, rollData } from "./creature/derive.ts";
import { maxHp, maxSurges } from "./creature/vitals.ts";
import { abilitySchema, skillSchema } from "./data/vocabulary.ts";
import type { Tactical } from "./model.ts";
import { outline } from "./outline.ts";
import { GM_ONLY, preconditions } from "./preconditions/index.ts";
import { offers } from "./presentation/offers.ts";
import { status, zones } from "./presentation/status.ts";

/** What a world opens with: enough to show creatures and offer their actions. `index.ts` adds what plays them. */
export const opening = defineOpening<Tactical>(outline, {
  previews: { checks: preconditions, gmOnly: GM_ONLY },
  movement,
  controller,

  derive,
  maximums: (creature) => ({ hp: maxHp(creature), surges: maxSurges(creature) }),
  senses: sensesOf,
  rollData,
  offers,
  status,
  zones,

  scenarios: async () => (await import("./scenario.ts")).dialect,
  scaling: async () => (await import("./scaling.ts")).scaling,
});
showParty(opening, { tests: [skillSchema, abilitySchema] });
