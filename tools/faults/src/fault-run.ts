import { setTimeout } from 'node:timers/promises';
import { itemAt, publicDice, range, type Dice } from 'rollbook/engine';
import { messageOf } from '@rollbook/event-store';
import { CHECKS, eachEventOnce, eachTimeoutOnce } from './checks';
import { LANES, type Fault } from './faults';
import { PASTIMES } from './pastimes';
import { Player } from './player';
import type { Site } from './site';
import { ENTRANTS, hasSeenAResult, playSwiss } from './tournament';
import { Witness } from './witness';

/** Play must have got this much further before the next fault, which also shows that the service recovers. */
const COMMANDS_BETWEEN_FAULTS = 15;
const PATIENCE_MS = 120_000;

/** Plays all the games and a tournament while faults strike, each kind once in a round, and waits until all is quiet again. */
export async function playThroughFaults<On extends Site>(
  site: On,
  kinds: readonly Fault<On>[],
  count: number,
  seed: string,
  onFault?: (name: string) => void,
) {
  const witness = new Witness();
  const over = new AbortController();
  const registering = range(2 * PASTIMES.length).map(() => Player.register(site.url, witness));
  const players = await Promise.all(registering);
  const playing = [
    ...PASTIMES.map(
      (pastime, pair) => () => pastime(itemAt(players, 2 * pair), itemAt(players, 2 * pair + 1), over.signal),
    ),
    () => playSwiss(players.slice(0, ENTRANTS), over.signal),
  ].map((play) => keepAt(play, witness, over.signal));

  async function playGoesOn() {
    const wanted = witness.commands.length + COMMANDS_BETWEEN_FAULTS;
    if (!(await eventually(() => witness.commands.length >= wanted)))
      throw new Error('Play did not go on after a fault.');
  }

  async function inflict(faults: readonly Fault<On>[], dice: Dice) {
    for (const fault of faults) {
      onFault?.(fault.name);
      await fault.strike(site, dice, itemAt(players, 0));
      await playGoesOn();
    }
  }

  try {
    await playGoesOn();
    for (let struck = 0; struck < count; struck += kinds.length) {
      const round = publicDice('faults', seed, struck)
        .shuffle(kinds)
        .slice(0, count - struck);
      const faultsIn = (lane: Fault['lane']) => round.filter((fault) => fault.lane === lane);
      await Promise.all(LANES.map((lane) => inflict(faultsIn(lane), publicDice('faults', seed, struck, lane))));
    }
    if (!(await eventually(() => hasSeenAResult(witness)))) throw new Error('No tournament got a result.');
    over.abort();
    await Promise.all(playing);
    for (const check of [eachTimeoutOnce, eachEventOnce])
      await eventually(async () => {
        const holds = (await check(site, witness)).length === 0;
        if (!holds) await site.forgetCopy?.();
        return holds;
      });
    return witness;
  } finally {
    over.abort();
    for (const { client } of players) client.close();
  }
}

export async function breachesOf(site: Site, witness: Witness): Promise<Record<string, string[]>> {
  const breaches: Record<string, string[]> = {};
  for (const [claim, check] of Object.entries(CHECKS)) breaches[claim] = await check(site, witness);
  return breaches;
}

async function keepAt(play: () => Promise<void>, witness: Witness, over: AbortSignal): Promise<void> {
  while (!over.aborted) {
    await play().catch((error: unknown) => {
      witness.surprises.add(messageOf(error));
      return setTimeout(1000);
    });
  }
}

async function eventually(holds: () => Promise<boolean> | boolean): Promise<boolean> {
  for (const giveUpAt = Date.now() + PATIENCE_MS; Date.now() < giveUpAt;) {
    if (await holds()) return true;
    await setTimeout(100);
  }
  return false;
}
