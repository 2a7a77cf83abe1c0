import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ComponentProps } from 'react';

type NavLinkProps = ComponentProps<typeof Link> & { href: string; exact?: boolean };

/** A link that says when its page, or one below it, is shown. */
export function NavLink({ exact, ...link }: NavLinkProps) {
  const path = usePathname().replace(/\/?$/, '/');
  const current = exact ? path === link.href : path.startsWith(link.href);
  return <Link aria-current={current ? 'page' : undefined} {...link} />;
}
