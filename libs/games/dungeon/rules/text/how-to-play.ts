export const HOW_TO_PLAY = `# Dungeon

The university has closed, but not everything has left. Take a character through the campus, run after run, and gain as
much XP as you can. Death is final.

## Your character

Assign four of five rolls of 3d6 to STR, INT, AGI and CON. ATT is the mean of STR and AGI, and DEF the mean of CON and
AGI, both rounded up. PER is INT, and max HP is CON. The backpack holds half of CON, rounded up. Only food heals.

Weapons and armour count while equipped, trinkets while carried, and consumables from their use until you leave the room.

## A run

Find your way from room 0 to room 31 and finish there, which turns pending XP into XP. An attack hits when
d20 + ATT - DEF is more than 12.

| action | effect | enemies strike |
| --- | --- | --- |
| Attack | a defeated enemy gives coins and pending XP | first |
| Move | used consumables wear off | first |
| PickUp | needs a free slot | afterwards |
| Search | costs 1 HP; a d20 below PER reveals a hidden item or passage, if there is one | afterwards |
| Drop, Equip, Unequip, Eat, Use | | no |
| FinishRun | in room 31 only; used consumables wear off | no |

You die the moment your HP is 0 or less, even from taking off a warm coat. Runs grow harder with the best gear that you
have ever had. Do not fight the vice-chancellor.

## The market

While no enemy is in your room you can list items, withdraw them, and buy from other players. Your items, listings and
coins vanish when you die, or when you retire by resigning between runs.
`;
