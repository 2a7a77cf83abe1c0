// Runs the three tiers in turn. It takes `--tier NAME` or `--affected [BASE]`, and hands any other arguments to Jest.
import { affectedSpecs } from './jest/affected.js';
import { jest } from './jest/jest.js';
import { build, install } from './set-up.js';

const TIERS = ['pure', 'integration', 'system'];

const tierOf = (spec) => TIERS.find((tier) => spec.includes(`.${tier}.spec.`)) ?? 'pure';

function run(tier, args = []) {
  if (tier !== 'pure' && tier !== 'integration') build();
  if (!jest([...args, ...(tier ? ['--selectProjects', tier] : [])])) process.exitCode = 1;
}

function runAffected(base = 'main') {
  const affected = affectedSpecs(base);
  for (const tier of TIERS) {
    const specs = affected.filter((spec) => tierOf(spec) === tier);
    if (specs.length > 0) run(tier, ['--runTestsByPath', ...specs]);
    else console.error(`No ${tier} test is affected.`);
  }
}

install();
const [first, second, ...rest] = process.argv.slice(2);
if (first === '--tier') run(second, rest);
else if (first === '--affected') runAffected(second);
else if (first) run(undefined, process.argv.slice(2));
else for (const tier of TIERS) run(tier);
