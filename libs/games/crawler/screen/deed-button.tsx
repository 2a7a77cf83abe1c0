import { Button, ConfirmDialog, keepFocus, repeats } from 'rollbook/react';
import type { ComponentProps } from 'react';
import { questionOf, refusalOf, type CrawlerAction, type CrawlerView } from '../rules';

export interface Crawl {
  readonly view: CrawlerView;
  /** Null for a spectator, and once the match is over. */
  readonly perform: ((action: CrawlerAction) => void) | null;
}

type DeedProps = { crawl: Crawl; action: CrawlerAction } & ComponentProps<typeof Button>;

const REPEATABLE = new Set<CrawlerAction['type']>(['DrinkPotion', 'RaiseStat']);

/** One that the rules would refuse is dimmed, but can be pressed to learn why. */
export function DeedButton({ crawl: { view, perform }, action, className = '', ...button }: DeedProps) {
  if (!perform) return null;
  const refusal = refusalOf(view, action);
  const question = refusal ? null : questionOf(view, action);
  if (question) {
    return (
      <ConfirmDialog
        harmless
        trigger={<Button small className={className} {...button} />}
        title={question}
        description={`You have ${view.player.gold} gold.`}
        confirm="Yes, trade"
        onConfirm={() => perform(action)}
      />
    );
  }
  return (
    <Button
      small
      aria-disabled={refusal !== null}
      title={refusal?.message}
      className={`aria-disabled:opacity-50 ${className}`}
      onMouseDown={keepFocus}
      onClick={() => perform(action)}
      {...(REPEATABLE.has(action.type) && repeats)}
      {...button}
    />
  );
}
