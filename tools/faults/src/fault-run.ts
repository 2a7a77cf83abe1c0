import { setTimeout } from 'node:timers/promises';
import { createClient, LogIn, type Document } from 'rollbook/client';
import { publicDice, type Dice } from 'rollbook/engine';
import { WEBHOOK_EVENTS } from './checks/messages';
import { LANES, type Fault } from './faults';
import { PASTIMES } from './pastimes';
import { eventually, PATIENCE_MS } from './patience';
import type { Pastime, Play } from './play';
import { ADMIN, type Site } from './site';
import type { Occurrence } from './witness';

/** Play must have got this much further before the next fault, which also shows that the service recovers. */
const COMMANDS_BETWEEN_FAULTS = 2;
const HURRIED_MS = 50;
const COMMANDS_IN_A_BURST = 6;

const CreateWebhook: Document<unknown, { url: string; events: string[] }> = `
  mutation ($url: String!, $events: [String!]!) { createWebhook(url: $url, events: $events) { id } }`;

interface Plan<On> {
  readonly kinds: readonly Fault<On>[];
  readonly count: number;
  readonly seed: string;
  readonly onFault?: (name: string) => void;
}

/** Keeps every pastime going while faults strike, each kind once in a round, and then lets the players finish. */
export async function playThroughFaults<On extends Site>(
  site: On,
  play: Play,
  { kinds, count, seed, onFault }: Plan<On>,
) {
  const { witness, pace, admin } = play;
  const isDue = (milestone: Occurrence) =>
    witness.countOf(milestone) === 0 && (milestone !== 'upgrades' || site.releases > 0);
  const unreached = () => Object.values(PASTIMES).flatMap(([, ...milestones]) => milestones.filter(isDue));
  const playing = new Set(Object.keys(PASTIMES));

  async function demand(holds: () => boolean, complaint: () => string) {
    if (!(await eventually(holds))) throw new Error(complaint());
  }

  async function inflict(faults: readonly Fault<On>[], dice: Dice) {
    for (const fault of faults) {
      const wanted = witness.acknowledged + COMMANDS_BETWEEN_FAULTS;
      const hasRecovered = () => witness.acknowledged >= wanted && pace.waiting >= COMMANDS_IN_A_BURST;
      await demand(hasRecovered, () => 'Play did not go on after a fault.');
      pace.burst();
      await setTimeout(dice.between(0, 20));
      witness.count('commands in flight', witness.unanswered);
      onFault?.(fault.name);
      site.note(`fault: ${fault.name}`);
      await fault.strike(site, dice, play);
      site.note(`mended: ${fault.name}`);
    }
  }

  admin.become((await admin.insist(LogIn, ADMIN)).logIn);
  // A second attempt would make a second webhook, so this one gets all the time that a busy machine needs.
  const patient = createClient({ url: site.url, token: admin.client.token, timeoutMs: PATIENCE_MS });
  await patient.request(CreateWebhook, {
    url: site.receivers.url,
    events: [...new Set(Object.values(WEBHOOK_EVENTS))],
  });
  for (const [name, [pastime, ...milestones]] of Object.entries(PASTIMES)) {
    // Players hurry to their milestones, so that a short run does not wait for them.
    const turn = () => (milestones.some(isDue) ? setTimeout(HURRIED_MS) : pace.turn());
    void keepAt(play, name, pastime, turn).then(() => playing.delete(name));
  }
  await demand(
    () => witness.countOf('pauses') > 0 && witness.countOf('turns handed to bots') > 0,
    () => 'Play did not begin.',
  );

  site.note('Play has begun.');
  for (let struck = 0; struck < count; struck += kinds.length) {
    const round = publicDice('faults', seed, struck)
      .shuffle(kinds)
      .slice(0, count - struck);
    const faultsIn = (lane: Fault['lane']) => round.filter((fault) => fault.lane === lane);
    await Promise.all(LANES.map((lane) => inflict(faultsIn(lane), publicDice('faults', seed, struck, lane))));
  }

  pace.burst();
  await demand(
    () => unreached().length === 0,
    () => `The run had no ${unreached().join(' and no ')}.`,
  );
  site.note('The players finish.');
  play.end();
  await demand(
    () => playing.size === 0,
    () => `These did not come to an end: ${[...playing].join(', ')}.`,
  );
}

async function keepAt(play: Play, name: string, pastime: Pastime, turn: () => Promise<void>): Promise<void> {
  const pair = Promise.all([play.newGuest(turn), play.newGuest(turn)]);
  while (!play.isOver) {
    try {
      await pastime(play, ...(await pair));
    } catch (error) {
      play.surprise(name, error);
      await setTimeout(1000);
    }
  }
}
