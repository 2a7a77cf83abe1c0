import { Args, Context, Int, Parent, registerEnumType, ResolveField, Resolver } from '@nestjs/graphql';
import { Access, ApiRequest, badInput, forbidden, found, OptionalArg, within } from '@rollbook/api';
import type { Caller, Maybe } from '@rollbook/api';
import { evolveMatch, type Entry, type Match, type Terms, type Viewer } from 'rollbook/engine';
import { mapNow } from '@rollbook/guard';
import { matchAt, pagesOf } from '../history';
import { Matches } from '../matches';
import { SeenMatch } from '../seen-match';
import { Visibility } from '../visibility';
import { Frame } from './frame';

const DEFAULT_FRAMES = 20;
const MAX_FRAMES = 50;

const ViewerKind = { SEAT: 'SEAT', SPECTATOR: 'SPECTATOR', EVERYTHING: 'EVERYTHING' } as const;
type ViewerKind = keyof typeof ViewerKind;
registerEnumType(ViewerKind, {
  name: 'Viewer',
  description: 'Through whose eyes a match is seen.',
  valuesMap: {
    SEAT: { description: "One seat's." },
    SPECTATOR: { description: 'Those of someone who has no seat.' },
    EVERYTHING: { description: 'With nothing hidden.' },
  },
});

function viewerFrom(kind: ViewerKind, seat: Maybe<number>, { seats }: Terms): Viewer {
  if ((kind === 'SEAT') !== (seat != null)) throw badInput('Give a seat with the viewer SEAT, and with no other.');
  if (seat != null) return within(seat, 'seat', 0, seats.length - 1);
  return kind === 'SPECTATOR' ? 'spectator' : 'everything';
}

@Resolver(() => SeenMatch)
export class ReplayResolver {
  constructor(
    private readonly matches: Matches,
    private readonly visibility: Visibility,
  ) {}

  @ResolveField(() => Boolean, {
    description: "Whether every view, the secret and the record are handed out: after the end, and a challenge's day.",
  })
  @Access('anyone')
  open(@Parent() { summary }: SeenMatch) {
    return this.visibility.isOpen(summary);
  }

  @ResolveField(() => SeenMatch, {
    description: "The match as another viewer sees it. Until it is open, only the caller's own seat or a spectator.",
  })
  @Access('anyone')
  async seenBy(
    @Context() { caller }: ApiRequest,
    @Parent() seen: SeenMatch,
    @Args('viewer', { type: () => ViewerKind }) kind: ViewerKind,
    @OptionalArg('seat', Int, 'With SEAT.') seat: Maybe<number>,
  ) {
    const viewer = viewerFrom(kind, seat, seen.summary.terms);
    if (!(await this.#mayLook(seen, viewer, caller)))
      throw forbidden('That view stays hidden until the match is over.');
    return seen.read((match) => this.visibility.as(match, viewer));
  }

  @ResolveField(() => [Frame], { description: 'The views after a run of events, for playing a replay.' })
  @Access('anyone')
  frames(
    @Context() { pace }: ApiRequest,
    @Parent() seen: SeenMatch,
    @OptionalArg('after', Int, 'A version; 0 by default.') after: Maybe<number>,
    @OptionalArg('first', Int, `${DEFAULT_FRAMES} by default, and at most ${MAX_FRAMES}.`) first: Maybe<number>,
  ) {
    const count = within(first ?? DEFAULT_FRAMES, 'first', 0, MAX_FRAMES);
    return seen.read(async (last, game) => {
      const from = within(after ?? 0, 'after', 0, last.version);
      const [start, nameOf] = await Promise.all([
        matchAt(this.matches, seen.id, pace, from),
        this.visibility.namesIn(last),
      ]);
      const entries: Entry[] = [];
      for await (const page of pagesOf(this.matches, last, pace, from, count)) entries.push(...page);
      const moments = mapNow<Entry, Match>(entries, (entry, before) =>
        evolveMatch(game, before ?? start?.state ?? null, entry),
      );
      return moments.map((match) => new Frame(game, match, seen.viewer, nameOf));
    });
  }

  async #mayLook(seen: SeenMatch, viewer: Viewer, caller: Caller | null): Promise<boolean> {
    if (viewer === 'spectator' || seen.viewer === 'everything') return true;
    if (viewer === this.visibility.viewerOf(seen.summary.terms, caller)) return true;
    // `seen` may be an earlier version of a match that has ended since.
    return this.visibility.isOpen(found(await this.matches.load(seen.id), 'match').state);
  }
}
