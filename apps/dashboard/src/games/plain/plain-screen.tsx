import { outlineOf, outlineText } from 'rollbook/engine';
import type { ScreenModule, ScreenProps } from 'rollbook/react';
import { useQuery } from '@rollbook/react/api/hooks';
import { Prompt } from '@rollbook/react/prompt/prompt';
import { Refusal, useHostedMatch } from '@rollbook/react/screen/match';
import { CodeBlock } from '@rollbook/react/ui/code';
import { Panel } from '@rollbook/react/ui/panel';
import { Loading } from '@rollbook/react/ui/states';
import { graphql } from '../../generated';
import { OutlineView } from './outline-view';

const GameSchemas = graphql(`
  query GameSchemas {
    games {
      id
      actionSchema
      viewSchema
    }
  }
`);

/** Any game, from its view and its legal actions. The controls come first, so that no view pushes them out of sight. */
export default function PlainScreen({ view, seat, legalActions, act }: ScreenProps) {
  const { gameId, text, nameOf, replay, ended, busy } = useHostedMatch();
  const { data, isPending } = useQuery(GameSchemas, {}, { fixed: true });
  if (isPending) return <Loading />;
  const { actionSchema, viewSchema } = data?.games.find(({ id }) => id === gameId) ?? {};
  const outline = outlineOf(view, nameOf, viewSchema);
  // The text of a game with no `render` is this same outline.
  const picture = text?.endsWith(outlineText(outline)) ? undefined : text;
  return (
    <div className="grid grid-cols-1 gap-3">
      {legalActions.length > 0 ? (
        <Prompt
          title="Your move"
          actions={legalActions}
          onPick={act}
          unlisted={{ schema: actionSchema, onPick: act }}
          {...{ nameOf, busy }}
        />
      ) : (
        seat !== null &&
        !replay &&
        !ended && (
          <p className="grid min-h-24 place-items-center rounded-lg border border-dashed text-sm text-muted">
            Nothing for you to do just now.
          </p>
        )
      )}
      <Refusal />
      <Panel>
        <div role="group" aria-label="The match" className="grid grid-cols-1 gap-4">
          {picture && <CodeBlock label="The match as text">{picture}</CodeBlock>}
          <OutlineView outline={outline} viewer={replay ? null : seat} />
        </div>
      </Panel>
    </div>
  );
}

export const omit: ScreenModule['omit'] = ['refusal'];
