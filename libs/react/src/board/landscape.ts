import { useEffect, useRef } from 'react';
import { useMedia } from '../ui/media';

/** As the variant `sideways` of theme.css. */
const SIDEWAYS = '(orientation: landscape) and (max-height: 30rem)';

/** A ref for the element that holds a board and its controls. On a phone held sideways, it is scrolled into view. */
export function useWholeWhenSideways() {
  const element = useRef<HTMLDivElement>(null);
  const sideways = useMedia(SIDEWAYS);
  useEffect(() => {
    if (sideways) element.current?.scrollIntoView({ block: 'nearest' });
  }, [sideways]);
  return element;
}
