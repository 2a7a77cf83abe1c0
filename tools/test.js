// `npm test` runs the three tiers in turn, and `npm test -- ARGUMENTS` hands Jest those. `--tier NAME` comes first.
import { jest } from './jest/jest.js';
import { build, install } from './set-up.js';

const args = process.argv.slice(2);
const tier = args[0] === '--tier' ? args.splice(0, 2)[1] : undefined;
// A run for each tier gives the quickest answers first, and gives each tier workers that the last has not filled.
const tiers = tier ? [tier] : args.length === 0 ? ['pure', 'integration', 'system'] : [undefined];

install();
for (const name of tiers) {
  if (name !== 'pure' && name !== 'integration') build();
  if (!jest([...args, ...(name ? ['--selectProjects', name] : [])])) process.exitCode = 1;
}
