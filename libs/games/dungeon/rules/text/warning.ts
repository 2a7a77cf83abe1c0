import type { Action } from '../actions';
import type { View } from '../view/view-schema';
import { isFatal } from '../view/warnings';
import { actionText } from './render';
import { estateText } from './words';

/** What a client asks about before it sends an action: that it kills, or destroys an item. Null for any other. */
export function warningOf(view: View, action: Action, name = 'your character'): string | null {
  const { character, run } = view;
  if (!character) return null;
  const deed = `If you ${actionText(view, action)}`;
  if (isFatal(view, action)) {
    return `${deed}, ${name} dies, for good. It loses ${estateText(character.coins, character.listings.length)}.`;
  }
  if (action.type === 'Drop' && !run) return `${deed}, it is gone for good.`;
  if (action.type === 'Eat' && character.wounds === 0) return `${deed}, it is wasted: ${name} has no wounds.`;
  return action.type === 'Use' ? `${deed}, it lasts until you leave this room, and is then gone.` : null;
}
