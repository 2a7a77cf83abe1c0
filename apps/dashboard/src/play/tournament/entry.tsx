import { useState } from 'react';
import { AccountButton } from '@rollbook/react/account/welcome';
import { useMutation } from '@rollbook/react/api/hooks';
import { matchPath } from '@rollbook/react/navigation/paths';
import { Button, ButtonLink } from '@rollbook/react/ui/button';
import { TextField } from '@rollbook/react/ui/field';
import { Notice } from '@rollbook/react/ui/notice';
import { ErrorNote } from '@rollbook/react/ui/states';
import { graphql } from '../../generated';
import { ResultsDialog } from './results';
import type { OwnPlacing } from './use-own-placing';
import type { Tournament } from './use-tournament';
import { pointsInWords } from './words';

const Join = graphql(`
  mutation JoinTournament($id: ID!, $password: String, $commandId: ID) {
    joinTournament(tournamentId: $id, password: $password, commandId: $commandId) {
      id
    }
  }
`);

const Withdraw = graphql(`
  mutation WithdrawFromTournament($id: ID!, $commandId: ID) {
    withdrawFromTournament(tournamentId: $id, commandId: $commandId) {
      id
    }
  }
`);

const WITHDRAWN = {
  LEFT: 'You have withdrawn.',
  NO_SHOW: 'You were withdrawn, since you never moved in your last match.',
  BARRED: 'You were withdrawn while your account was banned.',
  BUSY: 'You were withdrawn, since you are in too many matches.',
};

/** Where a player stands in a tournament, in a sentence. */
export function ownStatus({ tournament: { status }, withdrawn, matchId, rank, points }: OwnPlacing): string {
  if (status === 'FINISHED') return `You finished in place ${rank}, with ${pointsInWords(points)}.`;
  if (status === 'CANCELLED') return 'The tournament was cancelled.';
  if (withdrawn) return WITHDRAWN[withdrawn];
  if (status === 'WAITING') return 'You have joined. Stay here, and you will be taken to your first match.';
  return `You have ${pointsInWords(points)}. ${matchId ? 'You are playing.' : 'Stay here, and you will be taken to your next match.'}`;
}

/** Joining and withdrawing. */
export function Entry({ tournament, own }: { tournament: Tournament; own: OwnPlacing | null }) {
  const { id, status, playersHidden } = tournament;
  const [password, setPassword] = useState('');
  const join = useMutation(Join, { refresh: false });
  const withdraw = useMutation(Withdraw, { refresh: false });
  const isOpen = status === 'WAITING' || status === 'RUNNING';
  if (!isOpen && (!own || status === 'CANCELLED')) return null;

  const takesPart = own !== null && !own.withdrawn;
  const error = takesPart ? withdraw.error : join.error;
  const run = () => join.mutate({ id, password: password || null });
  return (
    <section aria-label="Your entry" className="grid grid-cols-1 gap-2">
      <Notice text={own ? ownStatus(own) : 'When you join, you are seated as soon as there is a match for you.'}>
        {!own && playersHidden && (
          <TextField
            label="Tournament password"
            autoComplete="off"
            value={password}
            onChange={({ target }) => setPassword(target.value)}
            onKeyDown={({ key }) => key === 'Enter' && run()}
          />
        )}
        {own && status !== 'WAITING' && (
          <ResultsDialog id={id} account={own.account} trigger={<Button small>Your results</Button>} />
        )}
        {own?.matchId && (
          <ButtonLink small tone="primary" href={matchPath(own.matchId)}>
            Go to your match
          </ButtonLink>
        )}
        {isOpen && takesPart && (
          <Button small busy={withdraw.isPending} onClick={() => withdraw.mutate({ id })}>
            Withdraw
          </Button>
        )}
        {isOpen && !takesPart && (
          <AccountButton tone="primary" className="self-end" busy={join.isPending} run={run}>
            {own ? 'Join again' : 'Join'}
          </AccountButton>
        )}
      </Notice>
      {error && <ErrorNote error={error} />}
    </section>
  );
}
