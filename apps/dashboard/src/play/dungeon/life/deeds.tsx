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

/** Null unless the action is fatal, or destroys an item. */
export function warningOf(view: View, action: Action, name = 'your character'): string | null {
  if (isFatal(view, action)) return `If you ${actionText(view, action)}, ${name} dies, for good.`;
  return action.type === 'Drop' && !view.run ? `If you ${actionText(view, action)}, it is gone for good.` : null;
}

/** An action with a warning waits for a second word. The question lapses when the match moves on. */
export function useAttempts(table: Table, view: View, name: string) {
  const [asked, setAsked] = useState<{ action: Action; version: number } | null>(null);
  const { version } = table.match;
  function attempt(action: Action) {
    const grave = warningOf(view, action) !== null;
    setAsked(grave ? { action, version } : null);
    if (!grave) void table.act(action);
  }
  const warning = asked?.version === version && warningOf(view, asked.action, name);
  return {
    attempt: table.myTurn ? attempt : null,
    question: warning ? { action: asked.action, warning } : null,
    dismiss: () => setAsked(null),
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

export function SecondThought({ warning, onYes, onNo }: { warning: string; onYes: () => void; onNo: () => void }) {
  return (
    <div role="alert" className="flex flex-wrap items-center gap-2 rounded-md border-2 border-bad p-3 text-sm">
      <p className="min-w-0 grow basis-60 font-medium wrap-anywhere">{warning}</p>
      <Button autoFocus tone="primary" onClick={onNo}>
        No, wait
      </Button>
      <Button tone="danger" onClick={onYes}>
        Do it anyway
      </Button>
    </div>
  );
}
