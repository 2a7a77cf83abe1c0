import { createClient } from 'rollbook/client';
import { conquest } from '@rollbook/conquest';
import { LocalMatch, publicDice, type Refusal, type Step } from 'rollbook/engine';
import { platformer, type Input } from '@rollbook/platformer';
import { median, percentile, report, scaled, timeEach } from './measure';
import { withPostgres, withServer } from './stage';
import { storeMatch, type Played } from './store-match';

const EVENTS = scaled(50_000);
const JUMPS = scaled(100);
/** A client sends three batches a second. */
const TICKS_IN_A_BATCH = 10;
const ROUNDS_BETWEEN_ATTACKS = 5;

const AT = 'query ($id: ID!, $version: Int!) { match(id: $id) { at(version: $version) { version view } } }';

function insist(step: Step | Refusal): void {
  if (!step.accepted) throw new Error(`An action was refused: ${step.message}`);
}

/** Four players who attack just often enough to keep peace from ending the match. Its state stays small. */
function endlessConquest(): Played {
  const local = new LocalMatch(conquest, { seed: 'rewind-conquest', seats: 4 });
  const dice = publicDice('skirmishes');
  for (let lastAttack = 0; local.match.version < EVENTS;) {
    const seat = dice.pick(local.match.waiting.toAct);
    const view = conquest.view(local.match.state, seat);
    const legal = conquest.legalActions(view, seat);
    const wanted = view.round >= lastAttack + ROUNDS_BETWEEN_ATTACKS ? ['Reinforce', 'Attack'] : ['Reinforce'];
    const choices = legal.filter(({ type }) => wanted.includes(type));
    const action = choices.length > 0 ? dice.pick(choices) : legal.at(-1);
    if (action?.type === 'Attack') lastAttack = view.round;
    insist(local.act(seat, action));
  }
  return local;
}

/** Hours of the bot's play. The state keeps every level, so it grows all the time. */
function endlessPlatformer(): Played {
  const local = new LocalMatch(platformer, { seed: 'rewind-platformer' });
  const dice = publicDice('bot');
  while (local.match.version < EVENTS) {
    const { level } = local.match.state;
    const { inputs } = platformer.bot(platformer.view(local.match.state, 0), dice, 0);
    const ticks = inputs.flatMap(({ keys, ticks: count }) =>
      Array.from({ length: count }, (): Input => ({ keys, ticks: 1 })),
    );
    for (let sent = 0, end = 0; end < ticks.length && local.match.state.level.number === level.number;) {
      const fromTick = local.match.state.tick;
      end += TICKS_IN_A_BATCH;
      insist(local.act(0, { type: 'PlayInputs', fromTick, inputs: ticks.slice(sent, end) }));
      // An idle batch is not stored, and its ticks go with the next.
      sent += local.match.state.tick - fromTick;
    }
  }
  return local;
}

const played = [endlessConquest(), endlessPlatformer()];
await withPostgres((url) =>
  withServer(url, async (server) => {
    const client = createClient({ url: server.url });
    for (const local of played) {
      await storeMatch(server, local);
      const { terms, version: length } = local.match;
      const dice = publicDice('jumps');
      const samples = await timeEach(JUMPS, () =>
        client.request(AT, { id: terms.id, version: dice.between(1, length) }),
      );
      const what = `a jump over HTTP in ${length.toLocaleString('en')} events of ${terms.game}`;
      report(`${what}, median (target: under 100)`, median(samples), 'ms');
      report(`${what}, 95th percentile`, percentile(samples, 0.95), 'ms');
    }
  }),
);
