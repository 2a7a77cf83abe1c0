import { Check, CircleAlert, Eye, Globe, LoaderCircle } from 'lucide-react';
import { useConnection } from '@rollbook/react/api/hooks';
import { ButtonLink } from '@rollbook/react/ui/button';
import { classes } from '@rollbook/react/ui/classes';
import type { Snapshot } from '@rollbook/workshop/protocol';
import { ThemeSwitch } from '../shell/theme';
import { NewMatchDialog, OpenDialog, SaveTestDialog } from './dialogs';

const PILL = 'flex min-h-7 w-fit max-w-full items-center gap-1.5 rounded-full px-3 text-xs font-medium';

interface HeaderProps {
  snapshot: Snapshot | undefined;
  onProblem: () => void;
}

export function Header({ snapshot, onProblem }: HeaderProps) {
  const { game, play } = snapshot ?? {};
  return (
    <header className="flex min-h-13 flex-wrap items-center gap-x-4 gap-y-1 border-b border-brass/50 bg-binding px-4 py-1.5 text-on-binding [--focus:var(--color-brass)]">
      <h1 className="flex min-w-0 items-baseline gap-3">
        <span className="text-[0.6875rem] font-semibold tracking-widest text-brass uppercase">Workshop</span>
        <span className="truncate font-display text-xl">{game?.title}</span>
      </h1>
      <div role="status" className="min-w-0 grow">
        <Status snapshot={snapshot} onProblem={onProblem} />
      </div>
      <div className="flex flex-wrap items-center gap-1">
        {game && <NewMatchDialog game={game} play={play} />}
        {game && <OpenDialog />}
        {play && <SaveTestDialog play={play} />}
        <ButtonLink small tone="quiet" icon={Globe} href="/">
          Site
        </ButtonLink>
        <ThemeSwitch />
      </div>
    </header>
  );
}

function Status({ snapshot, onProblem }: HeaderProps) {
  const { problem, saved } = snapshot ?? {};
  if (useConnection() === 'reconnecting') {
    return (
      <p className={classes(PILL, 'bg-brass text-print')}>
        <LoaderCircle size={14} className="shrink-0 animate-spin" /> Waiting for rollbook dev
      </p>
    );
  }
  if (problem) {
    return (
      <button type="button" className={classes(PILL, 'bg-seat-0 text-print')} onClick={onProblem}>
        <CircleAlert size={14} className="shrink-0" /> {problem.title}
      </button>
    );
  }
  const Icon = saved ? Check : Eye;
  return (
    <p key={saved?.count} className={classes(PILL, 'bg-on-binding/10', saved && 'animate-[saved_1.2s_ease-in]')}>
      <Icon size={14} className="shrink-0" /> {saved?.text ?? 'Save a file, and it shows here'}
    </p>
  );
}
