import fc from 'fast-check';
import { Discrepancy, LocalMatch, playOut, UnreadableRecord, verifyRecord } from '../index';
import { guessing } from '../testing/guessing.fixture';

const local = new LocalMatch(guessing, { seed: 'record' });
playOut(local);
const record = local.record();
const lines = record.trimEnd().split('\n');
const verify = (text, commitment?) => verifyRecord([guessing], text, commitment);

function edited(index, change) {
  const line = JSON.parse(lines[index]);
  change(line);
  return lines.with(index, JSON.stringify(line)).join('\n');
}

function faultOf(text, commitment?) {
  try {
    verify(text, commitment);
  } catch (error) {
    return error;
  }
  throw new Error('The record verified.');
}

const rolled = lines.findIndex((line) => JSON.parse(line).data?.points > 0);

describe('verifying a record', () => {
  it('leads to the match that was played', () => {
    expect(verify(record, local.match.terms.commitment).match).toEqual(local.match);
  });

  it.each([
    ['CRLF', record.replaceAll('\n', '\r\n')],
    ['a byte order mark', `\ufeff${record}`],
    ['times written with an offset', record.replaceAll('Z"', '+00:00"')],
    ['blank lines', `\n${record.replaceAll('\n', '\n  \n')}`],
  ])('reads the same with %s', (_, text) => {
    expect(verify(text).match).toEqual(local.match);
  });

  it.each([
    ['one roll changed', rolled, edited(rolled, ({ data }) => (data.points = (data.points % 6) + 1))],
    ['a noted roll changed', rolled, edited(rolled, ({ cause }) => (cause.rolls[0][1] = (cause.rolls[0][1] % 6) + 1))],
    ['an action changed', rolled, edited(rolled, ({ cause }) => (cause.command.seat = 1 - cause.command.seat))],
    ['a command removed', rolled, edited(rolled, (line) => delete line.cause)],
    ['an event removed', 6, lines.toSpliced(6, 1).join('\n')],
    ['another secret', 1, edited(0, (header) => (header.secret = '0'.repeat(64)))],
    ['the winner changed', lines.length - 1, edited(lines.length - 1, ({ data }) => (data.winners = []))],
    [
      'its end removed, and the count mended',
      lines.length - 1,
      edited(0, (header) => header.events--).replace(/\n.*$/, ''),
    ],
  ])('with %s fails at that event', (_, version, text) => {
    const fault = faultOf(text);
    expect(fault).toBeInstanceOf(Discrepancy);
    expect(fault.version).toBe(version);
  });

  const last = lines.length - 1;
  it.each([
    [
      'a number',
      edited(rolled, ({ data }) => (data.points = 9)),
      /has 9 for "points" of Guessed, but the rules and dice give [1-6]\.$/,
    ],
    [
      'a list',
      edited(last, ({ data }) => (data.winners = [])),
      /has an empty list for "winners" of MatchEnded, but .* give [01]\.$/,
    ],
    [
      'the kind of event',
      edited(last, (line) => Object.assign(line, { type: 'SeatResigned', data: { seat: 0 } })),
      /has the event SeatResigned, but .* give MatchEnded\.$/,
    ],
  ])('says in words that %s differs', (_, text, message) => {
    expect(faultOf(text).message).toMatch(message);
  });

  const renamed = record.replaceAll(/"(match|id)":"record"/g, '"$1":"final"');
  it.each([
    ['the id in its header', edited(0, (header) => (header.match = 'final')), /header is that of another match/],
    ['the id everywhere', renamed, /checksum/],
    ['the id everywhere, and no checksum', renamed.replace(/,"checksum":"\w+"/, ''), /checksum/],
    ['an account', record.replace('"player0"', '"champion"'), /checksum/],
    ['whether it was rated', record.replace('"rated":false', '"rated":true'), /checksum/],
    ['the number of names', edited(0, ({ players }) => players.pop()), /2 seats, but the header has names for 1/],
  ])('is refused after an edit of %s', (_, text, message) => {
    expect(faultOf(text)).toBeInstanceOf(Discrepancy);
    expect(faultOf(text).message).toMatch(message);
  });

  it('fails under another commitment than the one that the player saw', () => {
    expect(faultOf(record, 'f'.repeat(64)).message).toMatch(/another commitment/);
  });

  it.each([
    ['empty', '', /Line 1: the file is empty/],
    ['not a record', '{"hello": 1}', /Line 1: this is not a match record/],
    ['cut between lines', lines.slice(0, 5).join('\n'), /Line 5: the record is cut off after 4 of/],
    ['cut inside a line', lines.slice(0, 5).join('\n').slice(0, -9), /Line 5: .*cut off or edited/],
    ['of a newer format', edited(0, (header) => (header.formatVersion = 2)), /Line 1: .*format version 2.*newer/],
    ['of no known format', edited(0, (header) => (header.formatVersion = '1,0')), /Line 1: .*formatVersion/],
    ['of newer rules', edited(1, ({ data }) => (data.rulesVersion = 2)), /Line 2: rules version 2/],
    ['of an unknown game', edited(0, (header) => (header.game = 'chess')), /Line 1: the game "chess" is not loaded/],
  ])('names the line and the cause for a file that is %s', (_, text, message) => {
    const fault = faultOf(text);
    expect(fault).toBeInstanceOf(UnreadableRecord);
    expect(fault.message).toMatch(message);
  });

  it('answers any damage with one of its two errors, or with the same result', () => {
    const spliced = fc
      .tuple(fc.nat(record.length), fc.nat(40), fc.string({ maxLength: 5 }))
      .map(([at, cut, added]) => record.slice(0, at) + added + record.slice(at + cut));
    const replaced = fc
      .tuple(fc.nat(lines.length - 1), fc.nat(30), fc.jsonValue({ maxDepth: 2 }))
      .map(([index, key, value]) =>
        edited(index, (line) => {
          const part = [line, line.data, line.cause?.command][key % 3] ?? line;
          part[Object.keys(part)[key % Object.keys(part).length]] = value;
        }),
      );
    const property = fc.property(fc.oneof(spliced, replaced), (text) => {
      let outcome;
      try {
        ({ outcome } = verify(text).match);
      } catch (error) {
        if (error instanceof Discrepancy || error instanceof UnreadableRecord) return;
        throw error;
      }
      expect(outcome).toEqual(local.match.outcome);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});
