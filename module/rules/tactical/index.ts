import { addParty } from "../common/party/index.ts";
import { definePlay } from "../kernel/outline.ts";
import { grant } from "./actions/grant.ts";
import { leg } from "./actions/moves.ts";
import { perform } from "./actions/perform.ts";
import { ritual } from "./actions/ritual.ts";
import { searched, spring, sprung, tinkered } from "./actions/traps.ts";
import { advancementCommands } from "./advancement/commands.ts";
import { damage, finish } from "./attack/blow.ts";
import { compare, open, roll } from "./attack/rolls.ts";
import { aim } from "./attack/use.ts";
import { effectCommands } from "./commands/effects.ts";
import { equipmentCommands } from "./commands/equipment.ts";
import { grabCommands } from "./commands/grabs.ts";
import { healthCommands } from "./commands/health.ts";
import { attackManoeuvres } from "./commands/manoeuvres.ts";
import { movementCommands } from "./commands/movement.ts";
import { party } from "./commands/party.ts";
import { poolCommands } from "./commands/pools.ts";
import { powerCommands } from "./commands/powers.ts";
import { reactionCommands } from "./commands/prompts.ts";
import { rest, restCommands } from "./commands/rests.ts";
import { ritualCommands } from "./commands/rituals.ts";
import { supportCommands } from "./commands/support.ts";
import { trapCommands } from "./commands/traps.ts";
import { turnCommands } from "./commands/turns.ts";
import { waitingCommands } from "./commands/waiting.ts";
import { remember } from "./creature/past.ts";
import { gain } from "./effects/apply.ts";
import { deathSave, save } from "./effects/checks.ts";
import { conform } from "./effects/conform.ts";
import { lose } from "./effects/ending.ts";
import { format1 } from "./format-1-steps.ts";
import { harm } from "./health/damage.ts";
import type { Tactical } from "./model.ts";
import { fall, relocate } from "./movement/relocate.ts";
import { standUp, stride } from "./movement/stride.ts";
import { opening } from "./opening.ts";
import { event } from "./triggers/dispatch.ts";
import { closeFight, closeTurn, lastCall, ongoing, openTurn, regenerate, turns } from "./turns/sequence.ts";
import { settle } from "./turns/settle.ts";
import { trial } from "./turns/trials.ts";

export const tactical = definePlay<Tactical>(opening, {
  commands: {
    ...powerCommands,
    ...equipmentCommands,
    ...attackManoeuvres,
    ...grabCommands,
    ...supportCommands,
    ...movementCommands,
    ...reactionCommands,
    ...effectCommands,
    ...healthCommands,
    ...poolCommands,
    ...restCommands,
    ...turnCommands,
    ...waitingCommands,
    ...trapCommands,
    ...ritualCommands,
    ...advancementCommands,
  },
  steps: {
    aim,
    open,
    roll,
    compare,
    damage,
    finish,
    perform,
    grant,
    event,
    gain,
    lose,
    conform,
    remember,
    harm,
    stride,
    standUp,
    relocate,
    leg,
    fall,
    save,
    deathSave,
    trial,
    rest,
    ongoing,
    regenerate,
    openTurn,
    lastCall,
    closeTurn,
    closeFight,
    spring,
    sprung,
    searched,
    tinkered,
    ritual,
    format1,
  },
  turns,
  settle,
});
addParty(tactical, party);
