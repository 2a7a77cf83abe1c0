import type { CrawlerAction, CrawlerView } from '../rules';
import { vendorsAtHand, weaponName } from './weapons';

/** Names the weapon where the action has only its place. */
export function describeAction(action: CrawlerAction, view: CrawlerView): string {
  const stock = vendorsAtHand(view).find(({ direction }) => 'direction' in action && direction === action.direction)
    ?.vendor.stock;
  const weapon =
    'slot' in action ? view.player.pack[action.slot] : 'shelf' in action ? stock?.[action.shelf] : undefined;
  const named = weapon ? weaponName(weapon) : 'weapon';
  switch (action.type) {
    case 'Step':
      return `step ${action.direction.toLowerCase()}.`;
    case 'TakeDoor':
      return `take the door to the ${action.direction.toLowerCase()}.`;
    case 'Attack':
      return action.direction ? `attack to the ${action.direction.toLowerCase()}.` : 'attack your target.';
    case 'SelectMonster':
      return `aim at the monster to the ${action.direction.toLowerCase()}.`;
    case 'OpenChest':
      return 'open the chest.';
    case 'DrinkPotion':
      return 'drink a potion.';
    case 'SwapWeapon':
      return `wield the ${named}.`;
    case 'DiscardWeapon':
      return `discard the ${named}.`;
    case 'BuyWeapon':
      return `buy the ${named}.`;
    case 'SellWeapon':
      return `sell the ${named}.`;
    case 'BuyPotion':
      return 'buy a potion.';
    case 'RaiseStat':
      return `raise ${action.stat.toLowerCase()}.`;
    case 'EndTurn':
      return 'end the turn.';
  }
}
