import { TABLES } from '../content/tables';
import { FULL_GAME } from '../schemas/options';

const { points, player, chaseRange } = TABLES;

export const HOW_TO_PLAY = `# Crawler

Fight through a dungeon without end. You win at player level ${FULL_GAME.victoryLevel} or with ${FULL_GAME.victoryGold} gold in hand, and lose at 0 HP.

Level 1 has one room, level 2 has two, and so on. The north door of a level's last room leads on. You may always go back, and rooms stay as you left them.

## A turn

You have ${points.turn} points. When they are spent, each monster in the room gets as many.

| action | points |
| --- | --- |
| step north, south, west or east | ${points.step} |
| attack an adjacent monster | ${points.attack} |
| open an adjacent chest, with a free slot in your pack | ${points.chest} |
| drink a potion | ${points.potion} |
| take a door, swap or discard a weapon, trade, select a monster, raise a stat | 0 |
| end the turn, after at least one action | the rest |

## The map

| sign | meaning |
| --- | --- |
| \`@\` | you |
| \`B\` \`O\` \`T\` | a bandit, an orc, a troll |
| \`=\` | a chest, with a weapon in it |
| \`$\` | a vendor |
| \`+\` \`>\` \`<\` | a door to another room, the next level, the level before |

## Staying alive

- Monsters within ${chaseRange} cells hunt you. End your turn three steps from one, and it arrives with too few points to attack.
- Monsters next to you each get a free attack when you take a door.
- Only potions and level-ups heal. A level-up heals you fully, and lets you raise a stat by ${player.statRaise}.
- Maces use strength, daggers dexterity, and swords both. Constitution gives HP. Luck gives gold, XP, damage and dropped weapons.
- Your pack holds ${player.packSlots} weapons. Keep a slot free, or what a monster drops is lost.
- Monsters grow with each level, so clear a level before you leave it.
`;
