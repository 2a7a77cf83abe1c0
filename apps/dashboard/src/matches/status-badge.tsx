import type { LobbyStatus, MatchStatus } from '../generated/graphql';
import { Badge, type Tone } from '@rollbook/react/ui/badge';
import { wordsOf } from 'rollbook/engine';

type Status = MatchStatus | LobbyStatus | 'PAUSED';

const TONES: Record<Status, Tone> = {
  OPEN: 'info',
  PLAYING: 'good',
  CLOSED: 'neutral',
  ACTIVE: 'good',
  PAUSED: 'info',
  FINISHED: 'neutral',
  ABORTED: 'warn',
};

export function StatusBadge({ status }: { status: Status }) {
  return (
    <Badge dot tone={TONES[status]}>
      {wordsOf(status)}
    </Badge>
  );
}
