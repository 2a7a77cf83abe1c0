import { claimedNames, describeEvent, evolveMatch, itemAt, redactEvent, renderMatch, seatsOf } from 'rollbook/engine';
import type { Match } from 'rollbook/engine';
import type { SoundRecord } from '../matches/record';
import { allViewers, type ReplaySource } from './replay-source';

const CHECKPOINT_EVERY = 200;

/** Replays a record with the game's own rules, and needs no server. */
export function recordSource(
  key: string,
  { header, game, assets, match: last, entries }: SoundRecord,
  nameOf = claimedNames(header),
): ReplaySource {
  const names = seatsOf(last).map(nameOf);

  const checkpoints: (Match | null)[] = [null];
  const fold = (from: Match | null, to: number) =>
    entries.slice(from?.version ?? 0, to).reduce<Match | null>((match, entry) => evolveMatch(game, match, entry), from);
  function matchAt(version: number): Match | null {
    const wanted = Math.floor(version / CHECKPOINT_EVERY);
    while (checkpoints.length <= wanted) {
      checkpoints.push(fold(itemAt(checkpoints, checkpoints.length - 1), checkpoints.length * CHECKPOINT_EVERY));
    }
    return fold(itemAt(checkpoints, wanted), version);
  }

  return {
    key,
    id: header.match,
    game: game.id,
    assets,
    names,
    length: entries.length,
    live: false,
    viewers: allViewers(names),
    frames({ viewer, after, first }) {
      let match = matchAt(after);
      const frames = entries.slice(after, after + first).map((entry) => {
        match = evolveMatch(game, match, entry);
        const view = game.view(match.state, viewer);
        return { version: entry.version, view, text: renderMatch(game, match, view, nameOf) };
      });
      return Promise.resolve(frames);
    },
    events({ viewer, after, first }) {
      const events = entries.slice(after, after + first).map(({ version, at, event, cause }) => {
        const seen = redactEvent(game, event, viewer);
        const data = seen.type === 'Played' ? seen.event : seen;
        return {
          version,
          type: data.type,
          at: new Date(at).toISOString(),
          text: describeEvent(game, seen, nameOf),
          data,
          cause: cause && { command: cause.command, rolls: cause.rolls.map(([sides, face]) => ({ sides, face })) },
        };
      });
      return Promise.resolve(events);
    },
  };
}
