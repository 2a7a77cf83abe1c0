import { Ban } from 'lucide-react';
import { PlayerName } from '@rollbook/react/account/player-name';
import { useMutation, useQuery } from '@rollbook/react/api/hooks';
import { usePaging } from '@rollbook/react/navigation/url-state';
import { Button } from '@rollbook/react/ui/button';
import { ConfirmDialog } from '@rollbook/react/ui/confirm-dialog';
import { Panel } from '@rollbook/react/ui/panel';
import { ErrorNote, Loaded } from '@rollbook/react/ui/states';
import { Pager } from '@rollbook/react/ui/table';
import { graphql } from '../../generated';

export interface Player {
  readonly id: string;
  readonly name: string;
}

const Block = graphql(`
  mutation BlockPlayer($id: ID!, $commandId: ID) {
    blockPlayer(accountId: $id, commandId: $commandId) {
      id
    }
  }
`);

const Unblock = graphql(`
  mutation UnblockPlayer($id: ID!, $commandId: ID) {
    unblockPlayer(accountId: $id, commandId: $commandId) {
      id
    }
  }
`);

const MyBlocks = graphql(`
  query MyBlocks($after: String) {
    me {
      blockedPlayers(first: 10, after: $after) {
        nodes {
          id
          name
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

const EFFECT = 'cannot invite you, whisper to you, or meet you in a quick match.';

export function BlockDialog({ player, small, onBlocked }: { player: Player; small?: boolean; onBlocked?: () => void }) {
  const block = useMutation(Block, { onSuccess: onBlocked });
  return (
    <ConfirmDialog
      trigger={
        <Button small={small} tone="quiet" icon={Ban}>
          Block
        </Button>
      }
      title={`Block ${player.name}?`}
      description={`A blocked player ${EFFECT} You can undo this in Settings.`}
      confirm="Block the player"
      status={block}
      onConfirm={(close) => block.mutate({ id: player.id }, { onSuccess: close })}
    />
  );
}

export function UnblockButton({ player: { id, name }, small }: { player: Player; small?: boolean }) {
  const { mutate, isPending, error } = useMutation(Unblock);
  return (
    <>
      {error && <ErrorNote error={error} />}
      <Button small={small} aria-label={`Unblock ${name}`} busy={isPending} onClick={() => mutate({ id })}>
        Unblock
      </Button>
    </>
  );
}

export function BlockedPlayers() {
  const paging = usePaging();
  return (
    <Panel flush title="Blocked players">
      <Loaded query={useQuery(MyBlocks, { after: paging.after }, { keepPrevious: true })}>
        {({ me }) =>
          me?.blockedPlayers && (
            <>
              <p className="p-4 text-sm text-muted">
                {me.blockedPlayers.nodes.length === 0 && 'Nobody. '}A player whom you block, from their page, {EFFECT}
              </p>
              <ul className="divide-y border-t empty:hidden">
                {me.blockedPlayers.nodes.map((player) => (
                  <li key={player.id} className="flex items-center justify-between gap-3 px-4 py-2 text-sm">
                    <PlayerName account={player} />
                    <UnblockButton small player={player} />
                  </li>
                ))}
              </ul>
              <Pager paging={paging} pageInfo={me.blockedPlayers.pageInfo} />
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
