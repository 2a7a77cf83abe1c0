import type { ConnectionStatus } from 'rollbook/client';
import { Badge, type Tone } from '../ui/badge';
import { useConnection } from './hooks';

const LOOKS: Record<ConnectionStatus, [Tone, string]> = {
  idle: ['neutral', 'Not live'],
  connecting: ['neutral', 'Connecting'],
  connected: ['good', 'Live'],
  reconnecting: ['warn', 'Reconnecting'],
};

/** Says whether what is on the page is being kept current. */
export function LiveBadge() {
  const [tone, text] = LOOKS[useConnection()];
  return (
    <span role="status">
      <Badge dot tone={tone}>
        {text}
      </Badge>
    </span>
  );
}
