import { accept, counted, refuse, type Decision, type Dice, type Moment } from 'rollbook/engine';
import { z } from 'zod';
import { KEYS } from '../content/vocabulary';
import { generateLevel } from '../levels/generate';
import { compacted, inputsSchema, splitInputs, ticksIn, type Input } from '../physics/inputs';
import { play, type Played } from '../physics/play';
import type { World } from '../world/world';
import { allowanceAt, LONGEST_BATCH } from './clock';
import type { PlatformerEvent } from './events';
import type { PlatformerState } from './state';

export const batchSchema = z
  .strictObject({
    type: z.literal('PlayInputs'),
    fromTick: z.int32().min(0).describe("How many ticks have been played before: the view's tick."),
    inputs: inputsSchema.describe('The keys held on each tick from there, in order.'),
  })
  .describe('Plays a batch of inputs. The server simulates them, and only its result counts.');

export type Batch = z.infer<typeof batchSchema>;

export function batchOf({ tick }: World, inputs: readonly Input[]): Batch {
  return { type: 'PlayInputs', fromTick: tick, inputs: compacted(inputs) };
}

/** Sample batches for `legalActions`: one tick of each key, which needs the least real time. */
export function typicalBatches(world: World): Batch[] {
  return KEYS.map((key) => batchOf(world, [{ keys: [key], ticks: 1 }]));
}

export function playBatch(
  state: PlatformerState,
  { fromTick, inputs }: Batch,
  { dice, now }: Moment,
): Decision<PlatformerEvent> {
  const ticks = ticksIn(inputs);
  const { ticks: allowed, pausedMs } = allowanceAt(now, state.originMs, state.tick);

  if (fromTick < state.tick) {
    return refuse('BATCH_OVERLAPS', `Tick ${fromTick} has been played already; the run is at tick ${state.tick}.`);
  }
  if (fromTick > state.tick) {
    return refuse('BATCH_LEAVES_GAP', `The batch starts at tick ${fromTick}, but the run is at tick ${state.tick}.`);
  }
  if (ticks > LONGEST_BATCH) {
    return refuse('BATCH_TOO_LONG', `A batch holds at most ${LONGEST_BATCH} ticks, and this one has ${ticks}.`);
  }
  if (ticks > allowed) {
    return refuse('AHEAD_OF_CLOCK', `The batch has ${counted(ticks, 'tick')}, but real time allows ${allowed} so far.`);
  }

  const played = play(state, inputs);
  if (played.idle) return accept();
  const [counting] = splitInputs(compacted(inputs), played.world.tick - fromTick);
  return accept({ type: 'InputsPlayed', fromTick, inputs: counting, pausedMs }, ...aftermath(state, played, dice));
}

function aftermath(state: PlatformerState, { halt, world }: Played, dice: Dice): PlatformerEvent[] {
  if (!halt) return [];
  if (halt.type === 'Died') return [{ type: 'HeroDied', by: halt.by, score: world.hero.xp }];
  const generated = halt.to > state.deepestLevel ? generateLevel(halt.to, dice) : null;
  return [{ type: 'LevelEntered', number: halt.to, generated }];
}
