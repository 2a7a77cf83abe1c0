import { Bot, Zap } from 'lucide-react';
import { useState } from 'react';
import { MyWait } from 'rollbook/client';
import type { BotLevel } from 'rollbook/engine';
import { AccountButton } from '@rollbook/react/account/welcome';
import { useQuery } from '@rollbook/react/api/hooks';
import { useSession } from '@rollbook/react/api/session';
import { ErrorNote } from '@rollbook/react/ui/states';
import { fewestSeats, type HostedGame } from '../../games/hosted-games';
import { BotLevelChoice } from '../bot-level-choice';
import { NewLobbyDialog } from '../lobby/new-lobby';
import { useJoinQueue, useStartAgainstBots } from '../starting';

const SEATS_AGAINST_BOTS = 3;

export function MultiplayerStarts({ game }: { game: HostedGame }) {
  const { token } = useSession();
  const wait = useQuery(MyWait, { game: game.id }, { enabled: Boolean(token) }).data?.quickMatch;
  const bots = useStartAgainstBots();
  const queue = useJoinQueue();
  const seats = Math.min(Math.max(SEATS_AGAINST_BOTS, fewestSeats(game)), game.maxSeats);
  const [level, setLevel] = useState<BotLevel>();
  const error = bots.error ?? queue.error;
  return (
    <>
      <BotLevelChoice levels={game.botLevels} value={level} onChange={setLevel} />
      <AccountButton
        tone="primary"
        icon={Bot}
        className="w-full"
        busy={bots.isPending}
        run={() => bots.mutate({ game: game.id, seats, level })}
      >
        Play against bots
      </AccountButton>
      <AccountButton icon={Zap} busy={queue.isPending} run={() => queue.mutate(game.id)}>
        {wait?.status === 'WAITING' ? 'Still looking…' : 'Quick match'}
      </AccountButton>
      <NewLobbyDialog games={[game]} label="Invite friends" />
      {error && <ErrorNote error={error} />}
    </>
  );
}
