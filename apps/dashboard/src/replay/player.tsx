import type { Viewer } from 'rollbook/engine';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'next/navigation';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { noteInAddress } from '@rollbook/react/navigation/address';
import { Page } from '@rollbook/react/ui/page';
import { Loaded } from '@rollbook/react/ui/states';
import { importRules } from '../games/rules';
import { EventDetails } from './event-details';
import { EventLog } from './event-log';
import { useReplayKeys } from './keys';
import { MomentLink } from './moment-link';
import { useLaterTakebacks, useMoment } from './moment';
import { Playback } from './playback';
import { usePlayhead } from './playhead';
import type { ReplaySource } from './replay-source';
import { Transport } from './transport';

/** Browsers refuse a page that changes its address many times a second. */
const ADDRESS_DELAY_MS = 300;

interface PlayerProps {
  source: ReplaySource;
  title: string;
  lead: ReactNode;
  /** A function gets the version on show. */
  actions: ReactNode | ((version: number) => ReactNode);
  /** The id of a match on this server, whose moments have addresses. */
  linked?: string;
  children?: ReactNode;
}

export function Player({ source, title, lead, actions, linked, children }: PlayerProps) {
  const playhead = usePlayhead(source);
  const [wanted, setWanted] = useState(useSearchParams().get('as'));
  const { viewers, names } = source;
  // After an admin's reveal the default viewer is `everything`, and the page switches to it.
  const [lastDefault, setLastDefault] = useState(viewers[0]);
  if (lastDefault !== viewers[0]) {
    setLastDefault(viewers[0]);
    setWanted(null);
  }
  const viewer = viewers.find((one) => String(one) === wanted) ?? viewers[0];
  const lookAs = (one: Viewer) => setWanted(String(one));
  const nameOf = useMemo(() => (seat: number) => names[seat] ?? `Seat ${seat}`, [names]);
  const query = useMoment(source, viewer, playhead.version);
  const laterTakebacks = useLaterTakebacks(source, viewer, query.data);
  const rules = useRules(source);

  useReplayKeys(playhead, () => lookAs(viewers[viewers.indexOf(viewer) + 1] ?? viewers[0]));
  useMomentAddress(
    linked !== undefined,
    playhead.following ? null : playhead.version,
    viewer === viewers[0] ? null : viewer,
  );

  return (
    <Page
      title={title}
      lead={lead}
      actions={
        <>
          {linked !== undefined && <MomentLink id={linked} version={playhead.version} viewer={viewer} />}
          {typeof actions === 'function' ? actions(playhead.version) : actions}
        </>
      }
    >
      {children}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_24rem]">
        <div className="grid grid-cols-1 gap-3">
          <Transport source={source} playhead={playhead} viewer={viewer} onViewer={lookAs} />
          {/* On a narrow screen the details are far below. */}
          <p aria-hidden className="line-clamp-2 h-10 text-sm lg:hidden">
            {query.data?.event.text}
          </p>
          <section aria-label="Picture">
            <Loaded query={query}>
              {(moment) => (
                <Playback source={source} rules={rules} moment={moment} playhead={playhead} nameOf={nameOf} />
              )}
            </Loaded>
          </section>
        </div>
        {query.data && (
          <div className="top-2 flex flex-col overflow-hidden rounded-lg border bg-surface lg:sticky lg:h-[max(38rem,100dvh-11.5rem)]">
            <EventDetails rules={rules} moment={query.data} nameOf={nameOf} quiet={playhead.playing} />
            <EventLog
              log={query.data.log}
              laterTakebacks={laterTakebacks}
              version={query.data.frame.version}
              length={source.length}
              onSeek={playhead.seek}
            />
          </div>
        )}
      </div>
    </Page>
  );
}

/** The game's rules, once they have arrived, if they are open. A replay does without them. */
function useRules({ game, assets: { rules } }: ReplaySource) {
  return useQuery({
    queryKey: ['rules', rules, game],
    queryFn: rules ? () => importRules(rules, game) : skipToken,
    staleTime: 'static',
    structuralSharing: false,
  }).data;
}

function useMomentAddress(enabled: boolean, at: number | null, as: Viewer | null): void {
  useEffect(() => {
    if (!enabled) return;
    const write = (parameters: URLSearchParams) => {
      for (const [name, value] of Object.entries({ at, as })) {
        if (value === null) parameters.delete(name);
        else parameters.set(name, String(value));
      }
    };
    const timer = setTimeout(() => noteInAddress(write), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [enabled, at, as]);
}
