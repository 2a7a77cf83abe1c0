import { useState } from 'react';
import { useQuery } from '@rollbook/react/api/hooks';
import { graphql } from '../../generated';
import { Button } from '@rollbook/react/ui/button';
import { repeats } from '@rollbook/react/ui/click-guard';
import { CodeBlock } from '@rollbook/react/ui/code';
import { TextField } from '@rollbook/react/ui/field';
import { Panel } from '@rollbook/react/ui/panel';
import { Loaded } from '@rollbook/react/ui/states';
import { actionWords, anyAction } from '../match/action-words';
import { Refusal, type GameScreen, type ScreenProps } from '../match/screen';
import type { Table } from '../match/use-table';

const TextAndActions = graphql(`
  query TextAndActions($id: ID!, $version: Int!) {
    match(id: $id) {
      at(version: $version) {
        version
        text
        legalActions
      }
    }
  }
`);

const MOST_BUTTONS = 60;

/** Any game, through its text picture and its legal actions. */
function PlainScreen({ table }: ScreenProps) {
  const { id, version } = table.match;
  return (
    <Panel>
      <Loaded query={useQuery(TextAndActions, { id, version }, { keepPrevious: true })}>
        {({ match }) =>
          match && (
            <div className="grid grid-cols-1 gap-4">
              <CodeBlock label="The match">{match.at.text}</CodeBlock>
              <Refusal table={table} />
              {table.myTurn && <Actions table={table} actions={match.at.legalActions} seen={match.at.version} />}
            </div>
          )
        }
      </Loaded>
    </Panel>
  );
}

function Actions({ table, actions, seen }: { table: Table; actions: readonly unknown[]; seen: number }) {
  const [search, setSearch] = useState('');
  const terms = search.toLowerCase().split(/\s+/);
  const found = actions
    .map((action) => ({ action: anyAction.parse(action), words: actionWords(action) }))
    .filter(({ words }) => terms.every((term) => words.toLowerCase().includes(term)));
  return (
    <>
      {(actions.length > MOST_BUTTONS || search !== '') && (
        <TextField
          type="search"
          label="Find an action"
          hint={`Showing ${Math.min(found.length, MOST_BUTTONS)} of ${actions.length}.`}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <div role="group" aria-label="Your actions" className="flex flex-wrap gap-2">
        {found.slice(0, MOST_BUTTONS).map(({ action, words }) => (
          <Button
            key={JSON.stringify(action)}
            aria-busy={seen < table.match.version || table.busy}
            {...repeats}
            className="h-auto! min-h-10 max-w-full py-1"
            onClick={() => void table.act(action, seen)}
          >
            {words}
          </Button>
        ))}
      </div>
    </>
  );
}

export const screen: GameScreen = { Screen: PlainScreen };
