import { AlarmClock, Bell, Flag, Mail, Play, RotateCcw, Swords, Trophy, type LucideIcon } from 'lucide-react';
import type { NotificationKind } from '../../generated/graphql';

interface Look {
  readonly icon: LucideIcon;
  /** The label of the link to its page. */
  readonly link: string;
  /** Its toast stays until the player has dealt with it. */
  readonly urgent?: true;
}

export const KINDS: Record<NotificationKind, Look> = {
  YOUR_TURN: { icon: Play, link: 'Go to the match' },
  TIME_LOW: { icon: AlarmClock, link: 'Go to the match', urgent: true },
  INVITATION: { icon: Mail, link: 'See the invitation', urgent: true },
  REMATCH: { icon: RotateCcw, link: 'See the offer', urgent: true },
  MATCH_STARTED: { icon: Swords, link: 'Go to the match', urgent: true },
  MATCH_ENDED: { icon: Flag, link: 'See the result' },
  TOURNAMENT_STARTED: { icon: Trophy, link: 'See the tournament', urgent: true },
  GAME: { icon: Bell, link: 'Have a look' },
};
