import { Link, useNavigation, type LinkProps } from './navigation';

type NavLinkProps = LinkProps & { exact?: boolean };

/** A link that says when its page, or one below it, is shown. */
export function NavLink({ exact, ...link }: NavLinkProps) {
  const path = useNavigation().pathname.replace(/\/?$/, '/');
  const current = exact ? path === link.href : path.startsWith(link.href);
  return <Link aria-current={current ? 'page' : undefined} {...link} />;
}
