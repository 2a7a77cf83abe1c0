import { useState } from 'react';
import type { ScreenModule, ScreenProps } from 'rollbook/react';
import { Refusal, useHostedMatch } from '@rollbook/react/screen/match';
import { Button } from '@rollbook/react/ui/button';
import { repeats } from '@rollbook/react/ui/click-guard';
import { CodeBlock } from '@rollbook/react/ui/code';
import { TextField } from '@rollbook/react/ui/field';
import { Panel } from '@rollbook/react/ui/panel';
import { actionWords } from '../match/action-words';

const MOST_BUTTONS = 60;

/** Any game, through its text picture and its legal actions. */
export default function PlainScreen({ legalActions, act }: ScreenProps) {
  const { text = '', replay } = useHostedMatch();
  if (replay) return <CodeBlock label="The match as text">{text}</CodeBlock>;
  return (
    <Panel>
      <div className="grid grid-cols-1 gap-4">
        <CodeBlock label="The match">{text}</CodeBlock>
        <Refusal />
        {legalActions.length > 0 && <Actions legalActions={legalActions} act={act} />}
      </div>
    </Panel>
  );
}

function Actions({ legalActions: actions, act }: Pick<ScreenProps, 'legalActions' | 'act'>) {
  const { busy } = useHostedMatch();
  const [search, setSearch] = useState('');
  const terms = search.toLowerCase().split(/\s+/);
  const found = actions
    .map((action) => ({ action, words: actionWords(action) }))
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
            aria-busy={busy}
            {...repeats}
            className="h-auto! min-h-10 max-w-full py-1"
            onClick={() => void act(action)}
          >
            {words}
          </Button>
        ))}
      </div>
    </>
  );
}

export const omit: ScreenModule['omit'] = ['refusal'];
