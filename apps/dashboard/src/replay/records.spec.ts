import { catalog } from '@rollbook/catalog';
import { numberedSeats, verifyRecord } from 'rollbook/engine';
import { readRecord } from '../matches/record';
import { recordSource } from './record-source';
import { recordOf } from './records.fixture';

const gameOf = (id) => catalog.find((game) => game.id === id);
const server = {
  assetsOf: ({ game }) => gameOf(game) && { rules: 'rules.js' },
  loadRules: async (_, id) => gameOf(id),
};
const open = (contents, options = {}) => readRecord(new Blob([contents]), { ...server, ...options });
const text = recordOf('conquest');
const lines = text.trimEnd().split('\n');

describe('a record in the browser', () => {
  it.each([
    ['CRLF, a byte order mark and blank lines', `\ufeff${lines.join('\r\n\r\n')}\r\n`],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('reads the same with %s', async (_, contents) => {
    expect((await open(contents)).entries).toEqual((await open(text)).entries);
  });

  const battle = lines.findIndex((line) => line.includes('BattleFought'));
  it.each([
    ['cut off', lines.slice(0, 20).join('\n'), /^Line 20: the record is cut off/],
    ['newer', text.replace('"formatVersion":1', '"formatVersion":9'), /^Line 1: .*needs a newer Rollbook/],
    [
      'edited',
      text.replace(/"attackerLoses":\d/, '"attackerLoses":7'),
      `Line ${battle + 1} is not sound. Event ${battle}:`,
    ],
    ['empty', '', /^Line 1: the file is empty/],
    ['too large', new Uint8Array(2 ** 26 + 1), /larger than the 64 MiB/],
  ])('is refused when it is %s', async (_, contents, message) => {
    await expect(open(contents)).rejects.toThrow(message);
  });

  it('is refused, with what to do, when its rules are closed', async () => {
    await expect(open(text, { assetsOf: () => ({ rules: null }) })).rejects.toThrow(/on the server.*rollbook verify/);
  });

  it('is refused under another commitment', async () => {
    await expect(open(text, { commitment: 'a'.repeat(64) })).rejects.toThrow('another commitment');
  });

  it.each(catalog.map(({ id }) => id))(
    'has a valid view after every event of %s, also within a command',
    async (id) => {
      const record = await open(recordOf(id));
      const source = recordSource('key', record);
      const frames = await source.frames({ viewer: 'everything', after: 0, first: source.length });
      expect(frames.filter(({ view }) => record.game.schemas.view.safeParse(view).success)).toHaveLength(source.length);
    },
  );

  it('gives the same frames in a jump past a checkpoint as in playing from the start', async () => {
    const record = await open(recordOf('crawler'));
    const { game, match } = verifyRecord(catalog, recordOf('crawler'));
    const source = recordSource('key', record);
    const jumped = await source.frames({ viewer: 0, after: 250, first: source.length });
    const played = await source.frames({ viewer: 0, after: 0, first: source.length });
    expect(jumped).toEqual(played.slice(250));
    expect(jumped.at(-1).text).toBe(game.render(game.view(match.state, 0), numberedSeats));
  });
});
