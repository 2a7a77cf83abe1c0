export const ITEM_CLASSES = ['WEAPON', 'ARMOUR', 'TRINKET', 'CONSUMABLE', 'FOOD'] as const;
export type ItemClass = (typeof ITEM_CLASSES)[number];

export const ITEM_TYPES = [
  'METRE_RULE',
  'HOCKEY_STICK',
  'LASER_POINTER',
  'CEREMONIAL_MACE',
  'LAB_COAT',
  'MASCOT_SUIT',
  'SANDWICH_BOARD',
  'FENCING_JACKET',
  'STAFF_LANYARD',
  'HOT_WATER_BOTTLE',
  'READING_LAMP',
  'CAMPUS_MAP',
  'HEADSET',
  'TRIPLE_ESPRESSO',
  'PAST_PAPER',
  'PROTEIN_SHAKE',
  'UNLABELLED_FLASK',
  'NOODLE_RATION',
  'CONFERENCE_SANDWICH',
] as const;
export type ItemType = (typeof ITEM_TYPES)[number];

export const TRAITS = ['PEER_REVIEWED', 'OVERCLOCKED', 'ANNOTATED', 'TENURED', 'LAMINATED', 'PLAGIARISED'] as const;
export type Trait = (typeof TRAITS)[number];

export const RARITIES = ['CUM_LAUDE', 'MAGNA_CUM_LAUDE', 'SUMMA_CUM_LAUDE', 'HONORIS_CAUSA'] as const;
export type Rarity = (typeof RARITIES)[number];

/** An item's name is stored in events, so it must never change. A description may be reworded at any time. */
export interface Lore {
  readonly name: string;
  readonly description: string;
}

export const lore = (name: string, description: string): Lore => ({ name, description });

export const ITEM_LORE: Readonly<Record<ItemType, Lore>> = {
  METRE_RULE: lore('metre rule', 'For a measured response.'),
  HOCKEY_STICK: lore('hockey stick', 'The third eleven never hit a ball with it, but they hit everything else.'),
  LASER_POINTER: lore('laser pointer', 'Draws attention to the weak points of any argument, or goose.'),
  CEREMONIAL_MACE: lore('ceremonial mace', 'Carried at four hundred graduations, and longing for real work.'),
  LAB_COAT: lore('lab coat', 'The stains have set into a kind of plating.'),
  MASCOT_SUIT: lore('mascot suit', 'Thickly padded badger. You see out through the nostrils.'),
  SANDWICH_BOARD: lore('sandwich board', 'The front says SAVE OUR DEPARTMENT. The back says CLOSING DOWN SALE.'),
  FENCING_JACKET: lore('fencing jacket', 'Has come through more pointed remarks than any thesis.'),
  STAFF_LANYARD: lore('staff lanyard', 'Things hesitate to bite someone who may belong here.'),
  HOT_WATER_BOTTLE: lore('hot-water bottle', 'Still warm, which is more than the halls ever were.'),
  READING_LAMP: lore('reading lamp', 'Clips to anything, and shows up the small print.'),
  CAMPUS_MAP: lore('campus map', 'YOU ARE HERE, it says, and so far it has been right.'),
  HEADSET: lore('headset', 'Plays a stirring revision mix over the sound of whatever is behind you.'),
  TRIPLE_ESPRESSO: lore('triple espresso', 'For a few minutes you can hear the wallpaper.'),
  PAST_PAPER: lore('past paper', 'Everything in this room has come up before.'),
  PROTEIN_SHAKE: lore('protein shake', 'The flavour is given as "blue".'),
  UNLABELLED_FLASK: lore('unlabelled flask', 'The ethics committee said no twice.'),
  NOODLE_RATION: lore('noodle ration', 'Best before the heat death of the universe.'),
  CONFERENCE_SANDWICH: lore('conference sandwich', 'Triangular, damp, and the real reason anyone attended.'),
};

export const TRAIT_LORE: Readonly<Record<Trait, Lore>> = {
  PEER_REVIEWED: lore('peer-reviewed', 'It is sound, although Reviewer 2 wanted a different object.'),
  OVERCLOCKED: lore('overclocked', 'Engineering students got at it, and it is too hot to hold.'),
  ANNOTATED: lore('annotated', 'A previous owner has pencilled in everything you were about to miss.'),
  TENURED: lore('tenured', 'It is very hard to get rid of, and so are you.'),
  LAMINATED: lore('laminated', 'The departmental secretary meant it to outlast the department.'),
  PLAGIARISED: lore('plagiarised', 'It is a bad copy of a better one, and you will take the blame.'),
};

export const RARITY_LORE: Readonly<Record<Rarity, Lore>> = {
  CUM_LAUDE: lore('cum laude', 'It did the reading.'),
  MAGNA_CUM_LAUDE: lore('magna cum laude', 'It did the further reading.'),
  SUMMA_CUM_LAUDE: lore('summa cum laude', 'It wrote the reading.'),
  HONORIS_CAUSA: lore('honoris causa', 'It never attended, and there is a building named after it.'),
};
