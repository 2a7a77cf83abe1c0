import fc from 'fast-check';
import { BACKUP_FORMAT, BACKUP_FORMAT_VERSION, BadBackup, Seals } from './format';
import { BackupReader } from './reader';

const ROWS = { keepers: ['[1,"Ann"]', '[2,"Bob"]', '[3,null]'], cages: [], gate: ['[false,{"open":[1,2]}]'] };
const HEADER = {
  format: BACKUP_FORMAT,
  formatVersion: BACKUP_FORMAT_VERSION,
  takenAt: '2026-03-29T01:02:03.000Z',
  migrations: ['zoo/0001'],
  tables: Object.entries(ROWS).map(([name, rows]) => ({ name, columns: ['id', 'facts'], rows: rows.length })),
};

function linesWith(header) {
  const seals = new Seals();
  const blocks = [[JSON.stringify(header)], ...Object.values(ROWS).filter((rows) => rows.length > 0)];
  return blocks.flatMap((block) => [...block, seals.after(block)]);
}

async function read(text) {
  const reader = new BackupReader(text.split('\n').values());
  const header = await reader.header();
  const rows = [];
  for (const table of header.tables) for await (const block of reader.blocksOf(table)) rows.push(...block.rows);
  await reader.end();
  return { header, rows };
}

/** What was read, or null after a refusal that names a line. */
const readOrRefuse = (text) =>
  read(text).catch((error) => {
    expect(error).toBeInstanceOf(BadBackup);
    expect(error.message).toMatch(/^Line \d+: .{10,}\.$/s);
    return null;
  });

describe('the reader of backups', () => {
  const lines = linesWith(HEADER);
  const file = lines.join('\n');
  const sound = { header: HEADER, rows: Object.values(ROWS).flat() };

  it('reads a sound file', async () => expect(await read(file)).toEqual(sound));

  it('answers any damage with a refusal, or with the same rows', async () => {
    const line = fc.nat(lines.length - 1);
    const damaged = fc.oneof(
      fc
        .tuple(fc.nat(file.length), fc.nat(40), fc.string({ maxLength: 5, unit: 'binary' }))
        .map(([at, cut, added]) => file.slice(0, at) + added + file.slice(at + cut)),
      fc.nat(file.length).map((length) => file.slice(0, length)),
      fc.tuple(line, line).map(([from, to]) => lines.toSpliced(from, 1).toSpliced(to, 0, lines[from]).join('\n')),
      fc.tuple(line, fc.json({ maxDepth: 2 })).map(([at, json]) => lines.with(at, json).join('\n')),
    );
    const property = fc.asyncProperty(damaged, async (text) => {
      expect([null, sound]).toContainEqual(await readOrRefuse(text));
    });
    await fc.assert(property, { seed: 1, numRuns: 600 });
  });

  it('answers a false header under true seals with a refusal, or with the same rows', async () => {
    const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(-1, 0, 2, 0.5, 2 ** 53 - 1));
    const header = fc.oneof(
      fc.tuple(fc.constantFrom(...Object.keys(HEADER)), value).map(([key, part]) => ({ ...HEADER, [key]: part })),
      fc.tuple(fc.nat(2), fc.constantFrom('name', 'columns', 'rows'), value).map(([at, key, part]) => ({
        ...HEADER,
        tables: HEADER.tables.with(at, { ...HEADER.tables[at], [key]: part }),
      })),
    );
    const property = fc.asyncProperty(header, async (forged) => {
      expect([undefined, sound.rows]).toContainEqual((await readOrRefuse(linesWith(forged).join('\n')))?.rows);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
