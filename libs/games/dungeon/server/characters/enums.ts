import { enumOf } from 'rollbook/server';
import { DEATH_CAUSES, ENEMY_TYPES, ITEM_CLASSES, ITEM_TYPES, RARITIES, RUN_RESULTS, STATUSES } from '../../rules';
import { TRAITS } from '../../rules';

// These have the names that the game's typed API gives them, so that a client meets each only once.
export const ItemClassEnum = enumOf('DungeonItemClass', ITEM_CLASSES, "Decides when an item's bonuses count.");
export const ItemTypeEnum = enumOf('DungeonItemType', ITEM_TYPES, 'What an item is.');
export const TraitEnum = enumOf('DungeonTrait', TRAITS, "Changes an item's bonuses, for better or worse.");
export const RarityEnum = enumOf('DungeonRarity', RARITIES, "Adds to all of an item's bonuses, and to its damage.");
export const EnemyTypeEnum = enumOf('DungeonEnemyType', ENEMY_TYPES, 'The type of an enemy in Dungeon.');
export const DeathCauseEnum = enumOf('DungeonDeathCause', DEATH_CAUSES, "What took a character's last hit point.");
export const RunResultEnum = enumOf('DungeonRunResult', RUN_RESULTS, 'How a run ended.');
export const BonusReasonEnum = enumOf(
  'DungeonBonusReason',
  ['EQUIPPED', 'CARRIED', 'USED'],
  "Why an item's bonuses count.",
);
export const CharacterStatusEnum = enumOf(
  'CharacterStatus',
  STATUSES.filter((status) => status !== 'UNMADE'),
  'Whether a character lives, or how its life ended. EXPELLED is by an admin.',
);
