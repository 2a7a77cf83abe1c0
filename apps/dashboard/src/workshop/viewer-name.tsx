import { Eye } from 'lucide-react';
import type { Viewer } from 'rollbook/engine';
import { SeatMark } from '@rollbook/react/board/seat-mark';

export const nameOfViewer = (viewer: Viewer, names: readonly string[]) =>
  typeof viewer === 'number' ? (names[viewer] ?? '') : 'Spectator';

export function ViewerName({ viewer, names }: { viewer: Viewer; names: readonly string[] }) {
  return (
    <>
      {typeof viewer === 'number' ? <SeatMark seat={viewer} /> : <Eye size={16} className="shrink-0" />}
      <bdi className="truncate">{nameOfViewer(viewer, names)}</bdi>
    </>
  );
}
