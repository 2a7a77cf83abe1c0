import type { ReactNode } from 'react';
import { classes } from '../ui/classes';

/** A row of small named numbers. */
export function Figures({ figures }: { figures: Readonly<Record<string, ReactNode>> }) {
  return (
    <dl className="flex flex-wrap gap-x-3.5 gap-y-1">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt className="text-[0.6875rem] text-muted">{name}</dt>
          <dd className="text-sm font-semibold tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

const TONES = { life: 'bg-margin', progress: 'bg-accent' };

interface MeterProps {
  label: string;
  value: number;
  max: number;
  tone?: keyof typeof TONES;
}

export function Meter({ label, value, max, tone = 'progress' }: MeterProps) {
  const share = max > 0 ? Math.min(Math.max(value / max, 0), 1) : 0;
  return (
    <span className="grid min-w-24 gap-1 text-xs">
      <span className="flex justify-between gap-3">
        <span className="text-muted">{label}</span>
        <span className="font-semibold whitespace-nowrap tabular-nums">
          {value} / {max}
        </span>
      </span>
      <span className="h-1.5 overflow-hidden rounded-full bg-edge/25">
        <span
          className={classes('block h-full transition-[width]', TONES[tone])}
          style={{ width: `${share * 100}%` }}
        />
      </span>
    </span>
  );
}

/** A titled part of a picture. */
export function Sheet({ title, className, children }: { title: ReactNode; className?: string; children: ReactNode }) {
  return (
    <div
      className={classes('grid min-w-0 grid-cols-1 content-start gap-2.5 rounded-lg border bg-surface p-3', className)}
    >
      <p className="flex flex-wrap items-center justify-between gap-x-2 font-display">{title}</p>
      {children}
    </div>
  );
}
