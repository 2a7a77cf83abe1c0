import { X } from 'lucide-react';
import { IconButton } from '@rollbook/react/ui/button';
import { classes } from '@rollbook/react/ui/classes';
import type { Problem } from '@rollbook/workshop/protocol';

/** It covers only the seats, since the timeline and the state help to find the cause. */
export function ProblemOverlay({ problem, onClose }: { problem: Problem; onClose: () => void }) {
  const { title, message, file, line, excerpt, calls } = problem;
  return (
    <div className="absolute inset-0 z-20 overflow-y-auto bg-binding/60 p-4 backdrop-blur-[2px] sm:p-8">
      <section
        role="alert"
        aria-label="Problem"
        className="relative mx-auto grid max-w-3xl grid-cols-1 gap-3 rounded-lg border-t-6 border-t-margin bg-surface p-5 shadow-2xl"
      >
        <h2 className="pr-8 font-display text-xl">{title}</h2>
        <p className="font-mono text-sm whitespace-pre-wrap wrap-anywhere text-bad">{message}</p>
        {file && (
          <div className="overflow-hidden rounded-md border font-mono text-xs">
            <p className="bg-sunken px-3 py-2 font-semibold wrap-anywhere">{line ? `${file}:${line}` : file}</p>
            {excerpt.map((each) => (
              <p key={each.line} className={classes('flex leading-6', each.line === line && 'bg-bad/12 font-semibold')}>
                <span className="w-11 shrink-0 pr-2 text-right text-muted select-none">{each.line}</span>
                <code className="min-w-0 margin-rule px-3 whitespace-pre-wrap wrap-anywhere">{each.text}</code>
              </p>
            ))}
          </div>
        )}
        {calls.length > 1 && (
          <p className="font-mono text-xs whitespace-pre-wrap wrap-anywhere text-muted">{calls.join('\n')}</p>
        )}
        <p className="text-sm text-muted">Mend it and save. Nothing that was played is lost.</p>
        <IconButton small icon={X} label="Put aside" className="absolute top-3 right-3" onClick={onClose} />
      </section>
    </div>
  );
}
