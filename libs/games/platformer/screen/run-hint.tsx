import { listed, publicDice } from 'rollbook/engine';
import { Button, keepFocus, Notice } from 'rollbook/react';
import { Lightbulb } from 'lucide-react';
import { useState } from 'react';
import { msOf, platformer, type Input, type PlatformerView } from '../rules';
import type { LiveRun } from './live-run';

const TOLD_INPUTS = 4;

interface Hint {
  readonly tick: number;
  readonly inputs: readonly Input[];
}

/** The page asks the bot itself: it is ahead of the server, whose hint would be for a moment that has passed. */
export function RunHint({ run, view }: { run: LiveRun; view: PlatformerView }) {
  const [hint, setHint] = useState<Hint | null>(null);
  function ask() {
    run.pause();
    const now = run.moment().view;
    setHint({ tick: now.tick, inputs: platformer.bot(now, publicDice('hint', now.tick), 0).inputs });
  }
  return (
    <>
      <Button icon={Lightbulb} onMouseDown={keepFocus} onClick={ask}>
        Hint
      </Button>
      {hint?.tick === view.tick && (
        <div
          ref={bringIntoSight}
          className="order-last w-full sideways:w-0 sideways:grow-100 sideways:*:flex-nowrap sideways:*:py-0.5"
        >
          <Notice
            text={
              <span className="sideways:line-clamp-2 sideways:text-xs">The bot suggests: {wordsFor(hint.inputs)}</span>
            }
          >
            <Button small onMouseDown={keepFocus} onClick={() => run.perform(hint.inputs)}>
              Play it
            </Button>
          </Notice>
        </div>
      )}
    </>
  );
}

function bringIntoSight(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

function wordsFor(inputs: readonly Input[]): string {
  const parts = inputs.slice(0, TOLD_INPUTS).map(({ keys, ticks }) => {
    const deed = keys.length > 0 ? listed(keys.map((key) => key.toLowerCase())) : 'wait';
    return `${deed} for ${(msOf(ticks) / 1000).toFixed(2)} s`;
  });
  return parts.join(', then ') + (inputs.length > TOLD_INPUTS ? ', and so on' : '');
}
