export const howToPlay = `
You and the player opposite are a team. Each bids how many of the 13 tricks they will take.

- Follow the suit that was led if you can. The highest spade takes the trick, or else the highest card of that suit.
- Lead spades only once one has been played, or when you have nothing else.
- A team that takes the sum of its bids gets 10 for each, and otherwise loses as much.
- Each further trick is a **bag**, worth 1. Ten bags cost 100.
- A bid of 0 is a **nil**: 100 if you take no trick, and -100 if you do.

The match ends when a team reaches the target, or falls to -200.
`;
