import type { Viewer } from 'rollbook/engine';

export function replayPath(id: string, moment?: { version: number; viewer: Viewer }): string {
  const parameters = new URLSearchParams({
    id,
    ...(moment && { at: String(moment.version), as: String(moment.viewer) }),
  });
  return `/replay/?${parameters.toString()}`;
}
