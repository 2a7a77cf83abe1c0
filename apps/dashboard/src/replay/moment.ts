import type { Viewer } from 'rollbook/engine';
import { keepPreviousData, useQuery, useQueryClient, type QueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { takebacksAfter } from './later-takebacks';
import type { Cause, Frame, LoggedEvent, ReplaySource, Stretch } from './replay-source';

/** All that the page shows of one version. It is swapped whole, so the picture and the words never disagree. */
export interface Moment {
  readonly viewer: Viewer;
  readonly frame: Frame;
  readonly before: Frame | undefined;
  readonly event: LoggedEvent;
  /** The cause of the command to which the event belongs. */
  readonly cause: Cause | null;
  /** The events just before and after it. */
  readonly log: readonly LoggedEvent[];
}

/** A page reaches back before its first version: for the view before, and for the start of a command. */
const FRAME_PAGES = { size: 24, lead: 1 };
const EVENT_PAGES = { size: 100, lead: 30 };
const KEPT = { staleTime: 'static', gcTime: 60_000, structuralSharing: false } as const;

function pageAround(version: number, { size, lead }: typeof FRAME_PAGES, length: number) {
  const start = Math.floor((version - 1) / size) * size;
  const after = Math.max(0, start - lead);
  return { after, first: Math.min(start + size, length) - after };
}

function pagesAround(cache: QueryClient, source: ReplaySource, viewer: Viewer, version: number) {
  const cached = <Page>(kind: string, pages: typeof FRAME_PAGES, read: (stretch: Stretch) => Promise<Page>) => {
    const stretch = { viewer, ...pageAround(version, pages, source.length) };
    return cache.query({ queryKey: [source.key, kind, stretch], queryFn: () => read(stretch), ...KEPT });
  };
  return {
    frames: () => cached('frames', FRAME_PAGES, (stretch) => source.frames(stretch)),
    events: () => cached('events', EVENT_PAGES, (stretch) => source.events(stretch)),
  };
}

async function momentAt(cache: QueryClient, source: ReplaySource, viewer: Viewer, version: number): Promise<Moment> {
  const read = (around: number) => {
    const pages = pagesAround(cache, source, viewer, around);
    return Promise.all([pages.frames(), pages.events()]);
  };
  const [frames, log] = await read(version);
  // Read ahead, so that playing does not stall at the end of a page. A failure there shows when it is reached.
  read(Math.min(version + FRAME_PAGES.size / 3, source.length)).catch(() => undefined);

  const frame = frames.find((each) => each.version === version);
  const event = log.find((each) => each.version === version);
  if (!frame || !event) throw new Error(`The match has no event ${version}.`);
  const before = frames.find((each) => each.version === version - 1);
  const cause = log.findLast((each) => each.version <= version && each.cause)?.cause ?? null;
  return { viewer, frame, before, event, cause, log };
}

/** One version is fetched at a time, so a drag of the scrubber skips those that it passes meanwhile. */
export function useMoment(source: ReplaySource, viewer: Viewer, version: number) {
  const cache = useQueryClient();
  const [asked, setAsked] = useState(version);
  const query = useQuery({
    queryKey: [source.key, 'moment', viewer, asked, pageAround(asked, EVENT_PAGES, source.length)],
    queryFn: () => momentAt(cache, source, viewer, asked),
    placeholderData: keepPreviousData,
    ...KEPT,
    gcTime: 0,
  });
  if (asked !== version && !query.isFetching) setAsked(version);
  return query;
}

/** The takebacks beyond a moment's log, which may undo some of it. The moment is shown without waiting for them. */
export function useLaterTakebacks(source: ReplaySource, viewer: Viewer, moment: Moment | undefined) {
  const cache = useQueryClient();
  const last = moment?.log.at(-1)?.version ?? source.length;
  return useQuery({
    queryKey: [source.key, 'takebacks', viewer, last, source.length],
    queryFn: () => takebacksAfter(last, source.length, (next) => pagesAround(cache, source, viewer, next).events()),
    // A solo match has none.
    enabled: source.names.length > 1,
    placeholderData: keepPreviousData,
    ...KEPT,
  }).data;
}
