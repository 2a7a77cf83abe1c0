import type { ComponentProps, ReactNode } from 'react';
import { classes } from '../ui/classes';
import type { PlaceState } from './picking';
import { placeProps, steer } from './place';

/** A drawing that holds spots. */
export function Scene({ label, className, ...svg }: { label: string } & ComponentProps<'svg'>) {
  return (
    <svg role="group" aria-label={label} onKeyDown={steer} className={classes('select-none', className)} {...svg} />
  );
}

interface SpotProps {
  /** What a screen reader says, and a tooltip shows. */
  label: string;
  state: PlaceState;
  transform?: string;
  /** The child of class `halo` shows the spot's state. */
  children: ReactNode;
}

/** A place in a scene. */
export function Spot({ label, state, transform, children }: SpotProps) {
  return (
    <g className="spot" transform={transform} {...placeProps(label, state)}>
      <title>{label}</title>
      {children}
    </g>
  );
}
