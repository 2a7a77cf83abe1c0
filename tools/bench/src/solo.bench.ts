import { crawler, stateOnLevel, type CrawlerState } from '@rollbook/crawler';
import { LocalMatch, playOut, publicDice, range, sum } from 'rollbook/engine';
import { msOf, platformer } from '@rollbook/platformer';
import { median, report, scaled, timeEach } from './measure';

const WORLDS = scaled(20);
const RUNS = scaled(20);
const ACTIONS_IN_A_WORLD = 300;
const ROUNDS = 9;

/** What a server does for one action: decide it, fold its events, and build the view that answers it. */
function take(state: CrawlerState, action: Parameters<typeof crawler.decide>[1], turn: number): CrawlerState {
  const decision = crawler.decide(state, action, { seat: 0, now: 0, dice: publicDice('bench', turn) });
  if (!decision.accepted) throw new Error(`The bot's action was refused: ${decision.message}`);
  const after = decision.events.reduce((folded, event) => crawler.evolve(folded, event), state);
  crawler.view(after, 0);
  return after;
}

/** The bot's actions while it stays on the level, each with its state, so that its thinking is not timed. */
function scenesOn(level: number) {
  return range(WORLDS).flatMap((world) => {
    const scenes = [];
    let state = stateOnLevel(level, publicDice('world', world));
    for (let turn = 0; turn < ACTIONS_IN_A_WORLD && state.room.level === level && !crawler.outcome(state); turn++) {
      const action = crawler.bot(crawler.view(state, 0), publicDice('bot', world, turn), 0);
      scenes.push({ state, action });
      state = take(state, action, turn);
    }
    return scenes;
  });
}

async function crawlerActions(): Promise<void> {
  const levels = [2, 50].map((level) => ({ level, scenes: scenesOn(level), micros: new Array<number>() }));
  // The levels take turns, so that warming up and a busy machine weigh on both alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { scenes, micros } of levels) {
      const [ms = NaN] = await timeEach(1, () => scenes.map(({ state, action }, turn) => take(state, action, turn)));
      micros.push((1000 * ms) / scenes.length);
    }
  }
  for (const { level, scenes, micros } of levels) {
    report(`a crawler action on level ${level}, mean of ${scenes.length}`, median(micros), 'µs');
  }
  const [shallow = NaN, deep = NaN] = levels.map(({ micros }) => median(micros));
  report('level 50 against level 2 (the target is at most 2)', deep / shallow, 'times');
}

async function platformerSimulation(): Promise<void> {
  const runs = range(RUNS).map((run) => {
    const local = new LocalMatch(platformer, { seed: `bench ${run}` });
    playOut(local);
    const { tick } = local.match.state;
    return { events: local.events, tick, playedMs: msOf(tick) };
  });
  const samples = await timeEach(ROUNDS, () => {
    for (const { events, tick } of runs) {
      const initial = platformer.initial({ options: {}, seats: [], rulesVersion: platformer.version });
      const state = events.reduce((folded, event) => platformer.evolve(folded, event), initial);
      if (state.tick !== tick) throw new Error(`The fold ended at tick ${state.tick}, and the run at ${tick}.`);
    }
  });
  const playedMs = sum(runs.map((run) => run.playedMs));
  report(`platformer play in ${RUNS} runs of the bot`, playedMs / 60_000, 'min');
  report('its simulation against real time (the target is at least 1,000)', playedMs / median(samples), 'times');
}

await crawlerActions();
await platformerSimulation();
