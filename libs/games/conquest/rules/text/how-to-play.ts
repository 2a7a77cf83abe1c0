export const howToPlay = `# Conquest

Take all 32 territories. Two to four play.

## Placing

The territories are dealt out with one unit on each. Put your reserve on your own territories, then finish placing.
Everyone places at once, and units that you do not place stay in your reserve.

## Your turn

Do any of these, as often as you like and in any order. Then pass.

- **Reinforce**: put reserve units on a territory of yours.
- **Move**: send units along any chain of your own territories. One unit must stay behind.
- **Attack**: commit 2, 3 or 4 units against a bordering territory, and roll 1, 2 or 3 dice.
- **Trade**: hand in three cards of one kind, or one of each kind. Your first trade gives 5 reserve units, your second
  10, and so on. Each traded card that shows a territory of yours puts 2 units there.

When your time is up, your turn passes by itself.

## Battles

The defender rolls two dice, or one with a single unit. The highest dice are compared, then the second highest. The
lower die of a pair loses a unit, and the defender wins a tie.

When the last defender falls, one of your units moves in. Move more in to press on.

## Rule sets

- **Balanced**: each turn begins with a reserve unit for every three territories that you hold, and at least 3. A
  turn's first capture draws a card. Players who move later start with more units.
- **Original**: there is no income, and every capture draws a card. These matches are not rated.

## The end

Take a player's last territory and you get their cards. A player who resigns leaves neutral defenders behind. The last
player left wins.

With missions on, you also win the moment that your secret mission is complete.

After 10 full rounds without an attack, most territories wins, then most units.
`;
