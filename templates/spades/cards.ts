const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];

/** Apart from the rules, so that the screen need not load those. */
export const DECK = ['D', 'C', 'H', 'S'].flatMap((suit) => RANKS.map((rank) => rank + suit));
