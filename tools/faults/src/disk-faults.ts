import type { Orders } from './disk';
import type { EmbeddedSite } from './embedded-site';
import type { Fault } from './faults';

/** Gives the disk its orders, waits for the node to end of them, and starts it again on a sound disk and a new build. */
async function endBy(site: EmbeddedSite, orders: Orders) {
  const { disk, node } = site;
  const ending = node.ending();
  disk.order(orders);
  const ended = await ending;
  const from = Date.now();
  disk.mend();
  site.outages.push({ from, to: Date.now() });
  await site.release(node);
  return ended;
}

async function stopBy(site: EmbeddedSite, orders: Orders, cause: string): Promise<void> {
  const { code, lines } = await endBy(site, orders);
  const [line = ''] = lines;
  const isClear = line.startsWith(`The database in ${site.env.ROLLBOOK_DATA} has stopped`) && line.includes(cause);
  if (code !== 1 || lines.length !== 1 || !isClear)
    site.errors.add(`For "${cause}" a node ended with ${String(code)}, and said: ${lines.join('\n')}`);
}

const lane = 'nodes and PostgreSQL';

export const DISK_FAULTS: readonly Fault<EmbeddedSite>[] = [
  {
    name: 'cut the power',
    lane,
    async strike(site, dice) {
      await endBy(site, { cut: { afterSteps: dice.between(0, 40), keepEvery: dice.pick([0, 2, 3]) } });
    },
  },
  {
    name: 'fill the disk',
    lane,
    strike: (site, dice) =>
      stopBy(site, { full: dice.pick(['for growth', 'for every write'] as const) }, 'No space left on device'),
  },
  { name: 'break the disk', lane, strike: (site) => stopBy(site, { broken: true }, 'I/O error') },
];
