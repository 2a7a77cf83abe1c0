import type { LobbyStatus, MatchStatus } from '../generated/graphql';
import { Badge, type Tone } from '@rollbook/react/ui/badge';
import { wordsOf } from 'rollbook/engine';

const TONES: Record<MatchStatus | LobbyStatus, Tone> = {
  OPEN: 'info',
  PLAYING: 'good',
  CLOSED: 'neutral',
  ACTIVE: 'good',
  FINISHED: 'neutral',
  ABORTED: 'warn',
};

export function StatusBadge({ status }: { status: MatchStatus | LobbyStatus }) {
  return (
    <Badge dot tone={TONES[status]}>
      {wordsOf(status)}
    </Badge>
  );
}
