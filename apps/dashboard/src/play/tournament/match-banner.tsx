import { Trophy } from 'lucide-react';
import { tournamentPath } from '@rollbook/react/navigation/paths';
import { ButtonLink } from '@rollbook/react/ui/button';
import { Notice } from '@rollbook/react/ui/notice';
import { ownStatus } from './entry';
import { useOwnPlacing } from './use-own-placing';

interface MatchBannerProps {
  tournament: { id: string; name: string };
  matchId: string;
}

/** Above a tournament's match: the way back, and from here too a player is taken to its next match. */
export function MatchBanner({ tournament: { id, name }, matchId }: MatchBannerProps) {
  const own = useOwnPlacing(id, matchId);
  const text = (
    <>
      <bdi className="font-medium">{name}</bdi>
      {own && own.matchId !== matchId && ` · ${ownStatus(own)}`}
    </>
  );
  return (
    <div className="mx-auto w-full max-w-360 px-3 pt-3 sm:px-6">
      <Notice text={text}>
        <ButtonLink small icon={Trophy} href={tournamentPath(id)}>
          Standings
        </ButtonLink>
      </Notice>
    </div>
  );
}
