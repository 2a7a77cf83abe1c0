import { selectSpecs } from './select-specs';

const TREE = {
  'libs/chess/rules.spec.ts': `import { move } from './rules';`,
  'libs/chess/board.fixture.ts': `import { deal } from '@rollbook/cards/deck';`,
  'libs/chess/board.spec.ts': `import { board } from './board.fixture';`,
  'libs/cards/deck.spec.ts': `import { deal } from '.';`,
  'libs/cards/manual.spec.ts': `const manual = join(ROOT, 'docs/cards.md');`,
  'libs/cards/table.integration.spec.ts': `import { startNode } from '@rollbook/harness';`,
  'apps/pages/home.system.spec.ts': `import { openPage } from '@rollbook/harness';`,
  'apps/pages/menu.spec.ts': `import { board } from '../../libs/chess/board.fixture';`,
};

function chosenAfter(changed, affected = []) {
  const specs = selectSpecs({
    files: Object.keys(TREE),
    changed: [changed],
    projects: ['libs/chess', 'libs/cards', 'apps/pages'].map((folder) => ({
      folder,
      affected: affected.includes(folder),
    })),
    aliases: { '@rollbook/cards/*': ['./libs/cards/*'], '@rollbook/harness': ['./tools/harness/src/index.ts'] },
    read: (file) => TREE[file],
  });
  return specs.map((spec) => /(\w+)\./.exec(spec)[1]).join(' ');
}

it.each([
  ['a spec', 'libs/chess/rules.spec.ts', [], 'rules'],
  ['a fixture', 'libs/chess/board.fixture.ts', [], 'board menu'],
  ['a document', 'docs/cards.md', [], 'manual home'],
  ['an application', 'apps/pages/menu.ts', ['apps/pages'], 'manual home'],
  ['a library', 'libs/chess/rules.ts', ['libs/chess'], 'rules manual table home'],
  ['a library that only a fixture imports', 'libs/cards/deck.ts', ['libs/cards'], 'board deck manual table home menu'],
  ['a file in no project', 'package-lock.json', [], 'rules board deck manual table home menu'],
])('a change to %s chooses the specs that it can reach', (_, changed, affected, chosen) => {
  expect(chosenAfter(changed, affected)).toBe(chosen);
});
