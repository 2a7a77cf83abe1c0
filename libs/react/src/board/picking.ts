/** What a picture highlights and lets be picked. A place is a territory, a cell, a room and so on. */
export interface Picking<Place> {
  /** Drawn with a dashed ring, as for what has just changed or could be a target. */
  marked?: readonly Place[];
  selected?: readonly Place[];
  /** These can be reached with Tab and the arrow keys, and picked with a click, Enter or Space. */
  clickable?: readonly Place[];
  /** Whether each of several quick clicks on a place counts. Otherwise a double click picks it once. */
  repeating?: boolean;
  onPick?: (place: Place) => void;
}

export interface PlaceState {
  readonly marked: boolean;
  readonly selected: boolean;
  readonly clickable: boolean;
  readonly repeating: boolean;
  /** Undefined in a picture that is only looked at. */
  readonly pick: (() => void) | undefined;
}

export function stateOf<Place>(
  { marked, selected, clickable, repeating = false, onPick }: Picking<Place>,
  place: Place,
  same: (one: Place, other: Place) => boolean = Object.is,
): PlaceState {
  const isIn = (places: readonly Place[] = []) => places.some((other) => same(place, other));
  return {
    marked: isIn(marked),
    selected: isIn(selected),
    clickable: onPick !== undefined && isIn(clickable),
    repeating,
    pick: onPick && (() => onPick(place)),
  };
}
