import { useMutation as useTask } from '@tanstack/react-query';
import { Download, EyeOff } from 'lucide-react';
import { useMemo, useState } from 'react';
import { MatchModeration } from '../admin/matches/match-moderation';
import { useConnection, useQuery, useSubscription } from '@rollbook/react/api/hooks';
import { LiveBadge } from '@rollbook/react/api/live-badge';
import { graphql } from '../generated';
import type { ReplayedMatchQuery } from '../generated/graphql';
import { nameIn } from '@rollbook/react/match/names';
import { StatusBadge } from '../matches/status-badge';
import { ReportMatchDialog } from '../moderation/report-dialogs';
import { useSession } from '@rollbook/react/api/session';
import { Button } from '@rollbook/react/ui/button';
import { Page } from '@rollbook/react/ui/page';
import { saveFile } from '@rollbook/react/ui/save-file';
import { Empty, ErrorNote, Loaded } from '@rollbook/react/ui/states';
import { Reveal, VerifyOnServer } from '../admin/matches/inspection';
import { Lineup } from './lineup';
import { Player } from './player';
import { fetchRecord } from '../matches/record';
import { allViewers, type ReplaySource } from './replay-source';
import { serverStretches } from './server-source';
import { VerifyDice } from './verify-dice';

const ReplayedMatch = graphql(`
  query ReplayedMatch($id: ID!) {
    match(id: $id) {
      id
      status
      open
      version
      seat
      build
      assets {
        screen
        rules
      }
      game {
        id
        title
      }
      seats {
        ...SeatName
        result
      }
    }
  }
`);

const ReplayGrew = graphql(`
  subscription ReplayGrew($id: ID!, $after: Int) {
    matchUpdated(id: $id, after: $after) {
      match {
        version
        status
      }
    }
  }
`);

export function MatchReplay({ id }: { id: string }) {
  const query = useQuery(ReplayedMatch, { id });
  if (query.data?.match) return <Replay match={query.data.match} refetch={query.refetch} />;
  return (
    <Page title="Replay">
      <Loaded query={query}>{() => <Empty title="There is no such match">Check that the link is whole.</Empty>}</Loaded>
    </Page>
  );
}

function Replay({ match, refetch }: { match: NonNullable<ReplayedMatchQuery['match']>; refetch: () => unknown }) {
  const { id, game, status, open, seat } = match;
  const { token, isAdmin } = useSession();
  const names = useMemo(() => match.seats.map(nameIn), [match.seats]);

  const reconnecting = useConnection() === 'reconnecting';
  const [newest, setNewest] = useState(0);
  const lost = useSubscription(ReplayGrew, status === 'ACTIVE' ? { id, after: match.version } : null, (update) => {
    setNewest(update.matchUpdated.match.version);
    if (update.matchUpdated.match.status !== 'ACTIVE') refetch();
  });

  const [revealedUpTo, setRevealedUpTo] = useState<number | null>(null);
  const revealed = open ? null : revealedUpTo;
  const source: ReplaySource = {
    key: JSON.stringify([id, token, open, revealed]),
    id,
    game: game.id,
    assets: { ...match.assets, build: match.build },
    names,
    length: revealed ?? Math.max(match.version, newest),
    live: status === 'ACTIVE' && revealed === null,
    viewers: open || revealed !== null ? allViewers(names) : seat === null ? ['spectator'] : [seat, 'spectator'],
    ...serverStretches(id, revealed !== null),
  };

  const download = useTask({ mutationFn: async () => saveFile(await fetchRecord(id), `${game.id}-${id}.jsonl`) });
  const failure = lost ?? download.error;
  return (
    <Player
      source={source}
      linked={id}
      title={game.title}
      lead={
        <Lineup names={names} results={match.seats}>
          <StatusBadge status={status} />
          {reconnecting && <LiveBadge />}
        </Lineup>
      }
      actions={(version) => (
        <>
          {!isAdmin && <ReportMatchDialog id={id} version={version} seats={match.seats} />}
          {isAdmin && source.live && seat === null && <Reveal id={id} onRevealed={setRevealedUpTo} />}
          {isAdmin && <VerifyOnServer id={id} />}
          {open && (
            <>
              <Button icon={Download} busy={download.isPending} onClick={() => download.mutate()}>
                Record
              </Button>
              <VerifyDice source={source} record={() => fetchRecord(id)} />
            </>
          )}
        </>
      )}
    >
      {isAdmin && <MatchModeration id={id} />}
      {failure && <ErrorNote error={failure} />}
      {revealed !== null && (
        <div className="flex flex-wrap items-center justify-between gap-2 rounded-lg border border-warn/50 bg-warn/10 px-4 py-2 text-sm">
          <p role="status">Revealed to you up to event {revealed}. The match goes on meanwhile.</p>
          <Button small icon={EyeOff} onClick={() => setRevealedUpTo(null)}>
            Back to watching
          </Button>
        </div>
      )}
    </Player>
  );
}
