import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, startNode, Visitor } from '@rollbook/harness';

const GUIDE = readFileSync(join(ROOT, 'docs/api.md'), 'utf8');
const EXAMPLE = /```graphql\n# (\w+)\n([^`]+)```\s+```json\n([^`]+)```/g;

/** The shown answer with its placeholders filled in. A new one takes the real value, and lists may go on. */
function filledIn(shown, real, known) {
  if (typeof shown === 'string' && /^<.+>$/.test(shown)) {
    if (!known.has(shown) && real != null) known.set(shown, real);
    return known.get(shown) ?? shown;
  }
  if (typeof shown !== 'object' || shown === null) return shown;
  const parts = Object.entries(shown).map(([key, part]) => [key, filledIn(part, real?.[key], known)]);
  if (!Array.isArray(shown)) return Object.fromEntries(parts);
  return [...parts.map(([, part]) => part), ...(real ?? []).slice(shown.length)];
}

it('every example of the API guide gives the answer that it shows', async () => {
  const { url } = await startNode();
  const known = new Map();
  const examples = [...GUIDE.matchAll(EXAMPLE)];
  expect(examples).toHaveLength(GUIDE.match(/```graphql/g).length);

  for (const [, who, text, shown] of examples) {
    const sender = new Visitor(url, known.get(`<${who}'s token>`));
    const operation = text.replace(/<[^>]+>/g, (name) => known.get(name));
    const answer = await sender[operation.startsWith('subscription') ? 'sendOverSocket' : 'send'](operation);
    expect({ operation, ...answer }).toMatchObject(filledIn(JSON.parse(shown), answer, known));
  }
});
