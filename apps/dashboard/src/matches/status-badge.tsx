import type { LobbyStatus, MatchStatus } from '../generated/graphql';
import { Badge, type Tone } from '../ui/badge';
import { wordsOf } from '../ui/words';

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

/** A game's title, with what is special about this lobby or match of it. */
export function GameTitle(terms: { game: { title: string }; private: boolean; rated: boolean }) {
  return (
    <span className="flex flex-wrap items-center gap-x-2">
      <span className="font-medium">{terms.game.title}</span>
      {terms.private && <Badge>Private</Badge>}
      {terms.rated && <Badge tone="info">Rated</Badge>}
    </span>
  );
}
