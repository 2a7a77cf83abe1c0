import { refusalOf, type CrawlerAction, type CrawlerView } from '@rollbook/crawler';
import type { ComponentProps } from 'react';
import { Button } from '../../ui/button';
import { keepFocus } from '../keys';

export interface Crawl {
  readonly view: CrawlerView;
  /** Null for a spectator, and once the match is over. */
  readonly perform: ((action: CrawlerAction) => void) | null;
}

type DeedProps = { crawl: Crawl; action: CrawlerAction } & ComponentProps<typeof Button>;

/** One that the rules would refuse is dimmed, but can be pressed to learn why. */
export function DeedButton({ crawl: { view, perform }, action, className = '', ...button }: DeedProps) {
  if (!perform) return null;
  const refusal = refusalOf(view, action);
  return (
    <Button
      small
      aria-disabled={refusal !== null}
      title={refusal?.message}
      className={`aria-disabled:opacity-50 ${className}`}
      onMouseDown={keepFocus}
      onClick={() => perform(action)}
      {...button}
    />
  );
}
