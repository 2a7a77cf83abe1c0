import { graphql } from '../../generated';
import type { AccountRowFragment } from '../../generated/graphql';
import { Badge } from '@rollbook/react/ui/badge';

graphql(`
  fragment AccountRow on Account {
    id
    name
    email
    role
    registeredAt
    mutedUntil
    presence {
      online
      lastSeenAt
    }
    standing {
      erased
      tokens
      ban {
        reason
        until
      }
    }
  }
`);

export function Standing({ role, mutedUntil, presence, standing }: AccountRowFragment) {
  if (standing.erased) return <Badge>Erased</Badge>;
  return (
    <span className="flex flex-wrap gap-1.5">
      <Badge dot tone={presence.online ? 'good' : 'neutral'}>
        {presence.online ? 'Online' : 'Offline'}
      </Badge>
      {role === 'ADMIN' && <Badge tone="info">Admin</Badge>}
      {standing.ban && <Badge tone="bad">Banned</Badge>}
      {mutedUntil && <Badge tone="warn">Muted</Badge>}
    </span>
  );
}
