import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Link, type LinkProps } from '../navigation/navigation';
import { classes } from './classes';

const TONES = {
  primary: 'border-transparent bg-accent text-on-accent hover:bg-accent/90',
  plain: 'border-edge/60 bg-surface hover:bg-sunken',
  quiet: 'border-transparent hover:bg-edge/20',
  danger: 'border-bad/50 bg-surface text-bad hover:bg-bad/10',
};

interface Look {
  tone?: keyof typeof TONES;
  small?: boolean;
  icon?: LucideIcon;
}

const BASE = 'inline-flex shrink-0 items-center justify-center gap-2 rounded-md border text-sm font-medium';

function look({ tone = 'plain', small }: Look, className?: string): string {
  return classes(BASE, 'disabled:opacity-50', small ? 'h-8 px-2.5' : 'h-10 px-4', TONES[tone], className);
}

type ButtonProps = Look & ComponentProps<'button'> & { busy?: boolean };

/** A busy button ignores presses but is not disabled, which would drop the keyboard's focus. */
export function Button({ tone, small, icon: Icon, busy, className, children, onClick, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      aria-busy={busy}
      aria-disabled={busy}
      className={look({ tone, small }, className)}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <LoaderCircle size={16} className="animate-spin" /> : Icon && <Icon size={16} />}
      {children}
    </button>
  );
}

export function ButtonLink({ tone, small, icon: Icon, className, children, ...rest }: Look & LinkProps) {
  return (
    <Link className={look({ tone, small }, className)} {...rest}>
      {Icon && <Icon size={16} />}
      {children}
    </Link>
  );
}

type IconButtonProps = Look & ComponentProps<'button'> & { icon: LucideIcon; label: string };

export function IconButton({ tone = 'quiet', small, icon: Icon, label, className, ...rest }: IconButtonProps) {
  const names = classes(BASE, 'disabled:opacity-40', small ? 'size-8' : 'size-10', TONES[tone], className);
  return (
    <button type="button" aria-label={label} title={label} className={names} {...rest}>
      <Icon size={small ? 16 : 18} />
    </button>
  );
}
