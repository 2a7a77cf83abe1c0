import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalog } from '@rollbook/catalog';
import { Discrepancy, resultsOf, verifyRecord } from '@rollbook/engine';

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

  it.each(['resignation', 'abandonment', 'timeout'])('would not verify under the second version: %s', (name) => {
    const relabelled = recordOf(name).replace('"rulesVersion":1', '"rulesVersion":1,"tableVersion":2');
    expect(() => verifyRecord(catalog, relabelled)).toThrow(Discrepancy);
  });
});
