import { UserSearch, X } from 'lucide-react';
import { useState } from 'react';
import { useQuery } from '@rollbook/react/api/hooks';
import { graphql } from '../generated';
import { Button, IconButton } from '@rollbook/react/ui/button';
import { Dialog } from '@rollbook/react/ui/dialog';
import { TextField } from '@rollbook/react/ui/field';
import { Empty, Loaded } from '@rollbook/react/ui/states';
import { useFilter } from '@rollbook/react/navigation/url-state';

const ChosenPlayer = graphql(`
  query AdminChosenPlayer($id: ID!) {
    player(id: $id) {
      name
    }
  }
`);
const PlayerChoices = graphql(`
  query AdminPlayerChoices($search: String) {
    admin {
      players(search: $search, first: 6) {
        nodes {
          id
          name
        }
      }
    }
  }
`);

/** Sets `account` in the URL. */
export function PlayerFilter({ label = 'Player' }: { label?: string }) {
  const [id, choose] = useFilter('account');
  const name = useQuery(ChosenPlayer, { id: id ?? '' }, { enabled: id !== null }).data?.player?.name;
  const trigger = (
    <Button icon={UserSearch}>
      <span className="sr-only">{label}:</span>
      <bdi className="max-w-48 truncate">{name ?? id ?? 'Anyone'}</bdi>
    </Button>
  );
  return (
    <div className="grid gap-1">
      <span aria-hidden className="caption">
        {label}
      </span>
      <div className="flex gap-1">
        <Dialog trigger={trigger} title="Choose a player" description="By a part of the name, or by email or id.">
          {(close) => (
            <Chooser
              onChoose={(chosen) => {
                choose(chosen);
                close();
              }}
            />
          )}
        </Dialog>
        {id !== null && <IconButton icon={X} label="Show everyone" onClick={() => choose(null)} />}
      </div>
    </div>
  );
}

function Chooser({ onChoose }: { onChoose: (id: string) => void }) {
  const [search, setSearch] = useState('');
  const query = useQuery(PlayerChoices, { search }, { keepPrevious: true });
  return (
    <>
      <TextField type="search" label="Search" value={search} onChange={({ target }) => setSearch(target.value)} />
      <Loaded query={query}>
        {({ admin: { players } }) => (
          <div className="grid gap-1.5">
            {players.nodes.length === 0 && <Empty title="No player fits" />}
            {players.nodes.map(({ id, name }) => (
              <Button key={id} onClick={() => onChoose(id)}>
                <bdi className="truncate">{name}</bdi>
              </Button>
            ))}
          </div>
        )}
      </Loaded>
    </>
  );
}
