import { Keyboard } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import { IconButton } from '@rollbook/react/ui/button';
import { Dialog } from '@rollbook/react/ui/dialog';
import { Facts } from '@rollbook/react/ui/panel';
import { SPEEDS, type Playhead } from './playhead';

const LEAP = 10;

const HELP = {
  'Left, Right': 'One event back or on',
  'with Shift': `${LEAP} events`,
  'Home, End': 'The first event, or the newest',
  'Space, K': 'Play or pause',
  '-, +': 'Slower or faster',
  V: 'The next viewer',
};

/** Whether the focused element has its own use for the key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('[role=dialog], [role=tablist], select, textarea, input:not([type=range])')) return true;
  if (key === ' ') return target.closest('button, summary') !== null;
  return key.startsWith('Arrow') && target.role === 'group' && target.scrollWidth > target.clientWidth;
}

export function useReplayKeys({ version, speed, seek, toggle, setSpeed }: Playhead, nextViewer: () => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return;
    const stride = event.shiftKey ? LEAP : 1;
    const shiftGear = (by: number) => () => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
    const commands: Partial<Record<string, () => void>> = {
      arrowleft: () => seek(version - stride),
      arrowright: () => seek(version + stride),
      home: () => seek(1),
      end: () => seek(Infinity),
      ' ': toggle,
      k: toggle,
      '-': shiftGear(-1),
      '+': shiftGear(1),
      '=': shiftGear(1),
      v: nextViewer,
    };
    const command = commands[event.key.toLowerCase()];
    if (!command) return;
    event.preventDefault();
    command();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}

export function KeysHelp() {
  return (
    <Dialog
      trigger={<IconButton small icon={Keyboard} label="Keys" className="max-sm:hidden" />}
      title="Keys"
      description="They work anywhere on the page, outside a field."
    >
      <Facts facts={HELP} />
    </Dialog>
  );
}
