import { Button } from 'rollbook/react';
import { Skull } from 'lucide-react';
import type { ComponentProps } from 'react';
import { isFatal, type Action, type CharacterView, type EnemyView, type View } from '../rules';

/** What the parts of a character's screen share. */
export interface Life {
  readonly id: string;
  readonly name: string;
  readonly view: View;
  readonly character: CharacterView;
  /** Those of the room, with the ones that have just been defeated. */
  readonly enemies: readonly EnemyView[];
  /** Null for a spectator, and once the life is over. */
  readonly attempt: ((action: Action) => void) | null;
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
