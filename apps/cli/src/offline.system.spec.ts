import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { conquest } from '@rollbook/conquest';
import { LocalMatch, playOut } from 'rollbook/engine';
import { runRollbook, scratchFolder } from '@rollbook/harness';

const run = (args, options?) => runRollbook(args, options).ended;

describe('rollbook simulate', () => {
  it('reports the same for the same seed, with wins by turn position and the length of matches', async () => {
    const args = ['simulate', 'conquest', '--matches', '6', '--seats', '3', '--seed', 'test', '--json'];
    const [one, again] = await Promise.all([run(args), run(args)]);
    expect(again).toEqual(one);
    const report = JSON.parse(one.stdout);
    expect(report).toMatchObject({ matches: 6, finished: 6, seats: 3 });
    expect(report.winsByTurnPosition).toHaveLength(3);
    expect(report.actions).toBeGreaterThan(300);
  });

  it('sets the bot against random play, in words', async () => {
    const { stdout } = await run(['simulate', 'shelfie', '--matches', '3', '--against', 'random']);
    expect(stdout).toMatch(/^wins by seat +3, 0\ndraws +0$/m);
  });

  it.each([
    [['chess'], /no game "chess".*conquest/],
    [['conquest', '--seats', '5'], /Conquest is for 2 to 4/],
    [['conquest', '--matches', '1.5'], /whole number/],
    [['conquest', '--options', '{rules}'], /Give JSON/],
    [['conquest', '--options', '{"rules":"HOUSE"}'], /--options: rules/],
  ])('refuses %j', async (args, message) => {
    expect(await run(['simulate', ...args])).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
  });
});

describe('rollbook verify', () => {
  const local = new LocalMatch(conquest, { seed: 'verify' });
  playOut(local);
  const record = local.record();
  const { commitment } = local.match.terms;
  const cwd = scratchFolder();

  function verify(name, contents, ...flags) {
    writeFileSync(join(cwd, name), contents);
    return run(['verify', name, ...flags], { cwd });
  }

  it('exits with 0 for a sound record, however it was saved or piped', async () => {
    const results = await Promise.all([
      verify('plain', record, '--commitment', commitment.toUpperCase()),
      verify('windows', Buffer.from(`\ufeff${record.replaceAll('\n', '\r\n')}`, 'utf16le'), '--commitment', commitment),
      run(['verify', '-', '--commitment', commitment], { input: record }),
    ]);
    expect(results[0]).toEqual({
      code: 0,
      stderr: '',
      stdout: expect.stringContaining(`Sound. All ${local.match.version} events`),
    });
    expect(results).toEqual(Array(3).fill(results[0]));
  });

  it('exits with 1, and names the event, when one die has been changed', async () => {
    const lines = record.split('\n');
    const version = lines.findIndex((line) => line.includes('BattleFought'));
    const battle = JSON.parse(lines[version]);
    const [dice] = Object.values(battle.data).filter(Array.isArray);
    dice[0] = (dice[0] % 6) + 1;
    const { code, stdout } = await verify('cheated', lines.with(version, JSON.stringify(battle)).join('\n'));
    expect([code, stdout]).toEqual([1, expect.stringContaining(`Not sound. Event ${version}: the log has`)]);
  });

  it('tells a draw and a forfeit as such, and says that the names are unproven', async () => {
    const seats = ['ann', null, null].map((account, seat) => ({ account, host: seat === 0, seniority: seat }));
    const resigned = new LocalMatch(conquest, { seed: 'resigned', seats: 3, terms: { seats } });
    resigned.send({ type: 'Resign', seat: 0 });
    const { stdout } = await verify('resigned', resigned.record().replace('"Seat 0"', '"Ann\\n  result  won"'));
    expect(stdout).toMatch(/a draw between Seat 1 .* and Seat 2 .*\. Ann result won \(seat 0\) forfeited\.$/m);
    expect(stdout).toContain("The names and the match's id are unproven");
  });

  it('exits with 1 under another commitment', async () => {
    expect((await verify('other', record, '--commitment', '0'.repeat(64))).code).toBe(1);
  });

  it('exits with 2 for a file that is cut off or missing', async () => {
    expect(await verify('cut', record.slice(0, 5000))).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/^cut: Line \d+: .*cut off/),
    });
    expect(await run(['verify', 'absent'])).toMatchObject({
      code: 2,
      stderr: 'Cannot read absent: there is no such file.\n',
    });
  });

  it("keeps a player's control characters from the terminal", async () => {
    const { code, stdout } = await verify('hostile', record.replace(/"Seat \d"/g, '"\\u001b]0;title\\u0007"'));
    expect([code, stdout]).toEqual([0, expect.stringContaining('won by \ufffd]0;title\ufffd')]);
  });
});
