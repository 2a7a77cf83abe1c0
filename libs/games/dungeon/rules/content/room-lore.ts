import { lore, type Lore } from './item-lore';

export const ROOM_KINDS = ['LECTURE_HALL', 'CORRIDOR', 'OFFICE', 'LABORATORY', 'LIBRARY', 'COMMON_ROOM'] as const;
export type RoomKind = (typeof ROOM_KINDS)[number];

export const ROOM_MODIFIERS = ['FLOODED', 'OVERGROWN', 'UNLIT', 'SCORCHED', 'REFURBISHED', 'FESTIVE'] as const;
export type RoomModifier = (typeof ROOM_MODIFIERS)[number];

export const ROOM_LORE: Readonly<Record<RoomKind, Lore>> = {
  LECTURE_HALL: lore('lecture hall', 'Rows of seats climb into the gloom. Even the dust avoids the front row.'),
  CORRIDOR: lore('corridor', 'Notices line both walls, each one correcting the last.'),
  OFFICE: lore('office', 'A desk is presumed to lie under the marking. A note says "Back in five minutes".'),
  LABORATORY: lore('laboratory', 'The experiments have carried on without supervision, and some have published.'),
  LIBRARY: lore('library', 'The shelves hold every book except the one on the reading list.'),
  COMMON_ROOM: lore('common room', 'The chairs do not match. A mug in the sink has developed agriculture.'),
};

export const MODIFIER_LORE: Readonly<Record<RoomModifier, Lore>> = {
  FLOODED: lore('flooded', 'The water is ankle deep. Estates has logged a ticket.'),
  OVERGROWN: lore('overgrown', 'The ivy has come indoors, in search of a better league.'),
  UNLIT: lore('unlit', 'The motion-sensing lights do not consider you to be moving.'),
  SCORCHED: lore('scorched', 'It seems that the last fire drill was not one.'),
  REFURBISHED: lore('refurbished', 'It was done up at great cost, the week before the university closed.'),
  FESTIVE: lore('festive', 'A sagging banner welcomes the new students.'),
};
