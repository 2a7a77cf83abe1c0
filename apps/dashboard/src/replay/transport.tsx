import type { Viewer } from 'rollbook/engine';
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play, Radio } from 'lucide-react';
import { LiveBadge } from '@rollbook/react/api/live-badge';
import { Button, IconButton } from '@rollbook/react/ui/button';
import { Select } from '@rollbook/react/ui/field';
import { EventSlider } from './event-slider';
import { KeysHelp } from './keys';
import { SPEEDS, type Playhead } from './playhead';
import type { ReplaySource } from './replay-source';

const SPEED_CHOICES = SPEEDS.map((speed) => ({ value: speed, label: `${speed}×` }));

interface TransportProps {
  source: ReplaySource;
  playhead: Playhead;
  viewer: Viewer;
  onViewer: (viewer: Viewer) => void;
}

export function Transport({ source: { length, live, viewers, names }, playhead, viewer, onViewer }: TransportProps) {
  const { version, following, playing, speed, seek, toggle, setSpeed } = playhead;
  const labelOf = (one: Viewer) =>
    typeof one === 'number' ? `As ${names[one] ?? one}` : one === 'spectator' ? 'As a spectator' : 'Everything';
  return (
    <div
      role="group"
      aria-label="Replay controls"
      className="top-2 z-10 grid grid-cols-1 gap-1 rounded-lg border bg-surface px-3 py-2 shadow-sm sm:sticky"
    >
      <EventSlider version={version} length={length} onSeek={seek} />
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <div className="flex items-center">
          <IconButton icon={ChevronFirst} label="First event" onClick={() => seek(1)} />
          <IconButton icon={ChevronLeft} label="Previous event" onClick={() => seek(version - 1)} />
          <IconButton
            tone="primary"
            icon={playing ? Pause : Play}
            label={playing ? 'Pause' : 'Play'}
            onClick={toggle}
          />
          <IconButton icon={ChevronRight} label="Next event" onClick={() => seek(version + 1)} />
          <IconButton icon={ChevronLast} label="Last event" onClick={() => seek(length)} />
        </div>
        <Select hideLabel label="Speed" choices={SPEED_CHOICES} value={speed} onChange={setSpeed} />
        {live && following && <LiveBadge />}
        {live && !following && (
          <Button small icon={Radio} onClick={() => seek(length)}>
            Follow live
          </Button>
        )}
        <div className="ml-auto flex items-center gap-2">
          <Select
            hideLabel
            label="Viewer"
            className="max-w-56"
            choices={viewers.map((one) => ({ value: one, label: labelOf(one) }))}
            value={viewer}
            onChange={onViewer}
          />
          <KeysHelp />
        </div>
      </div>
    </div>
  );
}
