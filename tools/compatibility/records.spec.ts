import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalog } from '@rollbook/catalog';
import { renderMatch, resultsOf, verifyRecord } from 'rollbook/engine';

const recordOf = (name) => readFileSync(join(__dirname, `0.1.0-${name}.jsonl`), 'utf8');
const resultsIn = ({ outcome, forfeited }) => resultsOf(outcome, forfeited).map(({ result }) => result);

describe('a record of 0.1.0, which names no version of the table’s rules', () => {
  it('verifies with the bots playing on after the only person resigned', () => {
    const { match } = verifyRecord(catalog, recordOf('resignation'));
    expect(match).toMatchObject({ terms: { tableVersion: 1 }, outcome: { reason: 'SHELF_FILLED' } });
    expect(resultsIn(match)[0]).toBe('FORFEITED');
  });

  it('verifies as abandoned by a rated player who never moved', () => {
    expect(verifyRecord(catalog, recordOf('abandonment')).match).toMatchObject({
      abortReason: 'ABANDONED',
      forfeited: [1],
    });
  });

  it('verifies with the timeouts of one, whose stand-in’s win now reads as a forfeit', () => {
    const record = recordOf('timeout');
    const { match } = verifyRecord(catalog, record);
    expect(JSON.parse(record.trimEnd().split('\n').at(-1)).data.winners).toEqual([1]);
    expect([match.outcome.winners, resultsIn(match)]).toEqual([[0], ['WON', 'FORFEITED']]);
  });

  it('names that stand-in in the text picture, under the result', () => {
    const { game, match, header } = verifyRecord(catalog, recordOf('timeout'));
    const text = renderMatch(game, match, game.view(match.state, 'spectator'), (seat) => header.players[seat]);
    expect(text.split('\n').slice(0, 2)).toEqual([
      'The match ended, won by First. Second forfeited.',
      'The match is over. Bot for Second won with 36 points.',
    ]);
  });

  it('is refused when a bot has been given a player’s name', () => {
    const edited = recordOf('resignation').replace('"Bot 3"', '"Second"');
    expect(() => verifyRecord(catalog, edited)).toThrow("a bot played seat 2, but the header gives it a player's name");
  });

  it.each(['resignation', 'abandonment', 'timeout'])('would not verify under the second version: %s', (name) => {
    const [header, started, ...rest] = recordOf(name)
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    const terms = Object.assign(started.data, { tableVersion: 2 });
    // As docs/formats.md gives it.
    const accounts = terms.seats.map(({ account }) => account);
    const covered = [terms.id, terms.commitment, accounts, terms.lobby, terms.private, terms.rated, terms.daily];
    header.checksum = createHash('sha256').update(JSON.stringify(covered)).digest('hex');
    const relabelled = [header, started, ...rest].map((line) => JSON.stringify(line)).join('\n');
    expect(() => verifyRecord(catalog, relabelled)).toThrow(/but the rules and dice give/);
  });
});
