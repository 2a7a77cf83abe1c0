import type { ReactNode } from 'react';
import { Title } from '../api/site';

interface PageProps {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** The heading and the spacing of a page. It also names the browser's tab. */
export function Page({ title, lead, actions, children }: PageProps) {
  return (
    <div className="mx-auto grid w-full max-w-360 grid-cols-1 content-start gap-5 p-4 sm:p-6">
      <Title>{title}</Title>
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div className="min-w-0 margin-rule pl-4">
          <h1 className="font-display text-2xl wrap-anywhere sm:text-3xl">{title}</h1>
          {lead && <div className="mt-1 text-sm text-muted">{lead}</div>}
        </div>
        {actions && <div className="flex flex-wrap items-end gap-2">{actions}</div>}
      </div>
      {children}
    </div>
  );
}
