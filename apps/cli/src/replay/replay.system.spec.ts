import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import { catalog } from '@rollbook/catalog';
import { conquest } from '@rollbook/conquest';
import { evolveMatch, LocalMatch, numberedSeats, playOut, publicDice, range } from 'rollbook/engine';
import { afterThisFile, ROOT, runRollbook, scratchFolder, until } from '@rollbook/harness';
import { Terminal } from '@xterm/headless';
import { frameOf, motionInto } from './frame';
import { Timeline } from './timeline';

const cwd = scratchFolder();
const local = new LocalMatch(conquest, { seed: 'replay', seats: 3, options: { missions: true } });
playOut(local);
const record = local.record();
const { length } = local.entries;
const folded = ({ game, entries }, version) =>
  entries.slice(0, version).reduce((match, entry) => evolveMatch(game, match, entry), null);
const pictureAt = (version, viewer) =>
  conquest.render(conquest.view(folded(local, version).state, viewer), numberedSeats);

function replay(name, contents, ...flags) {
  writeFileSync(join(cwd, name), contents);
  return runRollbook(['replay', name, ...flags], { cwd }).ended;
}

describe('a timeline', () => {
  it('reaches any version in any order', async () => {
    const timeline = await Timeline.read(join(ROOT, 'libs/games/crawler/records/version-1.jsonl'), catalog);
    const dice = publicDice('jumps');
    for (const version of [timeline.length, 1, 201, 200, ...range(30).map(() => dice.between(1, timeline.length))]) {
      expect(timeline.matchAt(version)).toEqual(folded(timeline, version));
    }
  });

  it.each(catalog.map(({ id }) => id))(
    'of %s has a picture from its very first event, for every viewer',
    async (id) => {
      const timeline = await Timeline.read(join(ROOT, `libs/games/${id}/records/version-1.jsonl`), catalog);
      for (const viewer of ['everything', 'spectator', 0]) {
        for (const version of range(timeline.length)) {
          expect(frameOf(timeline, version + 1, viewer).picture.join('')).not.toBe('');
        }
      }
    },
  );
});

describe('rollbook replay into a pipe', () => {
  it('lists every event and the end, however the file was saved', async () => {
    const [plain, windows] = await Promise.all([
      replay('plain', record),
      replay('windows', `\ufeff${record.replaceAll('\n', '\r\n\r\n')}`),
    ]);

    expect(plain.stdout.match(/^ *\d+ {2}\S/gm).length).toBeGreaterThanOrEqual(length);
    expect(plain.stdout.endsWith(`${pictureAt(length, 'everything')}\n`)).toBe(true);
    expect(windows).toEqual({ code: 0, stdout: plain.stdout, stderr: '' });
  });

  it('shows one moment as one seat saw it', async () => {
    const { stdout } = await replay('moment', record, '--at', '60', '--seat', '1');

    expect(stdout).toMatch(new RegExp(`^Conquest, event 60 of ${length}, .* as Seat 1\n`));
    expect(stdout.endsWith(`${pictureAt(60, 1)}\n`)).toBe(true);
    expect(pictureAt(60, 1)).not.toBe(pictureAt(60, 'everything'));
  });

  it.each(
    [
      ['cut', record.slice(0, 9000), [], 2, /^cut: Line \d+: .*cut off/],
      ['newer', record.replace('"formatVersion":1', '"formatVersion":2'), [], 2, /^newer: Line 1: .*newer Rollbook/],
      ['edited', record.replace('"turn":1,', '"turn":7,'), [], 1, /^edited: Line \d+: the record is not sound/],
      ['late', record, ['--at', '99999'], 2, /^--at: this match has the versions 1 to/],
      ['crowded', record, ['--seat', '3'], 2, /^--seat: this match has the seats 0 to 2/],
    ].map(([name, ...rest]) => [name, rest]),
  )('refuses the %s one', async (name, [contents, flags, code, message]) => {
    expect(await replay(name, contents, ...flags)).toEqual({
      code,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});

it('plays a real-time game tick by tick, and any other event by event', async () => {
  const run = await Timeline.read(join(ROOT, 'libs/games/platformer/records/version-1.jsonl'), catalog);
  const { views, frameMs } = motionInto(run, 4, 'spectator');
  const pictures = views.map((view) => frameOf(run, 4, 'spectator', view).picture.join('\n'));
  expect([views.length, frameMs]).toEqual([30, 1000 / 30]);
  expect(new Set(pictures).size).toBeGreaterThan(14);
  expect(pictures.at(-1)).toBe(frameOf(run, 4, 'spectator').picture.join('\n'));
  expect(motionInto(new Timeline(conquest, local.entries, numberedSeats), 4, 'spectator')).toBeNull();
});

it('ends on the forfeit of a seat whose stand-in won, and says that the names are unproven', async () => {
  const timeline = await Timeline.read(join(ROOT, 'tools/compatibility/0.1.0-timeout.jsonl'), catalog);
  const { story, picture } = frameOf(timeline, timeline.length, 'everything');
  expect(story).toEqual(['The match ended, won by First. Second forfeited.', expect.stringContaining('unproven')]);
  expect(picture.join('\n')).toContain('Bot for Second won');
});

it("gives an event's time by the reader's clock", async () => {
  writeFileSync(join(cwd, 'zone'), record);
  const { stdout } = await runRollbook(['replay', 'zone', '--at', '1'], { cwd, env: { TZ: 'Asia/Kolkata' } }).ended;
  expect(stdout).toContain('1 Jan 2026, 05:30:00');
});

describe('rollbook replay in a terminal', () => {
  it("follows the keys, keeps a player's name from the terminal's controls, and gives the screen back", async () => {
    writeFileSync(join(cwd, 'keys'), record.replace('"Seat 0"', '"\\u001b]0;taken\\u0007"'));
    const size = { cols: 120, rows: 50 };
    const terminal = new Terminal({ ...size, allowProposedApi: true });
    const program = spawn(process.execPath, [join(ROOT, 'dist/node/rollbook.js'), 'replay', 'keys'], { ...size, cwd });
    const seen = { titles: [], exit: undefined };
    afterThisFile(() => seen.exit ?? program.kill());
    terminal.onTitleChange((title) => seen.titles.push(title));
    program.onData((data) => terminal.write(data));
    program.onExit((exit) => (seen.exit = exit));
    const press = (keys, title) => {
      program.write(keys);
      return until(() => new RegExp(title).test(terminal.buffer.active.getLine(0).translateToString()));
    };

    await press('', `event 1 of ${length},.*nothing hidden`);
    await press('\x1b[C\x1b[C\x1b[C\x1b[D', 'event 3 of');
    await press('\x1b[6~', 'event 53 of');
    await press('\x1b[F', `event ${length} of`);
    await press('20\r', 'event 20 of');
    await press('v', 'as .]0;taken');
    await press(' ', 'event (2[2-9]|[3-9]\\d) of');
    program.write('q');
    await until(() => seen.exit && terminal.buffer.active.type === 'normal');

    expect(seen).toMatchObject({ titles: [], exit: { exitCode: 0 } });
  });
});
