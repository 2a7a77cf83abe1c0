import { TUNING } from '../content/tuning';
import { GLYPHS, type Tile } from './picture';

const { hero, gun, things, enemies, bonuses, traps, contactDamage } = TUNING;

const LEGEND: readonly (readonly [Tile, string])[] = [
  ['HERO', `You, with ${hero.hp} HP and ${hero.rounds} rounds.`],
  ['XP', `XP: 1 point. Each level has ${things.xp}.`],
  ['DOOR_FORWARD', 'The door to the next level, on the highest platform. Walk into it.'],
  ['DOOR_BACK', 'The door back. A level stays as you left it.'],
  ['BEETLE', `Beetle: quick, with ${enemies.BEETLE.hp} HP. Its touch costs you ${contactDamage} HP.`],
  ['GOLEM', `Golem: slow, with ${enemies.GOLEM.hp} HP. Its touch costs you ${contactDamage} HP.`],
  ['HEALTH', 'Health: back to full HP.'],
  ['AMMO', `Ammo: ${bonuses.AMMO.amount} rounds, as far as you have room.`],
  ['CAPACITY', `Capacity: room for ${bonuses.CAPACITY.amount} more rounds.`],
  ['ONE_SHOT', 'One-shot: a bullet kills any enemy, until the next door.'],
  ['THORN', `Thorn: costs ${traps.THORN.damage} HP again and again while you touch it.`],
  ['WIRE', `Wire: costs ${traps.WIRE.damage} HP again and again while you touch it.`],
  ['MINE', `Mine: costs ${traps.MINE.damage} HP. A bullet sets it off safely.`],
];

export const howToPlay = `# Platformer

Collect as much XP as you can, level after level. The run ends when your HP reaches 0 or you quit, and either way you
keep your score.

- **Run** left and right, on the ground or in the air.
- **Jump** 4 cells high, straight up through a platform if you like.
- **Drop** down through the platform that you stand on.
- **Shoot** the way you face. A bullet deals ${gun.damage}, and landing on an enemy deals ${hero.stompDamage}.

After an enemy's touch, and after a door, nothing hurts you for a moment. Stand still for a few seconds and the game
pauses until your next key. You can leave and come back whenever you like.

| | |
|---|---|
${LEGEND.map(([tile, meaning]) => `| \`${GLYPHS[tile]}\` | ${meaning} |`).join('\n')}
`;
