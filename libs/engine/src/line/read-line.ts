import { z } from 'zod';
import { explainIssues } from '../issues';
import { tableEventSchema } from '../match/events';
import { TABLE_VERSION } from '../match/table-rules';
import { claimedNames } from '../record/header';
import { RecordReader, UnreadableRecord } from '../record/reader';
import { LINE_FORMAT, lineSchema, type Line } from './line';
import { actionsOf } from './play-line';

export class UnreadableLine extends Error {}

const versionSchema = z.object({ formatVersion: z.int() });

/** Reads what `writeLine` wrote, or a match's record. */
export function readLine(text: string): Line {
  try {
    return new RegExp(`"format":\\s*"${LINE_FORMAT.format}"`).test(text.slice(0, 200))
      ? lineIn(JSON.parse(text))
      : lineOfRecord(text);
  } catch (error) {
    if (error instanceof z.ZodError) throw new UnreadableLine(explainIssues(error));
    if (error instanceof SyntaxError) throw new UnreadableLine('It is not whole JSON.');
    throw error instanceof UnreadableRecord ? new UnreadableLine(error.message) : error;
  }
}

function lineIn(json: unknown): Line {
  if (versionSchema.parse(json).formatVersion > LINE_FORMAT.formatVersion) throw new UnreadableLine(TOO_NEW);
  return lineSchema.parse(json);
}

/** The game's own events are not read, so the rules may have changed since. The accounts are left behind. */
function lineOfRecord(text: string): Line {
  const reader = new RecordReader();
  const [first, ...rest] = text.split(/\r\n?|\n/).flatMap((line) => reader.read(line) ?? []);
  reader.end();
  const events = rest.flatMap((line) => (line.kind === 'event' ? line.event : []));
  const [start] = events;
  if (Number(start?.data.tableVersion) > TABLE_VERSION) throw new UnreadableLine(TOO_NEW);
  const started = start?.type === 'MatchStarted' ? tableEventSchema.parse({ ...start.data, type: start.type }) : null;
  if (first?.kind !== 'header' || !start || started?.type !== 'MatchStarted') {
    throw new UnreadableLine('A record must begin with MatchStarted.');
  }

  const { type, id, game, options, seats, build, lobby, teams, commitment, ...terms } = started;
  return {
    game,
    seats: seats.length,
    options,
    seed: id,
    secret: first.header.secret,
    startedAt: Date.parse(start.at),
    terms: {
      ...terms,
      seats: seats.map((entrant, seat) => ({ ...entrant, account: entrant.account && `player${seat}` })),
    },
    names: seats.map((_, seat) => claimedNames(first.header)(seat)),
    actions: actionsOf(events.map(({ at, cause = null }) => ({ at: Date.parse(at), cause }))),
  };
}

const TOO_NEW = 'It needs a newer Rollbook.';
