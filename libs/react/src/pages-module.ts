import type { ComponentType } from 'react';

/** Lower-case letters, digits and hyphens, and not within a section of the dashboard's own, such as /admin/players/. */
export type Route = `/${'play' | 'admin'}/${string}/`;

export interface MenuEntry {
  /** One under /play/ goes into the players' menu, and one under /admin/ into the admins'. */
  readonly href: Route;
  readonly label: string;
  /** Shown in the admins' menu. */
  readonly icon?: ComponentType<{ size?: number; className?: string }>;
}

/** The exports of pages.tsx. The home page loads it, so it should load what is large with React's `lazy`. */
export interface PagesModule {
  /** Its own pages. The keys must be written out, since the server reads them from the source. */
  readonly routes?: Readonly<Record<Route, ComponentType>>;
  readonly menu?: readonly MenuEntry[];
  /** Replaces the start buttons on its card. `saved` is the id of a match that waits for the player. */
  readonly StartButtons?: ComponentType<{ saved: string | undefined }>;
  /** Replaces its ratings or high scores on the leaderboards. Profiles then show no high score for it. */
  readonly Leaderboard?: ComponentType;
  /** Added to the admins' page of a player. */
  readonly AdminPlayerPanel?: ComponentType<{ accountId: string }>;
  /** Tells an admin what aborting a match costs. Default: "It ends with no result." */
  readonly abortWarning?: string;
}
