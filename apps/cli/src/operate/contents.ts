import { rowsIn, type BackupHeader } from '@rollbook/backup';
import { counted } from 'rollbook/engine';

/** "120 events and 45 other rows". */
export function contentsOf({ tables }: Pick<BackupHeader, 'tables'>): string {
  // The first release's backups have the first of these names.
  const events = tables.find(({ name }) => name === 'events' || name === 'event_rows')?.rows ?? 0;
  return `${counted(events, 'event')} and ${counted(rowsIn({ tables }) - events, 'other row')}`;
}
