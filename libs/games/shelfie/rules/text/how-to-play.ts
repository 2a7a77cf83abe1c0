import { COMMON_GOAL_CARDS } from '../goals/cards';

const goals = Object.values(COMMON_GOAL_CARDS).map(({ name, sentence }) => `- **${name}.** ${sentence}`);

export const HOW_TO_PLAY = `# Shelfie

Take tiles from the board and arrange them on your shelf. The most points win.
There are six kinds of tile: cats, books, games, frames, trophies and plants.

## Your turn

1. Choose one to three tiles that lie side by side in a row or a column. Each needs a free side before you take any.
2. Drop them all into one column of your shelf, in the order you like. The first ends up lowest.

When no two tiles on the board touch, it is filled up from the bag. If your time runs out, a bot moves for you.

## Points

- **Groups.** Tiles of one kind that are joined by their sides make a group. A group of 3, 4, 5, or 6 and more scores 2, 3, 5 or 8.
- **Your personal goal** is secret, and wants a certain kind in each of six cells. One to six matches score 1, 2, 4, 6, 9 or 12.
- **Common goals.** The first time your shelf meets one, you take its top token. The first is worth 8, and later ones less.
- **The first full shelf** scores 1.

## The end

Once a shelf is full, the round is played out, so that all have had as many turns.
A tie goes to the player who is latest in turn order. If you resign, you rank last.

## The common goals

A match has two of these, or one in a first game.

${goals.join('\n')}

The rules are those of the board game My Shelfie, published by Cranio Creations.
`;
