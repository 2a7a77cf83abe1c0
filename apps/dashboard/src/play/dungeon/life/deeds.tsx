import { actionText, isFatal, type Action, type CharacterView, type View } from '@rollbook/dungeon';
import { Skull } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { Button } from '../../../ui/button';
import type { Table } from '../../match/use-table';

/** What the parts of a character's screen share. */
export interface Life {
  readonly id: string;
  readonly name: string;
  readonly view: View;
  readonly character: CharacterView;
  /** Null for a spectator, and once the life is over. */
  readonly attempt: ((action: Action) => void) | null;
}

/** An action that is fatal, or destroys an item, waits for a second word. The question lapses when the match moves on. */
export function useAttempts(table: Table, view: View) {
  const [asked, setAsked] = useState<{ action: Action; version: number } | null>(null);
  const { version } = table.match;
  function attempt(action: Action) {
    const grave = isFatal(view, action) || (action.type === 'Drop' && !view.run);
    setAsked(grave ? { action, version } : null);
    if (!grave) void table.act(action);
  }
  return {
    attempt: table.myTurn ? attempt : null,
    doubtful: asked?.version === version ? asked.action : null,
    withdraw: () => setAsked(null),
  };
}

export function Deed({
  life: { view, attempt },
  action,
  ...button
}: { life: Life; action: Action } & ComponentProps<typeof Button>) {
  if (!attempt) return null;
  const warning = isFatal(view, action) && ({ tone: 'danger', icon: Skull, title: 'This would kill you' } as const);
  return <Button small onClick={() => attempt(action)} {...button} {...warning} />;
}

interface SecondThoughtProps {
  life: Life;
  action: Action;
  onYes: () => void;
  onNo: () => void;
}

export function SecondThought({ life: { view, name }, action, onYes, onNo }: SecondThoughtProps) {
  return (
    <div role="alert" className="flex flex-wrap items-center gap-2 rounded-md border-2 border-bad p-3 text-sm">
      <p className="min-w-0 grow basis-60 font-medium wrap-anywhere">
        If you {actionText(view, action)},{' '}
        {isFatal(view, action) ? (
          <>
            <bdi>{name}</bdi> dies, for good.
          </>
        ) : (
          'it is gone for good.'
        )}
      </p>
      <Button autoFocus tone="primary" onClick={onNo}>
        No, wait
      </Button>
      <Button tone="danger" onClick={onYes}>
        Do it anyway
      </Button>
    </div>
  );
}
