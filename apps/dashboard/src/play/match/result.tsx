import { History } from 'lucide-react';
import { createContext, use, useEffect, useRef, type ComponentType, type ReactNode } from 'react';
import { describeAbort, headlineOf, seatsWith, teamName, wordsOf } from 'rollbook/engine';
import { useQuery } from '@rollbook/react/api/hooks';
import { replayPath } from '@rollbook/react/navigation/paths';
import { ButtonLink } from '@rollbook/react/ui/button';
import { formatNumber } from '@rollbook/react/ui/words';
import { graphql } from '../../generated';
import { PlayAgain } from './play-again';
import type { LiveMatch } from '@rollbook/react/match/use-live-match';
import { VerifyDialog } from './verify-dialog';

const RatingsAfter = graphql(`
  query RatingsAfter($id: ID!) {
    match(id: $id) {
      ratingChanges {
        seat
        before
        after
        struck
      }
    }
  }
`);

/** Replaces the result's buttons, for a match that no server stores. */
export const ResultActions = createContext<ReactNode>(null);

function reasonOf({ match: { outcome, abortReason, seats }, nameOf }: LiveMatch): string {
  if (!abortReason) return outcome ? wordsOf(outcome.reason) : '';
  const forfeited = seatsWith(seats, 'FORFEITED');
  const resigned = forfeited.filter((seat) => seats[seat]?.resigned || seats[seat]?.outOfTime);
  return describeAbort({ reason: abortReason, forfeited, resigned }, nameOf);
}

export function Result({ live, Again }: { live: LiveMatch; Again: ComponentType | undefined }) {
  const { match } = live;
  // The last move may have been made far down the page.
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    section.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <section
      ref={section}
      aria-label="Result"
      className="flex scroll-mt-3 flex-wrap items-center gap-x-8 gap-y-3 rounded-lg border border-l-8 border-l-brass bg-surface p-4"
    >
      <div role="status" className="min-w-0">
        <h2 className="font-display text-2xl wrap-anywhere">{headlineOf(match, live.nameOf)}</h2>
        <p className="text-sm wrap-anywhere text-muted">{reasonOf(live)}</p>
      </div>
      <Ranking live={live} />
      <div className="ml-auto flex flex-wrap items-start gap-2">
        {use(ResultActions) ?? (
          <>
            {match.seat != null && (Again ? <Again /> : <PlayAgain live={live} />)}
            <ButtonLink icon={History} href={replayPath(match.id)}>
              Replay
            </ButtonLink>
            <VerifyDialog matchId={match.id} />
          </>
        )}
      </div>
    </section>
  );
}

function RatingChange({ before, after, struck }: { before: number; after: number; struck: boolean }) {
  return <span className="text-muted">{`, rating ${before} → ${after}${struck ? ', struck out' : ''}`}</span>;
}

function Ranking({ live: { match, nameOf } }: { live: LiveMatch }) {
  const changes = useQuery(RatingsAfter, { id: match.id }, { enabled: match.rated }).data?.match?.ratingChanges;
  if (!match.outcome) {
    return changes?.map((change) => (
      <p key={change.seat} className="text-sm wrap-anywhere">
        <bdi className="font-medium">{nameOf(change.seat)}</bdi> forfeited
        <RatingChange {...change} />
      </p>
    ));
  }
  const { ranks, scores } = match.outcome;
  const scored = ranks.length === 1 || scores.some((score) => score !== 0);
  const places = ranks.map((rank, seat) => ({ rank, seat })).sort((one, other) => one.rank - other.rank);
  return (
    <ol className="grid min-w-0 gap-0.5 text-sm">
      {places.map(({ rank, seat }) => {
        const change = changes?.find((each) => each.seat === seat);
        const { result, team } = match.seats[seat] ?? {};
        return (
          <li key={seat} className="wrap-anywhere">
            {places.length > 1 && `${rank}. `}
            {team != null && `${teamName(team)}: `}
            <bdi className="font-medium">{nameOf(seat)}</bdi>
            {result === 'FORFEITED' && ' forfeited'}
            {scored && `, score ${formatNumber(scores[seat] ?? 0)}`}
            {change && <RatingChange {...change} />}
          </li>
        );
      })}
    </ol>
  );
}
