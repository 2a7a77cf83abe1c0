import { X } from 'lucide-react';
import { useEffect, useEffectEvent, useRef } from 'react';
import { ButtonLink, IconButton } from '@rollbook/react/ui/button';
import { useIsVisible } from './seeing';

const SHOWN_FOR_MS = 10_000;

interface ToastProps {
  text: string;
  href: string;
  link: string;
  urgent?: boolean;
  onDismiss: () => void;
  /** With it, the toast's time runs out, though not while it is aimed at or its tab is in the background. */
  onTimeout?: () => void;
}

/** A toast may appear under the pointer, so it offers only a link, where a stray click does no harm. */
export function Toast({ text, href, link, urgent, onDismiss, onTimeout }: ToastProps) {
  const element = useRef<HTMLDivElement>(null);
  const visible = useIsVisible();
  const timeOut = useEffectEvent(() => {
    if (!element.current?.matches(':hover, :focus-within')) onTimeout?.();
  });
  useEffect(() => {
    if (!visible) return;
    const timer = setInterval(() => timeOut(), SHOWN_FOR_MS);
    return () => clearInterval(timer);
  }, [visible]);
  return (
    <div
      ref={element}
      className="pointer-events-auto flex max-w-xl items-center gap-2 rounded-md border border-info bg-surface py-1.5 pr-1.5 pl-3 text-sm shadow-lg"
    >
      <p className="min-w-0 wrap-anywhere">{text}</p>
      <ButtonLink small tone={urgent ? 'primary' : 'plain'} href={href}>
        {link}
      </ButtonLink>
      <IconButton small icon={X} label="Dismiss" onClick={onDismiss} />
    </div>
  );
}
