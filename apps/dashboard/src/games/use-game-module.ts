import { useQuery } from '@tanstack/react-query';
import { useInsertionEffect } from 'react';
import { importModule } from './import-module';

/** A game's style sheet. It applies only while it is in use, so that its rules do not reach the site's other pages. */
class Sheet {
  readonly #link = Object.assign(document.createElement('link'), { rel: 'stylesheet', media: 'not all' });
  #users = 0;

  load(href: string): Promise<unknown> {
    return new Promise((onload, reject) => {
      const onerror = () => reject(new Error(`Failed to fetch ${href}`));
      document.head.append(Object.assign(this.#link, { href, onload, onerror }));
    });
  }

  /** Applies until the function that it returns is called. */
  apply(): () => void {
    this.#count(1);
    return () => this.#count(-1);
  }

  #count(change: number): void {
    this.#users += change;
    this.#link.media = this.#users > 0 ? 'all' : 'not all';
  }
}

/** Loads a game's screen or pages, with their styles. `parse` checks the exports. With no address it loads nothing. */
export function useGameModule<Module>(address: string | null | undefined, parse: (exports: unknown) => Module) {
  const { data, error } = useQuery({
    queryKey: ['game module', address],
    async queryFn() {
      if (!address) return null;
      const sheet = new Sheet();
      const [exports] = await Promise.all([importModule(address), sheet.load(address.replace(/\.js$/, '.css'))]);
      return { module: parse(exports), sheet };
    },
    enabled: Boolean(address),
    staleTime: 'static',
    gcTime: Infinity,
    structuralSharing: false,
  });
  useInsertionEffect(() => data?.sheet.apply(), [data]);
  return { data: data?.module, error };
}
