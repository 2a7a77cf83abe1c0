import { useState } from 'react';
import type { Picking } from './picking';

export interface Selection<Place, Action> extends Picking<Place> {
  /** The actions that the picked places leave open, such as the promotions of a pawn. Show them in a `Prompt`. */
  readonly undecided: readonly Action[];
  /** Plays one of those. */
  readonly decide: (action: Action) => void;
  readonly clear: () => void;
}

/**
 * Plays an action once the player has picked its places, in their order: a cell, a card, or a piece and then its target.
 * `placesOf` gives none for an action that is not played that way. Spread the result on a `Grid`, a `Hand` or a `DiceRow`.
 */
export function useSelection<Place extends string | number, Action>(
  legalActions: readonly Action[],
  placesOf: (action: Action) => readonly Place[],
  act: (action: Action) => unknown,
): Selection<Place, Action> {
  const [picked, setPicked] = useState<readonly Place[]>([]);
  const routes = legalActions.map((action) => ({ action, places: placesOf(action) }));
  const along = (start: readonly Place[]) =>
    routes.filter(({ places }) => places.length > 0 && start.every((place, step) => places[step] === place));
  const after = (start: readonly Place[]) => along(start).flatMap(({ places }) => places[start.length] ?? []);

  // The match has moved on, and no action begins with these any more.
  if (picked.length > 0 && along(picked).length === 0) setPicked([]);

  function pick(place: Place) {
    const goesOn = after(picked).includes(place);
    if (!goesOn && picked.includes(place)) {
      setPicked(picked.slice(0, picked.indexOf(place)));
      return;
    }
    const places = goesOn ? [...picked, place] : [place];
    const [only, ...others] = along(places);
    const complete = only?.places.length === places.length && others.length === 0;
    if (complete) decide(only.action);
    else setPicked(places);
  }

  function decide(action: Action) {
    setPicked([]);
    act(action);
  }

  return {
    selected: picked,
    marked: picked.length > 0 ? after(picked) : [],
    clickable: [...after([]), ...picked, ...after(picked)],
    onPick: pick,
    undecided: along(picked).flatMap(({ action, places }) => (places.length === picked.length ? [action] : [])),
    decide,
    clear: () => setPicked([]),
  };
}
